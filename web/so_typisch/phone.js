/** So typisch! in one hand. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { Chip, GameState, Legal, Move, View } from "./types.js" */
/** @import { Layout } from "./chips.js" */
import { tabMemory } from "../core/boot.js";
import { fullText, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { waitingText } from "../core/seats.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { headline, laidChips, owners, persons, players, remark, roundText, score, suggestionText } from "./board.js";
import { isComplete, moved, tap } from "./chips.js";

/** @type {(view: View, at: number, note: string, chips: Child) => Child} */
function thing(view, at, note, chips) {
  const card = view.objects[at];
  const name = h("p", null, h("b", null, fullText(card)), note && ` → ${note}`);
  return h("li.thing", { key: `${view.round} ${at}` }, picture(card), h(".grow", null, name, chips));
}

/** @type {(view: View, peek: boolean) => Child} */
export const things = (view, peek) =>
  h(
    "ol.things",
    null,
    view.objects.map((_, at) => thing(view, at, remark(view, at), laidChips(view, at, peek))),
  );

/** @param {GameState} state */
const hiddenKey = ({ table, you }) => `hidden ${table.code} ${you}`;

export class Phone {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    this.peeking = false;
    /** @type {Chip[]} What this phone has tapped, until the hub has it too. */
    this.unsent = [];
  }

  /** @param {GameState} state */
  draftKey({ table, view, you }) {
    return `clue ${table.code} ${table.number} ${view.round} ${you}`;
  }

  /** @param {GameState} state */
  isHidden(state) {
    return tabMemory.get(hiddenKey(state), false);
  }

  /** @type {(state: GameState) => Layout} */
  layout(state) {
    const { phase, guess, legal } = state.view;
    if (phase === "clue") return tabMemory.get(this.draftKey(state), [[], [], [], []]);
    return legal ? this.unsent.reduce((layout, move) => moved(layout, legal, move), guess) : guess;
  }

  /** @type {(state: GameState, legal: Legal, move: Chip) => Promise<void>} */
  async lay(state, legal, move) {
    if (state.view.phase === "clue") {
      tabMemory.set(this.draftKey(state), moved(this.layout(state), legal, move));
    } else {
      this.unsent.push(move);
      this.host.redraw();
      await this.host.move(move);
      this.unsent = this.unsent.filter((other) => other !== move);
    }
    this.host.redraw();
  }

  /** @type {(state: GameState, legal: Legal) => Child} */
  chooser(state, legal) {
    const { view } = state;
    const layout = this.layout(state);
    const masked = view.phase === "clue" && this.isHidden(state);
    const nobodyLast = [...legal.chips].sort((a, b) => Number(!a) - Number(!b));
    const rows = view.objects.map((card, at) => {
      const chips = nobodyLast.map((chip) => {
        const on = !masked && layout[at].includes(chip);
        return button("chip.chip", chip, () => this.lay(state, legal, tap(layout, at, chip)), {
          key: chip,
          class: {
            red: on && view.phase === "clue",
            blue: on && view.phase === "guess",
            used: !masked && !on && layout.flat().includes(chip),
          },
          "aria-pressed": on,
          "aria-label": `${chip}: ${owners(view, [chip])}`,
          "data-chip": `${at}-${chip}`,
        });
      });
      const note = masked ? layout[at].map(() => "●").join("") : owners(view, layout[at]);
      return thing(view, at, note, h(".laid", { role: "group", "aria-label": card.text }, chips));
    });
    return h("ol.things", null, rows);
  }

  /** @type {(isShown: boolean, show: (shown: boolean) => void) => Child} */
  secrecy(isShown, show) {
    return button("hide", isShown ? t("Hide chips") : t("Show chips"), () => {
      show(!isShown);
      this.host.redraw();
    });
  }

  /**
   * What this seat is asked to do, and the buttons for it.
   * @type {(state: GameState) => [string, Child]}
   */
  task(state) {
    const { view, you } = state;
    const { legal } = view;
    if (you === null || !legal) return [headline(state), null];
    /** @type {(move: Move) => () => unknown} */
    const send = (move) => () => this.host.move(move);
    const layout = this.layout(state);
    const missing =
      view.variant === "double" ? t("Lay all five chips: one object gets two.") : t("Give each object a chip first.");
    const why = !isComplete(layout, legal) && missing;
    if (legal.moves.includes("clue")) {
      const lock = button("clue.main.grow", t("Lock the clue"), send({ type: "clue", chips: layout }), { why });
      return [
        t("Your clue: who would own what?"),
        [this.secrecy(!this.isHidden(state), (shown) => tabMemory.set(hiddenKey(state), !shown)), lock],
      ];
    }
    if (you === view.giver && view.phase === "guess")
      return [
        t("They are guessing. Keep a straight face!"),
        this.secrecy(this.peeking, (shown) => (this.peeking = shown)),
      ];
    if (legal.moves.includes("reveal")) {
      const label = t("Turn over: {object}", { object: view.objects[view.revealed.length].text });
      return [t("Turn your chips over, and say why."), button("reveal.main.grow", label, send({ type: "reveal" }))];
    }
    if (legal.moves.includes("next")) {
      return [
        t("That was your round."),
        button(
          "next.main.grow",
          view.round < view.rounds ? t("Next round") : t("See the result"),
          send({ type: "next" }),
        ),
      ];
    }
    if (!legal.moves.includes("guess")) return [headline(state), null];
    const agreed = view.agreed.includes(you) && !this.unsent.length;
    const unready = why || (this.unsent.length > 0 && t("One moment: your chip is on its way."));
    const decide =
      you === view.decider && button("decide", t("Decide for all"), send({ type: "decide" }), { why: unready });
    const agree = button("agree.main.grow", agreed ? `✓ ${t("Agreed")}` : t("I agree"), send({ type: "agree" }), {
      why: agreed ? waitingText(state) : unready,
    });
    return [agreed ? waitingText(state) : headline(state), [decide, agree]];
  }

  /** @type {(state: GameState, news: string) => Child} */
  draw(state, news) {
    const { view, you } = state;
    const { legal } = view;
    const laying = legal?.moves.some((move) => move === "clue" || move === "guess");
    const [title, buttons] = this.task(state);
    const suggestions = view.suggestions.map((each) =>
      h(
        ".notice.row.hint",
        { key: each.seat },
        h("p.grow", null, suggestionText(state, each)),
        laying &&
          button("adopt.quiet", t("Use this"), () =>
            this.host.move({ type: "guess", chips: each.chips, careful: true }),
          ),
      ),
    );
    return [
      h(
        ".prompt",
        { class: { mine: you !== null && state.waiting.includes(you) } },
        h("h2", { tabindex: -1, "data-focus": true, "aria-live": "polite" }, title),
        h("p", null, news),
      ),
      h(".standing", null, h("b", null, roundText(view)), score(view)),
      persons(view),
      legal && laying ? this.chooser(state, legal) : things(view, this.peeking),
      view.phase === "guess" && suggestions,
      h(".dock.stack", null, view.phase === "guess" && players(state), buttons && h(".row", null, buttons)),
    ];
  }
}
