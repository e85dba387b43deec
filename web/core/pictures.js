/** Any picture on the page that failed to load is loaded again, once the hub answers and says that it has it. */

import { PATIENCE } from "./api.js";
import { sleep } from "./boot.js";
import { onForget } from "./forget.js";

const PAUSE = 2000;
/** For a picture that the hub has, and that fails all the same. */
const MOST_TRIES = 4;

/** @type {Set<Element>} */
const broken = new Set();
/** @type {Map<string, number>} By address. None for a picture that has been taken away. */
const triesLeft = new Map();
let isMending = false;
onForget.push(() => triesLeft.clear());

/** @param {Element} picture */
const attributeOf = (picture) => (picture.localName === "img" ? "src" : "href");
/** @param {Element} picture */
const addressOf = (picture) => picture.getAttribute(attributeOf(picture)) ?? "";

/**
 * A picture's own error does not tell a lost line from a refusal.
 * @type {(address: string) => Promise<"there" | "gone" | "unknown">}
 */
async function ask(address) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE);
  const answer = await fetch(address, { method: "HEAD", cache: "no-store", signal: stop.signal }).catch(() => null);
  clearTimeout(timer);
  if (!answer || answer.status === 429 || answer.status === 503) return "unknown";
  return answer.ok ? "there" : "gone";
}

/** One question at a time, and no further one while the hub does not answer. */
async function tryEach() {
  for (const address of new Set([...broken].map(addressOf))) {
    const pictures = [...broken].filter((picture) => addressOf(picture) === address);
    const left = triesLeft.get(address) ?? MOST_TRIES;
    if (left && pictures.some((picture) => picture.isConnected)) {
      const answer = await ask(address);
      if (answer === "unknown") return;
      triesLeft.set(address, answer === "there" ? left - 1 : 0);
      const stillWanted = pictures.filter((picture) => picture.isConnected && addressOf(picture) === address);
      if (answer === "there") for (const picture of stillWanted) picture.setAttribute(attributeOf(picture), address);
    }
    for (const picture of pictures) broken.delete(picture);
  }
}

/** @param {Element} picture */
async function mend(picture) {
  if (!addressOf(picture).startsWith("/")) return;
  broken.add(picture);
  if (isMending) return;
  isMending = true;
  while (broken.size) {
    await sleep(PAUSE);
    await tryEach();
  }
  isMending = false;
}

/** @type {(event: "error" | "load", act: (picture: Element) => unknown) => void} Neither event bubbles. */
function onPicture(event, act) {
  /** @param {Event} happened */
  const hear = ({ target }) => target instanceof Element && target.matches("img, image") && act(target);
  document.addEventListener(event, hear, true);
}

onPicture("error", mend);
onPicture("load", (picture) => triesLeft.delete(addressOf(picture)));
for (const picture of document.images) if (picture.complete && !picture.naturalWidth) mend(picture);
