/** Text that is set as large as its box allows, and never cut off. The layout alone decides the size of the box. */

/** @import { Child } from "./dom.js" */
import { afterRedraw, h } from "./dom.js";

const STEP = 0.9;
const SMALLEST_UNBROKEN = 0.6;
const SMALLEST = 0.1;
/** @type {WeakMap<Element, string>} */
let fittedFor = new WeakMap();
/** @type {Map<HTMLElement, { box: HTMLElement, content: string | null }>} The texts on the page, as last drawn. */
const drawn = new Map();
const boxes = new ResizeObserver(fitAll);

/** @type {(selector: string, ...content: Child[]) => Child} */
export const fitted = (selector, ...content) => h(`${selector}.fit`, null, h("span.fitted", null, content));

/** @param {HTMLElement} text */
const boxOf = (text) => /** @type {HTMLElement} */ (text.parentElement);
/** @param {HTMLElement} text */
const isTooWide = (text) => text.scrollWidth > text.clientWidth + 1;
/** @param {HTMLElement} text */
const isTooLarge = (text) => isTooWide(text) || text.offsetHeight > boxOf(text).clientHeight;

/** All texts shrink in step, so that the page is laid out once for each size and not for each text. */
function fitAll() {
  let texts = [];
  for (const [text, { box, content }] of drawn) {
    const now = `${box.clientWidth} ${box.clientHeight} ${content}`;
    if (!box.clientHeight || fittedFor.get(text) === now) continue;
    fittedFor.set(text, now);
    texts.push(text);
  }
  for (const { style } of texts) style.fontSize = style.wordBreak = "";
  for (let size = STEP; (texts = texts.filter(isTooLarge)).length && size > SMALLEST; size *= STEP) {
    const broken = size < SMALLEST_UNBROKEN ? texts.filter(isTooWide) : [];
    for (const text of texts) {
      if (broken.includes(text)) text.style.wordBreak = "break-word";
      else text.style.fontSize = `${size}em`;
    }
  }
  awaitFonts();
}

/** Measuring makes the browser lay the page out at once, so only a new text is worth it. `boxes` hears of the rest. */
function fitNewTexts() {
  for (const [text, { box }] of drawn) {
    if (text.isConnected) continue;
    drawn.delete(text);
    boxes.unobserve(box);
  }
  const texts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fitted"))];
  const fresh = texts.filter((text) => drawn.get(text)?.content !== text.textContent);
  for (const text of fresh) {
    drawn.set(text, { box: boxOf(text), content: text.textContent });
    boxes.observe(boxOf(text));
  }
  if (fresh.length) fitAll();
}

export function fitAnew() {
  fittedFor = new WeakMap();
  fitAll();
}

/** @type {WeakSet<FontFace>} */
const awaited = new WeakSet();

/** A font is fetched once a text in it is laid out. WebKit has no event for its arrival. */
function awaitFonts() {
  document.fonts.forEach((font) => {
    if (font.status !== "loading" || awaited.has(font)) return;
    awaited.add(font);
    font.load().then(fitAnew, () => {});
  });
}

afterRedraw.push(fitNewTexts);
addEventListener("resize", fitAnew);
