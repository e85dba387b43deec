/** A question over the page. Once the back button has closed a sheet, iOS shows no `confirm()` or `prompt()` any more. */

/** @import { Child } from "./dom.js" */
import { loadStyle } from "./boot.js";
import { drawInto, h } from "./dom.js";
import { onForget } from "./forget.js";
import { button, form, input } from "./ui.js";
import { t } from "./words.js";

// Now, so that it is there even if the Wi-Fi is not when the question comes.
const styled = loadStyle("core/ask.css");
/** @type {{ layer: HTMLElement, settle: (answer: string | null) => void } | null} */
let open = null;

const cancel = () => open?.settle(null);

/** @type {(question: string, content: Child, agree: string) => Promise<string | null>} Null if it is cancelled. */
async function ask(question, content, agree) {
  await styled;
  cancel();
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  const asker = /** @type {HTMLElement | null} */ (document.activeElement);
  const layer = Object.assign(document.createElement("div"), { className: "asking" });
  return new Promise((done) => {
    /** @param {string | null} answer */
    const settle = (answer) => {
      open = null;
      layer.remove();
      app.removeAttribute("aria-hidden");
      asker?.focus({ preventScroll: true });
      done(answer);
    };
    open = { layer, settle };
    const answers = h(
      ".row",
      null,
      button("disagree.grow", t("Cancel"), cancel),
      h("button.main.grow", { "data-do": "agree" }, agree),
    );
    const fields = form("question", ({ answer }) => settle(answer?.value ?? ""), content, answers);
    drawInto(layer, h(".panel", { role: "alertdialog", "aria-modal": true, "aria-label": question }, fields));
    document.body.append(layer);
    controls()[0].focus();
    layer.querySelector("input")?.select();
    app.setAttribute("aria-hidden", "true");
  });
}

/** @param {string} question */
export const agreesTo = async (question) => (await ask(question, h("p", null, question), t("Yes"))) !== null;

/** @type {(label: string, value: string) => Promise<string | null>} */
export const askForText = (label, value) => ask(label, input("answer", label, { value, required: true }), t("Save"));

/** @returns {HTMLElement[]} */
const controls = () => /** @type {HTMLElement[]} */ ([...(open?.layer.querySelectorAll("input, button") ?? [])]);

/** @param {KeyboardEvent} event The keys belong to the question, and Tab goes round in it. */
function onKey(event) {
  if (!open) return;
  event.stopPropagation();
  if (event.key === "Escape") cancel();
  if (event.key !== "Tab") return;
  event.preventDefault();
  const all = controls();
  const at = all.findIndex((control) => control === document.activeElement);
  all[(at + (event.shiftKey ? all.length - 1 : 1)) % all.length].focus();
}

addEventListener("keydown", onKey, true);
addEventListener("popstate", cancel);
// A question may quote a card.
onForget.push(cancel);
