/** What the hub put into the page, and what this browser remembers. */

/** @import { Late } from "../late.js" */
/** @import { CardKind, Game } from "./types.js" */

/** @type {{ language: string, languages: Record<string, string>, games: Game[], kinds: Record<string, CardKind | undefined>, stamp: string } & Record<string, any>} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/**
 * Storage that works, for the life of the page, even where the browser forbids it.
 * @param {"localStorage" | "sessionStorage"} name
 */
function storage(name) {
  /** @type {Record<string, any>} */
  const cache = {};
  /** @type {(key: string) => any} */
  function reread(key) {
    try {
      cache[key] = JSON.parse(window[name].getItem(key) ?? "null");
    } catch {
      // The cache has it.
    }
    return cache[key];
  }
  return {
    reread,
    /** @type {(key: string, otherwise?: any) => any} */
    get: (key, otherwise) => (key in cache ? cache[key] : reread(key)) ?? otherwise,
    /** @type {(key: string, value: unknown) => void} */
    set(key, value) {
      cache[key] = value;
      try {
        window[name].setItem(key, JSON.stringify(value));
      } catch {
        // The cache has it.
      }
    },
  };
}

export const prefs = storage("localStorage");
export const tabMemory = storage("sessionStorage");

export function applyTheme() {
  const dark = prefs.get("dark", matchMedia("(prefers-color-scheme: dark)").matches);
  document.documentElement.classList.toggle("dark", dark);
  document.documentElement.classList.toggle("large", prefs.get("large", false));
}
applyTheme();

/** @param {string} id */
export const gameById = (id) => /** @type {Game} */ (boot.games.find((game) => game.id === id));

/** @param {string} id A printed edition looks like its game. */
export const lookOf = (id) => gameById(id).printed_edition_of ?? id;

/** @param {string} id */
export const folderOf = (id) => id.replace(/-/g, "_");

/** Not `crypto.randomUUID`: plain HTTP has none. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

/**
 * Keep trying while the network is away.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
export const persist = (load) => load().catch(() => sleep(1000).then(() => persist(load)));

/** @type {Record<string, Promise<unknown>>} */
const styles = {};

/** @param {string} path From `web/`. */
export function loadStyle(path) {
  return (styles[path] ??= persist(
    () =>
      new Promise((onload, onerror) => {
        const link = { rel: "stylesheet", href: `/static/${boot.stamp}/${path}`, onload, onerror };
        document.head.append(Object.assign(document.createElement("link"), link));
      }),
  ));
}

/**
 * A browser remembers a failed import, so only a new page can try again. A script that keeps failing is broken.
 * @template {keyof Late} Path
 * @param {Path} path
 * @returns {Promise<Late[Path]>}
 */
export async function loadScript(path) {
  const key = `failed ${path}`;
  const failures = tabMemory.get(key, 0);
  try {
    const module = await import(`../${path}`);
    if (failures) tabMemory.set(key, 0);
    return module;
  } catch (error) {
    if (!(error instanceof TypeError) || failures > 2) throw error;
  }
  tabMemory.set(key, failures + 1);
  await sleep(1000);
  await persist(() => fetch("/healthz"));
  location.reload();
  return new Promise(() => {});
}
