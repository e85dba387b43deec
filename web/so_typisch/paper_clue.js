/** A neighbour's taps for a Clue Giver with no phone: that the clue is laid, and what each chip says. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { GameState, Move, View } from "./types.js" */
import { fullText, picture } from "../core/card.js";
import { h } from "../core/dom.js";
import { steadyButton } from "../core/steady.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { ownerPicture } from "./board.js";
import { chipsOnOffer } from "./objects.js";
import { giverName, letterOf, owners } from "./words.js";

export class PaperClue {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    /** @type {{ view: View | null, chips: number[] }} Where an object can have two. */
    this.picked = { view: null, chips: [] };
  }

  /** @param {View} view */
  chipsFor(view) {
    const { view: then, chips } = this.picked;
    return then?.round === view.round && then.revealed.length === view.revealed.length ? chips : [];
  }

  /** @param {number[]} chips */
  async send(chips) {
    await this.host.move({ type: "turn", chips });
    this.picked = { view: null, chips: [] };
  }

  /** @type {(view: View, chip: number) => unknown} */
  tap(view, chip) {
    if (!mayHaveTwo(view)) return this.send([chip]);
    const before = this.chipsFor(view);
    const lifted = before.filter((each) => each !== chip);
    const laid = [...before.slice(-1), chip].sort();
    this.picked = { view, chips: before.includes(chip) ? lifted : laid };
    return this.host.redraw();
  }

  /** @type {(state: GameState) => [string, Child] | null} What is asked, and the button for it. */
  task(state) {
    const { view } = state;
    const { moves = [], turns = [] } = view.legal ?? {};
    const name = giverName(state);
    if (moves.includes("clue_on_paper") && !moves.includes("clue")) {
      const done = () => this.host.move({ type: "clue_on_paper" });
      const title = t("{name} lays red chips or writes a slip. Tap when they are done.", { name });
      return [title, steadyButton("laid.main.grow", t("{name} is done", { name }), done)];
    }
    if (!turns.length) return null;
    const chips = this.chipsFor(view);
    const isWhole = turns.some((each) => each.join() === chips.join());
    const why = !isWhole && (chips.length ? t("This object has two chips. Tap the other.") : t("Tap a number first."));
    const title = t("{name} turns over {letter}. Tap what it says.", { name, letter: letterOf(view.revealed.length) });
    return [title, mayHaveTwo(view) && button("turn.main.grow", t("That is it"), () => this.send(chips), { why })];
  }

  /** @type {(view: View) => Child} The next object, with a button for each chip. */
  question(view) {
    const at = view.revealed.length;
    const card = view.objects[at];
    const left = view.legal?.turns?.flat() ?? [];
    const picked = this.chipsFor(view);
    const answers = chipsOnOffer(view).map((chip) =>
      button(
        "turned.answer",
        [h("b.chip.red", null, chip), ownerPicture(view, chip), h("b", null, owners(view, [chip]))],
        () => this.tap(view, chip),
        {
          key: `${at} ${chip}`,
          class: { red: picked.includes(chip), used: !left.includes(chip) },
          why: !left.includes(chip) && t("Each chip can be used only once."),
          "aria-pressed": mayHaveTwo(view) ? picked.includes(chip) : null,
          "data-turned": chip,
        },
      ),
    );
    const asked = h("h3.asked-about", null, picture(card), h("b", null, `${letterOf(at)}: ${fullText(card)}`));
    return h(".one-by-one.turning", null, asked, answers);
  }
}

/** @param {View} view */
const mayHaveTwo = (view) => !!view.legal?.turns?.some((chips) => chips.length > 1);
