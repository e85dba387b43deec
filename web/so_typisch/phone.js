/** So typisch! in one hand. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { Layout } from "./chips.js" */
/** @import { Choice } from "./objects.js" */
/** @import { Show } from "./show.js" */
/** @import { Chip, GameState, Legal, Move } from "./types.js" */
import { prefs, tabMemory } from "../core/boot.js";
import { nameOf, picture } from "../core/card.js";
import { paced } from "../core/cues.js";
import { h, once } from "../core/dom.js";
import { token, waitingText } from "../core/seats.js";
import { promptBar } from "../core/show/prompt.js";
import { steadyButton } from "../core/steady.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { agreements, ownerPicture, persons, standing } from "./board.js";
import { isComplete, moved, tap } from "./chips.js";
import { chooser, letteredObjects, objectRows } from "./objects.js";
import { oneByOne } from "./one_by_one.js";
import { PaperClue } from "./paper_clue.js";
import { giverName, headline, readersText, suggestionText } from "./words.js";

/** A finger that is on its way down does not stop for what has just been drawn. */
const REACTION_MILLISECONDS = 1000;

/** @param {GameState} state */
const hiddenKey = ({ table, you }) => `hidden ${table.code} ${you}`;

/** @param {GameState} state */
const draftKey = ({ table, view, you }) => `clue ${table.code} ${table.number} ${view.round} ${you}`;

