/** The owner's hold on tables, places, decks and the history. */

/** @import { Child } from "../core/dom.js" */
/** @import { Overview } from "./box.js" */
import { boot } from "../core/boot.js";
import { h } from "../core/dom.js";
import { button, form, input, select, toggle } from "../core/ui.js";
import { listing, t, tn } from "../core/words.js";
import { labelFor, listRow } from "../decks/lists.js";
import { act, section } from "./box.js";

/** @type {(table: Overview["tables"][0]) => Child} */
function tableRow({ code, game, status, here, names }) {
  const title = boot.games.find(({ id }) => id === game)?.title ?? game;
  const doing = { lobby: t("In the lobby"), playing: t("Playing") }[status] ?? t("Finished");
  const question = t("End table {code} with {names}? An unfinished game is then gone for good.", {
    code,
    names: listing(names),
  });
  const end = () => confirm(question) && act("DELETE", `tables/${code}`);
  const note = `${listing(names)} · ${doing} · ${tn("{n} person here", "{n} people here", here)}`;
  return listRow(code, `${code} · ${title}`, note, button("end", labelFor(t("End it"), code), end));
}

/** @type {(now: Overview) => Child} */
export const tablesSection = ({ tables }) =>
  section(
    "tables",
    t("Tables"),
    tn("{n} table", "{n} tables", tables.length),
    tables.length ? h("ul.list", null, tables.map(tableRow)) : h("p", null, t("Nobody yet")),
  );

/** @type {(place: Overview["places"][0]) => Child} */
function placeRow({ name, screens, language, sound }) {
  /** @param {object} wish */
  const set = (wish) => act("PUT", "places", { name, ...wish });
  const rename = () => {
    const typed = prompt(t("Name of the place"), name);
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

/** @type {(now: Overview) => Child} */
export function decksSection({ binned, guests_change_decks: mayChange }) {
  const empty = () =>
    confirm(t("Delete every deck in the bin, with its cards and photos? This can't be undone.")) &&
    act("DELETE", "bin");
  return section(
    "decks",
    t("Home-made decks"),
    mayChange ? t("Guests may change decks") : t("Only you can change decks"),
    [
      toggle("guests", t("Guests may change decks"), mayChange, (on) =>
        act("PUT", "settings", { guests_change_decks: on }),
      ),
      h("p.small", null, t("While you are signed in, this phone opens every deck, surprises too.")),
      h(
        ".row",
        null,
        h("a.button.grow", { href: "/decks" }, t("Open the decks")),
        binned > 0 && button("empty-bin.grow", t("Empty the bin ({n})", { n: binned }), empty),
      ),
    ],
  );
}

/** @type {(now: Overview) => Child} */
export function historySection({ history }) {
  const forget = () =>
    confirm(t("Delete every game in the history, with its album and records? This can't be undone.")) &&
    act("DELETE", "history");
  return section("history", t("History"), tn("{n} game", "{n} games", history), [
    h("p.small", null, t("You can take a single game out on its own page.")),
    h(
      ".row",
      null,
      h("a.button.grow", { href: "/history" }, t("Open the history")),
      history > 0 && button("forget.grow", t("Delete all of it"), forget),
    ),
  ]);
}
