// Finding and making elements. Text goes in through `textContent`, so it never becomes markup.

export const $ = (selector) => document.querySelector(selector);

export const make = (tag, textContent, properties = {}) =>
  Object.assign(document.createElement(tag), { textContent, ...properties });

export function addSvg(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}
