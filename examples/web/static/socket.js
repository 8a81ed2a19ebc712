// A WebSocket to this page's game, which connects again whenever it is lost.

const NO_SUCH_GAME = 4404;

/** Calls `handlers[message.type]` with each message, and returns a function that sends one. */
export function connect(handlers, onClose) {
  const address = location.origin.replace("http", "ws") + location.pathname;
  let socket;
  let failures = 0;

  function open() {
    socket = new WebSocket(address);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      failures = 0;
      handlers[message.type](message);
    };
    socket.onclose = ({ code, reason }) => {
      if (code === NO_SUCH_GAME) return onClose(reason);
      onClose(`${code >= 4000 ? reason : "The connection is lost."} Reconnecting…`);
      // Chance spreads out the pages that all lost the server at once.
      setTimeout(open, Math.min(200 * 2 ** failures++, 3000) * (0.5 + Math.random()));
    };
  }

  open();
  // A click is not kept for later: by then the board may be another.
  return (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
}
