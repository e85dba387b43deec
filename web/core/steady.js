/** A button for what is hard to undo. A finger that was on its way down before it came there does not press it. */

import { prefs } from "./boot.js";
import { afterRedraw } from "./dom.js";
import { button, toast } from "./ui.js";
import { t } from "./words.js";

const REACTION_MILLISECONDS = 600;

/** @type {WeakMap<EventTarget, { place: string, since: number }>} */
const places = new WeakMap();

afterRedraw.push(() => {
  for (const each of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-steady]"))) {
    const place = `${each.offsetLeft} ${each.offsetTop}`;
    if (places.get(each)?.place !== place) places.set(each, { place, since: performance.now() });
  }
});

/** @type {typeof button} */
export function steadyButton(name, label, action, props) {
  const spec = button(name, label, action, { ...props, "data-steady": "" });
  /** @type {(event: MouseEvent & { currentTarget: Element }) => unknown} A key presses what has the focus, wherever that is. */
  const onclick = ({ detail, currentTarget }) => {
    const stillFor = performance.now() - (places.get(currentTarget)?.since ?? 0);
    if (detail === 0 || stillFor >= REACTION_MILLISECONDS * Math.min(1, prefs.get("pace", 1)))
      return spec.props.onclick();
    return toast(t("The table changed just before your tap. Have a look, and try again."));
  };
  return { ...spec, props: { ...spec.props, onclick } };
}
