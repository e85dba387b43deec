/** Places, and the language and sound of their TVs. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./overview.js" */
import { askForText } from "../core/ask.js";
import { boot } from "../core/boot.js";
import { h } from "../core/dom.js";
import { labelFor } from "../core/lists.js";
import { button, form, input, select, toggle } from "../core/ui.js";
import { listing, t, tn } from "../core/words.js";
import { act, section } from "./overview.js";

/** @type {(place: Overview["places"][0]) => Child} */
function placeRow({ name, screens, language, sound }) {
  /** @param {object} wish */
  const set = (wish) => act("PUT", "places", { name, ...wish });
  const rename = async () => {
    const typed = await askForText(t("Name of the place"), name);
    return typed && set({ new_name: typed });
  };
  const address = `${location.host}/kiosk${name && `?${new URLSearchParams({ place: name })}`}`;
  /** @type {[string, string][]} */
  const unset = language ? [] : [["", t("As the TV has it")]];
  return h(
    "li.stack.place",
    { key: name, "data-place": name },
    h(
      "div",
      null,
      h("b", null, name || t("Main screen")),
      h(
        "p.small",
        null,
        screens ? tn("On {n} TV", "On {n} TVs", screens) : t("To show it, open {address} on a TV.", { address }),
      ),
    ),
    h(
      ".row",
      null,
      select(
        "tv-language",
        t("Language"),
        [...unset, ...Object.entries(boot.languages)],
        language ?? "",
        (language) => language && set({ language }),
      ),
      toggle("tv-sound", t("Sound"), sound, (sound) => set({ sound })),
    ),
    name &&
      h(
        ".row",
        null,
        button("rename.grow", labelFor(t("Rename"), name), rename),
        !screens &&
          button("remove.grow", labelFor(t("Remove"), name), () =>
            act("DELETE", `places?${new URLSearchParams({ name })}`),
          ),
      ),
  );
}

/** @param {any} fields */
async function addPlace({ place }) {
  if (await act("PUT", "places", { name: place.value })) place.value = "";
}

/** @type {(now: Overview) => Child} */
export const placesSection = ({ places }) =>
  section("places", t("Places and their TVs"), listing(places.map(({ name }) => name || t("Main screen"))), [
    h("ul.stack", null, places.map(placeRow)),
    form(
      "add",
      addPlace,
      h(
        ".row",
        null,
        input("place", t("Name of the place"), { required: true }),
        h("button", { "data-do": "add-place" }, t("Add a place")),
      ),
    ),
  ]);
