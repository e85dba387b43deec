/** The two ways to carry a line's messages: a WebSocket, and plain HTTP requests where none will open. */

import { api } from "./api.js";
import { boot } from "./boot.js";

const POLL_PATIENCE = 20000;

/**
 * @typedef {object} Ends
 * @property {(message: any) => void} hear
 * @property {(refused?: boolean) => void} ended
 */

/** @typedef {{ send: (message: object) => void, close: () => void }} Link */

/** @type {(code: string, query: string, ends: Ends) => Link} */
export function socketLink(code, query, { hear, ended }) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${code}?lang=${boot.language}&${query}`);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = () => ended();
  return {
    send: (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message)),
    close: () => socket.close(),
  };
}

/** @type {(code: string, query: string, ends: Ends) => Link} */
export function polledLink(code, query, { hear, ended }) {
  const stop = new AbortController();
  let path = "";
  let sent = Promise.resolve();
  (async () => {
    let answer = await api("POST", `tables/${code}/lines?${query}`, undefined, POLL_PATIENCE, stop.signal);
    path = answer.line ? `lines/${answer.line}` : "";
    while (!answer.error) {
      answer.messages.forEach(hear);
      if (answer.closed) break;
      answer = await api("GET", `${path}?after=${answer.next}`, undefined, POLL_PATIENCE, stop.signal);
    }
    ended(answer.error && answer.error.code !== "offline");
  })();
  return {
    // One at a time, so that they arrive in order.
    send(message) {
      sent = sent.then(async () => {
        if ((await api("POST", path, message, POLL_PATIENCE, stop.signal)).error) ended();
      });
    },
    close() {
      stop.abort();
      if (path) api("DELETE", path, undefined, 3000);
    },
  };
}
