// What the browser remembers. Where storage is blocked, the pages work on and remember nothing.

function memory(storage, key) {
  return {
    read() {
      try {
        return JSON.parse(window[storage].getItem(key));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}

export const savedOptions = memory("localStorage", "options");
/** The `id` and the `rules` of the game that this tab showed last, and whether it `hadFriends`. */
export const lastGame = memory("sessionStorage", "last-game");
/** The address of this tab's game, if its switch is at Flag. */
export const flaggingAt = memory("sessionStorage", "flagging-at");
