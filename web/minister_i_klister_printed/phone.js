/** Any phone at a table with printed cards: it enters a shown card, a county or a tip, for whoever's turn it is. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { Show } from "../minister_i_klister/show.js" */
/** @import { GameState, Move, Offer, View } from "./types.js" */
import { agreesTo } from "../core/ask.js";
import { boot, prefs } from "../core/boot.js";
import { nameOf } from "../core/card.js";
import { h, once } from "../core/dom.js";
import { promptBar } from "../core/show/prompt.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { pile } from "../minister_i_klister/board.js";
import { cabinet, cabinets, closeUp } from "../minister_i_klister/cabinets.js";
import { valueBadge, valueText } from "../minister_i_klister/cards.js";
import { countyOf, isLastCounty } from "../minister_i_klister/map.js";
import { atlas, countyChoice, sceneOf } from "../minister_i_klister/phone_parts.js";
import { numberOnTheStrip } from "../minister_i_klister/posts.js";
import { phaseText } from "../minister_i_klister/words.js";
import { keypad, wholeNumber } from "./keypad.js";

/** @typedef {{ title: string, aside: string, middle: Child, dock?: Child }} Step */

export const settingUp = () =>
  t("First take the strip in your colour, and 15 rumours. Lay two face down under each number, and keep five.");

/** @param {GameState} state */
const moverOf = ({ table, view }) => table.seats[view.turn];

export class Phone {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    this.typed = "";
    /** @type {string | null} A whole number, while several ministers could have shown it. */
    this.number = null;
    this.showsAllCounties = false;
    this.resets = 0;
  }

  reset() {
    this.resets += 1;
    this.typed = "";
    this.number = null;
    this.showsAllCounties = false;
  }

  /** @type {(move: Move, what: string, warning?: string | false) => Promise<void>} With a `warning`, it always asks first. */
  async send(move, what, warning) {
    const { resets } = this;
    const question = warning || (prefs.get("confirm") && t("Enter {what}?", { what }));
    const isMeant = !question || (await agreesTo(question));
    // Another phone has entered something meanwhile.
    if (resets !== this.resets) return toast(t("The table changed just before your tap. Have a look, and try again."));
    if (isMeant && (await this.host.move(move))) return;
    this.reset();
    this.host.redraw();
  }

  /** @type {(view: View, typed: string) => void} */
  type(view, typed) {
    const number = wholeNumber(view.series, typed);
    this.typed = typed;
    this.number = null;
    if (number) this.enter(view, number);
    else this.host.redraw();
  }

  /** @type {(view: View, number: string) => void} */
  enter({ due }, number) {
    if (due.length === 1) this.send({ type: "show", post: due[0], number }, number);
    else this.number = number;
    this.host.redraw();
  }

  /** @type {(post: number) => Child} */
  answers(post) {
    const { number } = this;
    if (number) {
      const send = () => this.send({ type: "show", post, number }, number);
      return h(".fan", null, button("from-here.main.grow", t("{number} is from here", { number }), send));
    }
    const marks = boot.kinds.rumour?.fields.find(({ column }) => column === "value")?.marks ?? [];
    const values = marks.map(([value]) => {
      const card = { id: "", kind: "rumour", text: "", value };
      return button("value", valueBadge(card), () => this.send({ type: "show", post, value }, valueText(card)), {
        key: value,
        "data-value": value,
      });
    });
    return h(".fan", null, values);
  }

  /** @type {(state: GameState) => Omit<Step, "aside">} */
  press(state) {
    const { view } = state;
    const values = { name: moverOf(state).name, number: numberOnTheStrip(view.due[0]) };
    const title = this.number
      ? t("Which pile was it from?")
      : view.due.length === 1
        ? t("{name}: turn a card of pile {number}, and tap its value", values)
        : t("{name}: choose a pile, turn a card, and tap its value", values);
    const due = view.due.map((post) => closeUp(state, post, [pile(view, post, []), this.answers(post)]));
    const dock = keypad(
      view.series,
      this.typed,
      (typed) => this.type(view, typed),
      (number) => this.enter(view, number),
    );
    return { title, middle: h(".scrolls.entering", null, due, cabinet(state, view.turn, [])), dock };
  }

  /** @type {(state: GameState, offer: Offer) => Step} */
  firing(state, { counties }) {
    const { view } = state;
    const post = view.focus ?? 0;
    const showAll = () => {
      this.showsAllCounties = true;
      this.host.redraw();
    };
    const values = {
      name: moverOf(state).name,
      number: numberOnTheStrip(post),
      minister: nameOf(view.ministers[post]),
    };
    /** @param {string} county */
    const choose = (county) => {
      const { name } = countyOf(county);
      const warning = t("Send {minister} to {county}? That ends the game, and can't be undone.", {
        ...values,
        county: name,
      });
      return this.send({ type: "appoint", county }, name, isLastCounty(view) && warning);
    };
    return {
      title: t("{minister} is fired! Which county gets them?", values),
      aside: isLastCounty(view)
        ? t("This county ends the game. If a card was entered wrongly, undo it now.")
        : t("{name}: put pile {number} under the deck, lay two cards there, and draw up to five.", values),
      middle: countyChoice(state, {
        free: counties,
        choose,
        showAll: this.showsAllCounties ? null : showAll,
      }),
    };
  }

  /** @type {(state: GameState, posts?: number[]) => Child} With `posts`, one of them can be tipped. */
  boards(state, posts) {
    const barred = state.view.steps.flatMap((_, post) => (posts?.includes(post) ? [] : [post]));
    /** @param {number} post */
    const tap = (post) =>
      barred.includes(post)
        ? toast(t("Point at another player's minister."))
        : this.send({ type: "tip", post }, nameOf(state.view.ministers[post]));
    const benches = cabinets(state, [], posts && { barred, tap });
    return h(
      ".scrolls.boards",
      { tabindex: posts ? null : 0 },
      benches,
      once(state.view, "atlas", () => atlas(state)),
    );
  }

  /** @type {(state: GameState, show: Show) => Step} */
  step(state, { beat, now, news }) {
    const [offer] = state.view.legal ?? [];
    if (beat) return { title: phaseText(state), aside: "", middle: sceneOf({ ...(now ?? state), you: null }, beat) };
    if (!offer || now) return { title: phaseText(state), aside: news, middle: this.boards(state) };
    if (offer.type === "appoint") return this.firing(state, offer);
    if (offer.type === "show") {
      const isSpreading = state.view.scandal?.cards_due === 0;
      return { ...this.press(state), aside: isSpreading ? `${t("The scandal spreads!")} ${news}` : news };
    }
    const title = t("{name}: play two cards and draw. Then tap a rival's minister.", moverOf(state));
    const middle = this.boards(state, offer.posts);
    return state.view.turns === 1 ? { title: settingUp(), aside: title, middle } : { title, aside: news, middle };
  }

  /** @type {(state: GameState, show: Show) => Child} The phone is everyone's, so no minister is marked as its own. */
  draw(state, show) {
    const { title, aside, middle, dock } = this.step({ ...state, you: null }, show);
    const need = show.now ? null : state.view.legal?.[0]?.type;
    return h(
      ".play.printed",
      { class: { staged: show.beat } },
      promptBar({ title, aside, need, isMine: !!need, isAnnounced: !!need, isLong: aside.length > 60 }, null),
      h(".middle", { class: { aiming: need === "tip" } }, middle),
      dock && h(".dock.stack", null, dock),
    );
  }
}
