/** Calls to the hub's JSON API. */

/** @import { Closed } from "./types.js" */
import { boot } from "./boot.js";
import { t } from "./words.js";

/** @typedef {{ code: string, message: string, faults?: string[], is_gone?: boolean } & Partial<Closed>} Refusal */

/** @typedef {{ error?: Refusal } & Record<string, any>} Answer */

export const PATIENCE = 15000;

/** @param {string} path */
export const apiUrl = (path) => `/api/${path}${path.includes("?") ? "&" : "?"}lang=${boot.language}`;

/** @returns {Answer} */
export const silence = () => ({
  error: { code: "offline", message: t("The hub does not answer. Check the Wi-Fi, and try again.") },
});

/**
 * Never throws: a refusal, or silence, comes back as `error`.
 * @param {string} method
 * @param {string} path
 * @param {object} [body] Sent as JSON, unless it is a file.
 * @param {number} [patience] In milliseconds.
 * @param {AbortSignal} [signal] Gives up sooner.
 * @returns {Promise<Answer>}
 */
export async function api(method, path, body, patience = PATIENCE, signal = undefined) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  if (signal?.aborted) abort();
  try {
    const url = apiUrl(path);
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    // Under the page's own policy, some browsers would send "Origin: null", which the hub refuses.
    return await (await fetch(url, { method, body: sent, signal: stop.signal, referrerPolicy: "same-origin" })).json();
  } catch {
    return silence();
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** A box has no clock of its own. */
export function tellTheTime() {
  const local = new Date(Date.now() - 60000 * new Date().getTimezoneOffset());
  return api("POST", "clock", { now: local.toISOString().slice(0, 19) });
}
