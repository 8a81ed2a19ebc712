// A WebSocket to this page's game, which connects again whenever it is lost or falls silent.

const FINAL_CODES = [4404, 4500]; // there is no such game, or it is damaged
const SILENT_MS = 5000; // no less than the server waits, so that by then it plays no late click

/** Calls `handlers[message.type]` with each message, and `handlers.offline` with why none can come.
    Returns a function that sends one. */
export function connect(handlers) {
  const address = `${location.origin.replace("http", "ws")}${location.pathname}`;
  let socket = null;
  let timer; // to give up the socket, or to open the next
  let failures = 0;

  // A click is not kept for later: by then the board may be another.
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function open() {
    close();
    socket = new WebSocket(address);
    awaitPing();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      failures = 0;
      if (message.type !== "ping") return handlers[message.type]?.(message);
      send({ type: "pong" });
      awaitPing();
    };
    socket.onclose = ({ code, reason }) => {
      close();
      if (FINAL_CODES.includes(code)) handlers.offline(reason, { isFinal: true });
      else retry(code >= 4000 ? reason : "The connection is lost.");
    };
  }

  function awaitPing() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENT_MS, "The connection went silent.");
  }

  function retry(reason) {
    close();
    handlers.offline(`${reason} Reconnecting…`);
    // Chance spreads out the pages that all lost the server at once.
    timer = setTimeout(open, Math.min(200 * 2 ** failures++, 3000) * (0.5 + Math.random()));
  }

  function close() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onmessage = socket.onclose = null; // a silent socket may take minutes to close
    socket.close();
    socket = null;
  }

  // The back/forward cache would keep the socket open, and its player counted.
  addEventListener("pagehide", () => {
    close();
    handlers.offline("Connecting…");
  });
  addEventListener("pageshow", ({ persisted }) => persisted && open());
  open();
  return send;
}
