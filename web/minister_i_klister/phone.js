/** Minister i klister on a phone: every minister above the hand, and a play in three taps. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Show } from "./show.js" */
/** @import { GameState, Move, View } from "./types.js" */
import { prefs, tabMemory } from "../core/boot.js";
import { h, once } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { backLabel } from "./board.js";
import { cabinets, closeUp, fan } from "./cabinets.js";
import { face } from "./cards.js";
import { Claims } from "./claims.js";
import { actionOf, changeable, nextNeed, offerOf } from "./draft.js";
import { handCard } from "./hand.js";
import { opening } from "./opening.js";
import { atlas, countyChoice, sceneOf } from "./phone_parts.js";
import { actionTexts, maySwap, question, stepPrompt, summary } from "./prompts.js";
import { GRACE, Turn } from "./turn.js";
import { phaseText } from "./words.js";

/** @typedef {keyof Draft | "confirm" | "sending" | null} Need Null while it is not this player's move. */

/** @type {WeakMap<View, View>} One copy of each, since `once` keeps its parts by the view. */
const unmarkedViews = new WeakMap();

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));

export class Phone {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    this.turn = new Turn(host);
    this.claims = new Claims();
    /** @type {number | null} The minister who is being looked at, and not chosen. */
    this.reading = null;
    this.showsAllCounties = false;
    this.coverKey = "";
    /** @type {Child} */
    this.drawn = null;
  }

  /** @returns {boolean} */
  get covered() {
    return tabMemory.get(this.coverKey, false);
  }

  reset() {
    this.turn.goTo([{}]);
    this.claims.typed = "";
    this.showsAllCounties = false;
    this.reading = null;
  }

  /**
   * Each step of a turn begins at its question, or at the button that undoes it.
   * @param {() => void} change
   */
  step(change) {
    change();
    this.reading = null;
    this.host.redraw();
    (find("[data-do=undo]") ?? find("[data-focus]"))?.focus({ preventScroll: true });
  }

  /** @type {(view: View, choice: Draft) => () => void} */
  choosing(view, choice) {
    return () => this.step(() => this.turn.choose(view, choice));
  }

  /**
   * The ministers that this step chooses from, if it does.
   * @param {View} view
   */
  offered(view) {
    const { draft } = this.turn;
    const need = nextNeed(view, draft);
    const offer = offerOf(view, draft);
    if (need === "to") return offer?.to.filter((to) => to !== draft.post);
    return need === "post" && view.phase !== "press" ? offer?.posts : undefined;
  }

  /** @type {(view: View, post: number) => void} */
  tapMinister(view, post) {
    if (this.offered(view)?.includes(post))
      return this.choosing(view, { [nextNeed(view, this.turn.draft) ?? ""]: post })();
    const part = this.turn.isSent ? undefined : changeable(view, this.turn.draft, post);
    if (part) return this.step(() => this.turn.amend(view, { [part]: post }));
    this.reading = this.reading === post ? null : post;
    this.host.redraw();
  }

  /** @param {GameState} state */
  boards(state) {
    const { view } = state;
    const [{ draft }, offered] = [this.turn, this.offered(view)];
    const barred = view.steps.flatMap((_, post) => (offered && !offered.includes(post) ? [post] : []));
    const spots = [draft.post, draft.to].flatMap((post) => (post === undefined ? [] : [{ post, place: -1 }]));
    const choosing = { barred, tap: (/** @type {number} */ post) => this.tapMinister(view, post) };
    return [cabinets(state, view.phase === "press" ? [] : spots, choosing), once(view, "atlas", () => atlas(state))];
  }

  /** @param {GameState} state */
  counties(state) {
    const { view } = state;
    const { draft } = this.turn;
    return countyChoice(state, {
      free: offerOf(view, draft)?.counties ?? [],
      chosen: draft.county,
      choose: (county) => this.choosing(view, { county })(),
      showAll: this.showsAllCounties ? null : () => this.step(() => (this.showsAllCounties = true)),
    });
  }

  /**
   * What a step shows in place of the boards.
   * @type {(state: GameState, need: Need) => Child}
   */
  sheet(state, need) {
    const { view, table } = state;
    const { draft } = this.turn;
    if (need === "county" || (need && draft.county)) return this.counties(state);
    if (this.covered || !view.hand) return null;
    if (need === "claim")
      return this.claims.draw(table.code, view.hand[draft.card ?? 0], (claim) => this.choosing(view, { claim })());
    if (need && draft.claim)
      return h("p.scrolls.claimed", { tabindex: 0 }, t("“{claim}”", { claim: draft.claim.label }));
    const checked = view.checking?.map((card, at) => h("li", null, h("b.back", null, backLabel(null, at)), face(card)));
    return need && checked && h("ol.scrolls.checked", { tabindex: 0 }, checked);
  }

  /**
   * The piles that this step chooses a place in.
   * @type {(state: GameState, need: Need) => Child}
   */
  fans(state, need) {
    const { view } = state;
    const { draft } = this.turn;
    /** @param {Draft} choice */
    const choose = (choice) => this.choosing(view, choice)();
    if (view.phase === "press" && need === "post") {
      const fromDeck = view.deck_size
        ? t("No cards here: show the top card of the deck")
        : t("No cards anywhere: it counts as 0");
      return view.due.map((post) =>
        closeUp(
          state,
          post,
          view.pile_sizes[post]
            ? fan(view, post, { card: (place) => choose({ post, place }) })
            : h(
                ".fan",
                null,
                button("place.grow", fromDeck, () => choose({ post })),
              ),
        ),
      );
    }
    if (need === "to_place" && draft.to !== undefined)
      return closeUp(state, draft.to, fan(view, draft.to, { gap: (place) => choose({ to_place: place }) }));
    if (need !== "place" || draft.post === undefined) return null;
    /** @type {(type: Draft["type"]) => (place: number) => void} */
    const pick = (type) => (place) => choose({ type, place });
    const picks =
      draft.type === "use" ? { card: pick("use") } : { gap: pick("plant"), card: maySwap(view, draft) && pick("swap") };
    return closeUp(state, draft.post, fan(view, draft.post, picks));
  }

  /** @type {(view: View, need: Need) => Child} Once a card is chosen, the others make room. */
  hand(view, need) {
    const { card, first } = this.turn.draft;
    const isPicking = need === "card" || need === "first" || need === "second";
    if (this.covered || (need && !isPicking && card === undefined)) return null;
    const cards = view.hand?.map((held, at) => {
      /** @type {Draft} */
      const use = { card: at, type: "use" };
      const follow = need === "card" && !prefs.get("large") && !!offerOf(view, use) && this.choosing(view, use);
      const mayPick = isPicking && (need !== "card" || !!offerOf(view, { card: at }));
      return (
        (card ?? at) === at &&
        at !== first &&
        handCard(held, at, mayPick && this.choosing(view, { [need ?? ""]: at }), follow)
      );
    });
    return cards && h(".hand", { role: "group", "aria-label": t("Your hand") }, cards);
  }

  /** @type {(view: View, need: Need) => Child} */
  buttons(view, need) {
    const { turn } = this;
    const { draft } = turn;
    if (!need || turn.isSent) return null;
    const use = /** @type {Draft} */ ({ ...draft, type: "use" });
    const isReady = need === "confirm" || need === "sending";
    const mayWrite =
      view.phase === "play" &&
      draft.post !== undefined &&
      (draft.type ?? "plant") === "plant" &&
      !draft.written &&
      !offerOf(view, draft)?.needs_a_claim;
    const all = [
      turn.drafts.length > 1 &&
        button(isReady ? "undo" : "back", isReady ? t("Undo") : t("Back"), () => this.step(() => turn.back())),
      need === "post" &&
        view.phase === "play" &&
        !draft.type &&
        !this.covered &&
        view.legal?.some(({ type }) => type === "use") &&
        button(
          "use.grow",
          t("Or: {action}", { action: actionTexts()[actionOf(view, use)] }),
          this.choosing(view, use),
          {
            why: !offerOf(view, use) && t("No pile has a card for that."),
          },
        ),
      mayWrite &&
        !this.covered &&
        button("write.grow", t("Write a claim"), this.choosing(view, { type: "plant", written: true })),
      isReady &&
        button("confirm.main.grow", view.phase === "check" ? t("Put them back") : t("Send"), () => turn.send(view), {
          class: { counting: need === "sending" },
          vars: { grace: `${GRACE}ms` },
        }),
    ];
    return all.some(Boolean) && h(".row", null, all);
  }

  /** @type {(state: GameState, show: Show) => View} */
  viewToDraw(state, show) {
    const { view } = show.now ?? state;
    if (!this.covered || !view.marks) return view;
    // A show changes its view from beat to beat, so a copy of that one can't be kept.
    const unmarked = unmarkedViews.get(view) ?? { ...view, marks: null };
    if (!show.now) unmarkedViews.set(view, unmarked);
    return unmarked;
  }

  /** @type {(state: GameState, show: Show) => Child} */
  draw(state, show) {
    const { you } = state;
    const { turn, covered } = this;
    const view = this.viewToDraw(state, show);
    const shown = { ...state, view };
    const isActive = you !== null && state.waiting.includes(you) && !show.now;
    const toggle = () => this.step(() => tabMemory.set(this.coverKey, !covered));
    // A shared phone has its own way to put a hand away.
    const mayCover = view.hand && (covered || !state.open);
    const cover = mayCover && button("cover.quiet", covered ? t("Show hand") : t("Cover"), toggle);
    const offer = offerOf(view, turn.draft);
    if (isActive && offer?.type === "lay") return opening(state, offer, this.host, cover, covered);
    const need = isActive
      ? (nextNeed(view, turn.draft) ?? (turn.stopWaiting || turn.isSent ? "sending" : "confirm"))
      : null;
    const beat = show.beat?.secret && covered ? { ...show.beat, scene: null } : show.beat;
    const sheet = beat ? sceneOf(shown, beat) : this.sheet(shown, need);
    // Behind a scene, the boards need not keep up.
    if (!beat) this.drawn = this.boards(shown);
    else if (covered) this.drawn = null;
    const title = beat?.question ?? (need ? question(view, turn.draft) : phaseText(state));
    const aside = (need && !covered && summary(view, turn.draft)) || (beat || turn.drafts.length > 1 ? "" : show.news);
    return h(
      ".play",
      { class: { staged: beat } },
      stepPrompt({ title, aside, need }, cover),
      h(
        ".middle",
        { class: { aiming: need && this.offered(view) } },
        h(".scrolls.boards", { class: { behind: sheet } }, this.drawn),
        sheet,
      ),
      h(
        ".dock.stack",
        { tabindex: need ? null : 0 },
        this.reading !== null && !sheet && closeUp(shown, this.reading, fan(view, this.reading, {}), true),
        this.fans(shown, need),
        this.hand(view, need),
        this.buttons(view, need),
        beat?.question && h(".row", null, button("go-on.main.grow", t("Got it"), this.host.goOn)),
      ),
    );
  }
}
