/** What opens over the table, such as the rules or the menu. The phone's back button closes it. */

/** @import { Child } from "../core/dom.js" */
import { h, redraw, scroller } from "../core/dom.js";

/** @type {{ title: string, content: () => Child, scroll: number, lasts: () => boolean } | null} */
let open = null;

export const isSheetOpen = () => open !== null;

/** @type {(title: string, content: () => Child, lasts?: () => boolean) => void} It closes by itself once it no longer `lasts`. */
export function openSheet(title, content, lasts = () => true) {
  if (!open) history.pushState("sheet", "");
  open = { title, content, scroll: scroller().scrollTop, lasts };
  redraw();
  scroller().scrollTo(0, 0);
}

addEventListener("popstate", () => {
  const scroll = open?.scroll ?? scroller().scrollTop;
  open = null;
  redraw();
  scroller().scrollTo(0, scroll);
});
addEventListener("keydown", (event) => event.key === "Escape" && open && history.back());

export function sheet() {
  if (open && !open.lasts()) {
    open = null;
    history.back();
  }
  return (
    open && h(".stack", { key: "sheet" }, h("h2", { tabindex: -1, "data-focus": true }, open.title), open.content())
  );
}
