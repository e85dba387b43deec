/** So typisch! in one hand. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host, State } from "../core/types.js" */
/** @import { View } from "./board.js" */
/** @import { Layout } from "./chips.js" */
import { tabMemory } from "../core/boot.js";
import { fullText, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { waitingText } from "../core/seats.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { headline, laidChips, owners, persons, players, remark, roundText, score, suggestionText } from "./board.js";
import { chipsOf, isComplete, tapped } from "./chips.js";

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

export class Phone {
  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    this.hidden = false;
    this.peeking = false;
    /** @type {Layout | null} The guess as this phone has tapped it, until the hub has it too. */
    this.unsent = null;
  }

  /** @param {State<View>} state */
  draftKey({ table, view, you }) {
    return `clue ${table.code} ${table.number} ${view.round} ${you}`;
  }

  /** @type {(state: State<View>) => Layout} */
  layout(state) {
    return state.view.phase === "clue"
      ? tabMemory.get(this.draftKey(state), [[], [], [], []])
      : (this.unsent ?? state.view.guess);
  }

  /** @type {(state: State<View>, chips: Layout) => Promise<void>} */
  async lay(state, chips) {
    if (state.view.phase === "clue") {
      tabMemory.set(this.draftKey(state), chips);
    } else {
      this.unsent = chips;
      this.host.redraw();
      await this.host.move({ type: "guess", chips });
      if (this.unsent === chips) this.unsent = null;
    }
    this.host.redraw();
  }

  /** @param {State<View>} state */
  chooser(state) {
    const { view } = state;
    const layout = this.layout(state);
    const masked = view.phase === "clue" && this.hidden;
    const rows = view.objects.map((card, at) => {
      const chips = chipsOf(view.variant).map((chip) => {
        const on = !masked && layout[at].includes(chip);
        return button("chip.chip", chip, () => this.lay(state, tapped(layout, view.variant, at, chip)), {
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

  /** @type {(key: "hidden" | "peeking", isShown: boolean) => Child} */
  secrecy(key, isShown) {
    return button("hide", isShown ? t("Hide chips") : t("Show chips"), () => {
      this[key] = !this[key];
      this.host.redraw();
    });
  }

  /**
   * What this seat is asked to do, and the buttons for it.
   * @type {(state: State<View>) => [string, Child]}
   */
  task(state) {
    const { view, you } = state;
    /** @type {(type: string, more?: object) => () => unknown} */
    const send = (type, more) => () => this.host.move({ type, ...more });
    const layout = this.layout(state);
    const missing =
      view.variant === "double" ? t("Lay all five chips: one object gets two.") : t("Give each object a chip first.");
    const why = !isComplete(layout, view.variant) && missing;
    if (you === view.giver && view.phase === "clue") {
      const lock = button("clue.main.grow", t("Lock the clue"), send("clue", { chips: layout }), { why });
      return [t("Your clue: who would own what?"), [this.secrecy("hidden", !this.hidden), lock]];
    }
    if (you === view.giver && view.phase === "guess")
      return [t("They are guessing. Keep a straight face!"), this.secrecy("peeking", this.peeking)];
    if (you === view.giver && view.revealed.length < 4) {
      const label = t("Turn over: {object}", { object: view.objects[view.revealed.length].text });
      return [t("Turn your chips over, and say why."), button("reveal.main.grow", label, send("reveal"))];
    }
    if (you === view.giver) {
      return [
        t("That was your round."),
        button("next.main.grow", view.round < view.rounds ? t("Next round") : t("See the result"), send("next")),
      ];
    }
    if (you === null || view.phase !== "guess") return [headline(state), null];
    const agreed = view.agreed.includes(you) && !this.unsent;
    const unready = why || (this.unsent && t("One moment: your chip is on its way."));
    const decide = you === view.decider && button("decide", t("Decide for all"), send("decide"), { why: unready });
    const agree = button("agree.main.grow", agreed ? `✓ ${t("Agreed")}` : t("I agree"), send("agree"), {
      why: agreed ? waitingText(state) : unready,
    });
    return [agreed ? waitingText(state) : headline(state), [decide, agree]];
  }

  /** @type {(state: State<View>, news: string) => Child} */
  draw(state, news) {
    const { view, you } = state;
    const laying = you !== null && view.phase === (you === view.giver ? "clue" : "guess");
    const [title, buttons] = this.task(state);
    const suggestions = view.suggestions.map((each) =>
      h(
        ".notice.row.hint",
        { key: each.seat },
        h("p.grow", null, suggestionText(state, each)),
        laying && button("adopt.quiet", t("Use this"), () => this.lay(state, each.chips)),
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
      laying ? this.chooser(state) : things(view, this.peeking),
      view.phase === "guess" && suggestions,
      h(".dock.stack", null, view.phase === "guess" && players(state), buttons && h(".row", null, buttons)),
    ];
  }
}
