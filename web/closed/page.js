/** A table that is not in use, to someone who is not its guest: whether a game waits, and the ways in. */

/** @import { Closed } from "../core/types.js" */
import { api } from "../core/api.js";
import { boot } from "../core/boot.js";
import { h, mount, redraw } from "../core/dom.js";
import { button, plainPage, toast } from "../core/ui.js";
import { unansweredText } from "../core/unanswered.js";
import { listing, loadWords, t } from "../core/words.js";

const EVERY = 2000;
const { code } = boot;
/** @type {Pick<Closed, "waits" | "claims" | "needs_a_yes">} */
let known = { waits: boot.waits ?? [], claims: boot.claims ?? [], needs_a_yes: !!boot.needs_a_yes };
/** @type {Map<number, number>} By player, the claims that were made on this page. */
const claimOf = new Map();
let wasRefused = false;
let isSending = false;
let asked = 0;

async function freshen() {
  if (isSending) return;
  const turn = (asked += 1);
  const { error } = await api("GET", `tables/${code}`);
  if (!error || error.code === "not_found") return location.reload();
  if (turn !== asked || !error.is_closed) return;
  const { waits = [], claims = [], needs_a_yes = false } = error;
  if (claims.length < known.claims.length) wasRefused = true;
  known = { waits, claims, needs_a_yes };
  redraw();
}

/** @type {(method: string, player?: number) => Promise<void>} Asks for a player's seat, or takes all that back. */
async function ask(method, player) {
  if (isSending) return;
  isSending = true;
  asked += 1;
  const { error, claim } = await api(method, `tables/${code}/claims`, player === undefined ? undefined : { player });
  isSending = false;
  wasRefused = false;
  if (error) toast(error.message);
  else if (player === undefined) known = { ...known, claims: [] };
  else claimOf.set(player, claim);
  await freshen();
}

const waitingForAnswer = () =>
  h(
    ".notice.stack.asked",
    null,
    h("p", { role: "status" }, unansweredText(known.needs_a_yes)),
    button("withdraw", t("Cancel"), () => ask("DELETE")),
  );

function unfinishedGame() {
  const { waits, claims } = known;
  const names = waits.map(({ player, name }) => {
    const isAsked = claims.includes(claimOf.get(player) ?? -1);
    const label = [isAsked && "✓ ", t("I am {name}", { name })];
    return button("claim", label, () => ask("POST", player), { key: player, "aria-pressed": isAsked });
  });
  return h(
    "section.panel.stack",
    null,
    h("h2", null, t("An unfinished game waits for {names}.", { names: listing(waits.map(({ name }) => name)) })),
    h("p", null, t("New phone, or lost your seat?")),
    h(".row", null, names),
    claims.length > 0 && waitingForAnswer(),
    wasRefused && h("p.problem", { role: "alert" }, t("The table said no.")),
  );
}

const page = () =>
  plainPage(
    t("Table {code} is closed", { code }),
    h("p", null, t("Nobody is playing here just now, so only its guests can see it. This phone is not one of theirs.")),
    known.waits.length > 0 && unfinishedGame(),
    h(
      "p",
      null,
      t("It opens again as soon as one of its guests opens it on their phone. This page then goes on by itself."),
    ),
    known.waits.length > 0 &&
      h(
        "p",
        null,
        t("The hub's owner can also give you your seat back, at {address}.", { address: `${location.host}/owner` }),
      ),
    h("a.button.main", { href: "/", "data-do": "new-table" }, t("New table")),
  );

loadWords("core", "closed/page").then(() => {
  document.title = t("Table {code} is closed", { code });
  mount(page);
  setInterval(() => document.hidden || freshen(), EVERY);
});
