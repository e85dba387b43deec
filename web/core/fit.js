/** Text that is set as large as its box allows, and never cut off. The layout alone decides the size of the box. */

/** @import { Child } from "./dom.js" */
import { afterRedraw, h } from "./dom.js";

const STEP = 0.9;
const SMALLEST_UNBROKEN = 0.6;
const SMALLEST = 0.1;
/** @type {WeakMap<Element, string>} */
let fittedFor = new WeakMap();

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
  let texts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fitted"))].filter((text) => {
    const { clientWidth, clientHeight } = boxOf(text);
    const now = `${clientWidth} ${clientHeight} ${text.textContent}`;
    return clientHeight > 0 && fittedFor.get(text) !== now && fittedFor.set(text, now);
  });
  for (const { style } of texts) style.fontSize = style.overflowWrap = "";
  for (let size = STEP; (texts = texts.filter(isTooLarge)).length && size > SMALLEST; size *= STEP) {
    const broken = size < SMALLEST_UNBROKEN ? texts.filter(isTooWide) : [];
    for (const text of texts) {
      if (broken.includes(text)) text.style.overflowWrap = "anywhere";
      else text.style.fontSize = `${size}em`;
    }
  }
}

export function fitAnew() {
  fittedFor = new WeakMap();
  fitAll();
}

afterRedraw.push(fitAll);
addEventListener("resize", fitAnew);
document.fonts.addEventListener("loadingdone", fitAnew);
