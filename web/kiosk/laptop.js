/** What a board in an ordinary browser needs: the whole screen, and a screen that stays on. */

import { redraw } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";

/** `tablehub --open` says so in the address. */
const wasOpened = new URLSearchParams(location.search).has("laptop");
/** Safari has these under its own names until 16.4. @type {any} */
const page = document;

const isFull = () => Boolean(page.fullscreenElement ?? page.webkitFullscreenElement);
const canFill = () => Boolean(page.fullscreenEnabled ?? page.webkitFullscreenEnabled);

function toggle() {
  const root = page.documentElement;
  if (isFull()) (page.exitFullscreen ?? page.webkitExitFullscreen).call(page);
  else (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root)?.catch(() => {});
  page.activeElement?.blur();
}

/** Whether the board should ask for the whole screen without waiting for a mouse to move. */
export const wantsFullScreen = () => wasOpened && canFill() && !isFull() && innerHeight < screen.height;

export const fullScreenButton = () =>
  canFill() &&
  button(isFull() ? "full-screen" : "full-screen.main", isFull() ? t("Leave full screen") : t("Full screen"), toggle, {
    "aria-keyshortcuts": "F",
  });

/** Only a page on the hub's own machine is allowed to. */
function stayAwake() {
  // eslint-disable-next-line no-restricted-properties
  if ("wakeLock" in navigator && !document.hidden) navigator.wakeLock.request("screen").catch(() => {});
}

// A setting that keeps the focus keeps them all on show, which only someone at the keyboard wants.
let isByPointer = false;
addEventListener("pointerdown", () => (isByPointer = true));
addEventListener("keydown", () => (isByPointer = false));
addEventListener("change", () => isByPointer && page.activeElement?.closest(".settings") && page.activeElement.blur());

for (const name of ["fullscreenchange", "webkitfullscreenchange"]) document.addEventListener(name, redraw);
addEventListener("keydown", (event) => {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
  if (event.key.toLowerCase() === "f" && isPlain && canFill() && !(event.target instanceof HTMLSelectElement)) toggle();
});
document.addEventListener("visibilitychange", stayAwake);
// Safari grants it only after a click.
addEventListener("click", stayAwake, { once: true });
stayAwake();
