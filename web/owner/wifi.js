/** Which Wi-Fi the box is on, and moving it to another or to its hotspot. */

/** @import { Child } from "../core/dom.js" */
/** @import { Network } from "./overview.js" */
import { api } from "../core/api.js";
import { agreesTo } from "../core/ask.js";
import { sleep } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { button, form, input } from "../core/ui.js";
import { t } from "../core/words.js";
import { act, box, section, tell } from "./overview.js";

/** @type {{ in_range: { name: string, security: string }[], known: string[] }} */
let networks = { in_range: [], known: [] };

/** The second answer has what the first one's scan has found. */
async function scan() {
  for (const pause of [0, 6000]) {
    await sleep(pause);
    const { error, in_range: inRange, known } = await api("GET", "owner/wifi");
    if (!error) networks = { in_range: inRange, known };
    redraw();
  }
}

const mayCutThemOff = () =>
  !box.now?.is_playing ||
  agreesTo(t("A game is under way. It is saved, but every phone will have to join again. Go on?"));

/** @param {any} fields */
async function join({ network, password }) {
  const name = network.value;
  if (!(await mayCutThemOff()) || !(await act("POST", "wifi", { name, password: password.value }))) return;
  password.value = "";
  tell(
    t(
      "The box is moving to “{name}”. Join that Wi-Fi on this phone, and scan the TV's code. If the box can't get in, it comes back here within two minutes and says why.",
      { name },
    ),
  );
}

/** @param {{ name: string, password: string }} hotspot */
async function switchToHotspot(hotspot) {
  if ((await mayCutThemOff()) && (await act("POST", "hotspot")))
    tell(t("Join the Wi-Fi “{name}” with the password {password}, and open 10.42.0.1.", hotspot));
}

/** @param {string} name */
function pick(name) {
  const { network, password } = /** @type {any} */ (document.querySelector("[name=network]")).form.elements;
  network.value = name;
  password.focus();
}

/** @type {(network: Network) => Child} */
export function wifiSection({ state, name, hotspot, mode }) {
  const notes = {
    wifi: t("On “{name}”", { name }),
    hotspot: t("On its own hotspot, “{name}”", { name }),
    joining: t("The box is joining the Wi-Fi “{name}”…", { name }),
  };
  const names = [...new Set([...networks.in_range.map((each) => each.name), ...networks.known])].slice(0, 12);
  const plain = { autocapitalize: "none", autocorrect: "off", spellcheck: "false" };
  const content = [
    names.length > 0 &&
      h(
        ".row",
        null,
        names.map((each) => button("pick", each, () => pick(each), { key: each })),
      ),
    form(
      "join",
      join,
      input("network", t("Name of the Wi-Fi"), { ...plain, required: true, maxlength: 32 }),
      input("password", t("Its password, unless the box knows it"), { ...plain, maxlength: 64 }),
      h("button.main", { "data-do": "join-wifi" }, t("Join this Wi-Fi")),
    ),
    hotspot &&
      state !== "hotspot" &&
      button("hotspot", t("Switch to the box's hotspot"), () => switchToHotspot(hotspot)),
    mode === "auto" &&
      h("p.small", null, t("At each start it joins a Wi-Fi that it knows, or else opens its hotspot.")),
    mode === "yes" && h("p.small", null, t("At each start it opens its hotspot.")),
  ];
  return section("wifi", t("Wi-Fi"), notes[/** @type {"wifi"} */ (state)] ?? t("On no Wi-Fi"), content, scan);
}