/** @type {(one?: Layout, other?: Layout) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Phone {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    this.paper = new PaperClue(host);
    this.peeking = false;
    /** While the group guesses: whether the faces are for this player's hunch. */
    this.onHunch = false;
    /** Until then, a tap was meant for the hunch. */
    this.hunchUntil = 0;
    this.isLocking = false;
    this.suggested = 0;
    /** In large type: the object that is being asked about, and for which layout. */
    this.asked = { layout: "", at: 0 };
    /** @type {Chip[]} What this phone has tapped for the group, until the hub has it too. */
    this.unsent = [];
    /** @type {Layout | null} The same for the hunch. */
    this.unsentHunch = null;
  }

  /** @type {(state: GameState, before: GameState | null) => void} */
  follow({ view }, before) {
    if (view.round !== before?.view.round) {
      this.peeking = false;
      this.onHunch = false;
      this.unsentHunch = null;
      document.querySelector(".scrolls")?.scrollTo(0, 0);
    } else if (
      view.phase === "guess" &&
      before.view.phase === "clue" &&
      view.legal &&
      view.hunch &&
      before.view.hunch
    ) {
      // The next tap of a half-laid hunch must not land in the group's guess.
      const hunch = this.unsentHunch ?? view.hunch ?? [];
      this.onHunch = hunch.flat().length > 0 && !isComplete(hunch, view.legal);
      this.hunchUntil = performance.now() + paced(REACTION_MILLISECONDS);
    }
  }

  /** @type {(state: GameState) => "red" | "blue" | "hunch" | null} What a tap on a face lays. */
  laying({ view }) {
    const moves = view.legal?.moves ?? [];
    if (moves.includes("clue")) return "red";
    if (moves.includes("chip") && !this.onHunch) return "blue";
    return moves.includes("hunch") ? "hunch" : null;
  }

  /** @type {(state: GameState, legal: Legal) => Layout} */
  layout(state, legal) {
    const { guess, hunch = guess } = state.view;
    const laying = this.laying(state);
    if (laying === "red") return tabMemory.get(draftKey(state), [[], [], [], []]);
    return laying === "hunch"
      ? (this.unsentHunch ?? hunch)
      : this.unsent.reduce((layout, move) => moved(layout, legal, move), guess);
  }

  /** @type {(state: GameState, legal: Legal, object: number, chip: number) => Promise<void>} */
  async give(state, legal, object, chip) {
    if (this.isLocking) return toast(t("Your clue is locked, and on its way."));
    this.onHunch ||= performance.now() < this.hunchUntil;
    const layout = this.layout(state, legal);
    const move = tap(layout, object, chip);
    const laying = this.laying(state);
    const chips = moved(layout, legal, move);
    if (laying === "red") {
      tabMemory.set(draftKey(state), chips);
    } else if (laying === "hunch") {
      this.unsentHunch = chips;
      this.host.redraw();
      await this.host.move({ type: "hunch", chips });
      if (this.unsentHunch === chips) this.unsentHunch = null;
    } else {
      this.unsent.push(move);
      this.host.redraw();
      await this.host.move(move);
      this.unsent = this.unsent.filter((other) => other !== move);
    }
    this.host.redraw();
  }

  /** @type {(name: string, label: Child, change: () => void, props?: object) => Child} A button that changes only this phone. */
  switch(name, label, change, props) {
    const press = () => {
      change();
      this.host.redraw();
    };
    return button(name, label, press, props);
  }

  /** @type {(state: GameState) => Child} */
  sideButton(state) {
    const { view, you } = state;
    if (view.phase === "over" || (!view.legal && state.lesson) || state.taps_for !== undefined) return null;
    const laying = this.laying(state);
    const isHidden = laying === "red" ? tabMemory.get(hiddenKey(state), false) : !this.peeking;
    const hide = () => (laying === "red" ? tabMemory.set(hiddenKey(state), !isHidden) : (this.peeking = isHidden));
    // A shared phone has its own way to put a clue away.
    if (laying === "red" && state.open && !isHidden) return null;
    if (you === view.giver && view.phase !== "reveal")
      return this.switch("hide.quiet", isHidden ? t("Show chips") : t("Hide chips"), hide);
    const mayHunch = laying === "blue" && view.legal?.moves.includes("hunch");
    return mayHunch && this.switch("my-hunch.quiet", t("My hunch"), () => (this.onHunch = true));
  }

  /** @param {Layout} chips */
  async lock(chips) {
    if (this.isLocking) return;
    this.isLocking = true;
    await this.host.move({ type: "clue", chips });
    this.isLocking = false;
  }

  toTheGroup() {
    this.onHunch = false;
    this.hunchUntil = 0;
  }

  /** @type {(move: Move) => () => unknown} */
  sending(move) {
    return () => this.host.move(move);
  }

  /**
   * What this seat is asked to do, and the buttons for it.
   * @type {(state: GameState, legal: Legal) => [string, Child]}
   */
  task(state, legal) {
    const { view, table } = state;
    const you = state.taps_for ?? state.you;
    const onPaper = this.paper.task(state);
    if (onPaper) return onPaper;
    const laying = this.laying(state);
    const layout = this.layout(state, legal);
    const missing =
      view.variant === "double" ? t("Use every face: one object gets two.") : t("Give each object to someone first.");
    const why = !isComplete(layout, legal) && missing;
    if (laying === "red") {
      const lock = button("clue.main.grow", t("Lock the clue"), () => this.lock(layout), { why });
      return [t("Your clue: who would own what?"), lock];
    }
    if (laying === "hunch") {
      const back =
        legal.moves.includes("chip") &&
        this.switch("to-group.main.grow", t("On to the group's guess"), () => this.toTheGroup());
      return [t("Your own hunch: what would {name} choose?", { name: giverName(state) }), back];
    }
    if (legal.moves.includes("reveal")) {
      const label = t("Reveal: {object}", { object: nameOf(view.objects[view.revealed.length]) });
      return [
        t("Reveal your choices, and say why."),
        button("reveal.main.grow", label, this.sending({ type: "reveal" })),
      ];
    }
    if (legal.moves.includes("next")) {
      const label = view.round < view.rounds ? t("Next round") : t("See the result");
      const title =
        you === state.you ? t("That was your round.") : t("That was {name}'s round.", table.seats[view.giver]);
      return [title, button("next.main.grow", label, this.sending({ type: "next" }))];
    }
    if (!laying) return [you === view.giver ? t("They are guessing. Keep a straight face!") : headline(state), null];
    const isForOthers = you !== state.you;
    const decider = table.seats[view.decider];
    const mayDecide = (you === view.decider || decider.has_no_phone) && !isForOthers;
    const agreed = view.agreed.includes(you ?? -1) && !this.unsent.length;
    const unready = why || (this.unsent.length > 0 && t("One moment: your chip is on its way."));
    // The lesson names the button.
    const agree = isForOthers && !state.lesson ? t("They agree") : t("I agree");
    const { hunch = [] } = view;
    const propose = !layout.flat().length && hunch.flat().length > 0;
    const buttons = [
      propose &&
        button("propose.grow", t("Lay my hunch"), this.sending({ type: "guess", chips: hunch, careful: true })),
      !propose &&
        mayDecide &&
        steadyButton(
          "decide",
          you === view.decider ? t("Decide for all") : t("{name} has decided", decider),
          this.sending({ type: "decide" }),
          { why: unready },
        ),
      button("agree.main.grow", agreed ? `✓ ${t("Agreed")}` : agree, this.sending({ type: "agree" }), {
        why: agreed ? waitingText(state) : unready,
      }),
    ];
    if (isForOthers) return [t("They guess aloud. Tap what they say, with a straight face."), buttons];
    return [agreed ? waitingText(state) : headline(state), buttons];
  }

  /**
   * One at a time, in pictures.
   * @param {GameState} state
   */
  suggestion(state) {
    const { view, table } = state;
    const all = view.suggestions.filter(({ chips }) => !isSame(chips, view.guess));
    if (this.laying(state) !== "blue" || !all.length) return null;
    const shown = all[this.suggested % all.length];
    const pairs = shown.chips.map((chips, at) =>
      h(
        "span.pair",
        null,
        picture(view.objects[at]),
        h(
          "span",
          null,
          chips.map((chip) => ownerPicture(view, chip)),
        ),
      ),
    );
    return h(
      ".notice.suggestion",
      null,
      h(
        ".pairs",
        { role: "img", "aria-label": suggestionText(state, shown) },
        token(table.seats[shown.seat]),
        shown.blind && "?",
        pairs,
      ),
      all.length > 1 &&
        this.switch("other.quiet", "›", () => (this.suggested += 1), { "aria-label": t("Another suggestion") }),
      steadyButton("adopt.quiet", t("Use this"), this.sending({ type: "guess", chips: shown.chips, careful: true }), {
        key: `adopt ${shown.chips.join("/")}`,
      }),
    );
  }

  /** @type {(state: GameState, choice: Choice) => Child} The group's guess begins with all four, since others lay it too. */
  inLargeType({ view }, choice) {
    const layout = `${view.round} ${choice.colour}`;
    const firstOpen = choice.colour === "blue" ? -1 : choice.layout.findIndex((chips) => !chips.length);
    if (this.asked.layout !== layout) this.asked = { layout, at: firstOpen < 0 ? view.objects.length : firstOpen };
    return oneByOne(view, choice, this.asked.at, (at) => {
      this.asked = { layout, at };
      this.host.redraw();
      document.querySelector(".scrolls")?.scrollTo(0, 0);
      /** @type {HTMLElement | null} */ (document.querySelector(".asked-about"))?.focus();
    });
  }

  /** @type {(state: GameState) => Child} */
  cards(state) {
    const { view } = state;
    const { legal } = view;
    const colour = this.laying(state);
    const people = once(view, "persons", () => persons(view));
    if (legal?.turns) return this.paper.question(view);
    if (!colour && legal?.moves.includes("clue_on_paper")) return [people, letteredObjects(view)];
    if (!legal || !colour) return [people, objectRows(view, this.peeking)];
    /** @type {Choice} */
    const choice = {
      layout: this.layout(state, legal),
      colour,
      masked: colour === "red" && tabMemory.get(hiddenKey(state), false),
      give: (...given) => this.give(state, legal, ...given),
    };
    return prefs.get("large") ? this.inLargeType(state, choice) : [people, chooser(view, choice)];
  }

  /** @type {(state: GameState, show: Show) => Child} */
  draw(state, { scene, news }) {
    const { view, you } = state;
    const { legal } = view;
    const colour = this.laying(state);
    const [title, buttons] = legal && !scene ? this.task(state, legal) : [headline(state), null];
    const aside = colour === "hunch" && view.phase === "clue" ? headline(state) : news;
    const isMine = !scene && state.waiting.includes(you ?? -1);
    return h(
      ".play",
      { class: { staged: scene } },
      promptBar({ title, aside: !scene && aside, isMine, isAnnounced: true }, !scene && this.sideButton(state)),
      h(".middle", null, h(".scrolls", { tabindex: 0, class: { behind: scene } }, this.cards(state)), scene),
      h(
        ".dock.stack",
        null,
        this.suggestion(state),
        !!view.readers?.length && h("p.small.readers", null, readersText(view.readers)),
        h(
          ".row.tally",
          null,
          once(view, "standing", () => standing(view)),
          view.phase === "guess" && agreements(state),
        ),
        buttons && h(".row", null, buttons),
      ),
    );
  }
}
