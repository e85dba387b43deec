/** Minister i klister on a phone: one board at a time, and a turn that leads step by step. */

/** @import { Child } from "../core/dom.js" */
/** @import { Host } from "../core/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Show } from "./show.js" */
/** @import { GameState, Move, View } from "./types.js" */
import { tabMemory } from "../core/boot.js";
import { h } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { backLabel, minister, playerTag } from "./board.js";
import { face } from "./cards.js";
import { Claims } from "./claims.js";
import { actionOf, moveOf, nextNeed, offerOf } from "./draft.js";
import { handCard } from "./hand.js";
import { counties, countyName, map, mapText } from "./map.js";
import { phaseText } from "./news.js";
import { opening } from "./opening.js";
import { actionTexts, question, summary } from "./prompts.js";
import { marker } from "./symbols.js";
import { owner, postsOf, range } from "./view.js";

export class Phone {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    /** @type {number | "map"} */
    this.board = 0;
    /** @type {Draft[]} Each step so far, to back out through. */
    this.drafts = [{}];
    /** @type {number | null} The card that is being read, outside a turn. */
    this.reading = null;
    this.coverKey = "";
    this.claims = new Claims();
    this.touchedAt = [0, 0];
  }

  /** @returns {boolean} */
  get covered() {
    return tabMemory.get(this.coverKey, false);
  }

  set covered(on) {
    tabMemory.set(this.coverKey, on);
  }

  get draft() {
    return this.drafts[this.drafts.length - 1];
  }

  /**
   * Begin afresh after a move, on the board where the next choice lies.
   * @param {GameState} state
   */
  reset({ view, you, waiting }) {
    this.drafts = [view.due.length === 1 ? { post: view.due[0] } : {}];
    this.reading = null;
    if (you === null || !waiting.includes(you)) return;
    if (view.phase === "tip")
      this.board = this.board === you || this.board === "map" ? (you + 1) % view.governors.length : this.board;
    else this.board = view.phase === "firing" ? "map" : view.focus === null ? you : owner(view.focus);
  }

  /** @type {(changes: Partial<Phone>) => void} */
  set(changes) {
    Object.assign(this, changes);
    this.host.redraw();
    document.querySelector(".fan, .claims")?.scrollIntoView({ block: "nearest" });
  }

  /** @type {(choice: Draft, board?: number | "map") => () => void} */
  choose(choice, board = this.board) {
    return () => this.set({ drafts: [...this.drafts, { ...this.draft, ...choice }], board });
  }

  /** @type {(view: View, post: number, need: "place" | "to_place", count: number) => Child} */
  fan(view, post, need, count) {
    const size = view.pile_sizes[post];
    const between = count > size;
    const places = range(count).map((place) => {
      const back = backLabel(view.marks?.[post][place], place);
      const pick = this.choose({ [need]: place });
      if (!between)
        return button("place.back", back, pick, {
          key: place,
          "aria-label": view.marks?.[post][place] ? null : t("Card {place}", { place: place + 1 }),
        });
      const gap = button("place.gap", "+", pick, {
        key: place,
        "aria-label": t("Put it in place {place}", { place: place + 1 }),
      });
      return [gap, place < size && h("span.back", { key: `back ${place}` }, back)];
    });
    return h(".fan", null, places);
  }

  /** @type {(state: GameState, seat: number, need: keyof Draft | undefined, show: Show) => Child} */
  cabinet(state, seat, need, show) {
    const { view } = state;
    const { draft } = this;
    const offer = offerOf(view, draft);
    const legal = need === "post" ? offer?.posts : need === "to" ? offer?.to.filter((to) => to !== draft.post) : [];
    const rows = postsOf(seat).map((post) => {
      const chosen = !show.view && (post === draft.post || post === draft.to);
      const props = { class: { chosen: chosen || show.spot?.posts.includes(post) }, "data-post": post };
      const inside = minister(state, post, show.spot);
      return h(
        "li",
        { key: post },
        need && legal?.includes(post)
          ? button("post.post", inside, this.choose({ [need]: post }), props)
          : h(".post", props, inside),
        need === "place" && post === draft.post && offer && this.fan(view, post, need, offer.places[post]),
        need === "to_place" && post === draft.to && offer && this.fan(view, post, need, offer.to_places[post]),
      );
    });
    return h("ol.cabinet", { key: seat }, rows);
  }

  /** @type {(view: View, choosing: boolean, you: number | null) => Child} */
  counties(view, choosing, you) {
    const free = counties.filter(({ code }) => offerOf(view, this.draft)?.counties.includes(code));
    const list = choosing
      ? h(
          ".row.counties",
          null,
          free.map(({ code, name }) =>
            button("county", name, this.choose({ county: code }, view.to_lay ? (you ?? 0) : "map"), { key: code }),
          ),
        )
      : h(
          "ul.stack.small",
          null,
          view.map.map(({ county, seat, minister }) =>
            h("li", null, marker(seat), ` ${countyName(county)}: ${minister.text}`),
          ),
        );
    return h(
      ".atlas",
      { class: { choosing } },
      map(view, this.draft.county),
      h(".grow.stack", null, h("b", null, mapText(view)), list),
    );
  }

  /** @type {(state: GameState, need: keyof Draft | undefined, show: Show) => Child} */
  boards(state, need, show) {
    const { view, you } = state;
    /** @type {(number | "map")[]} */
    const boards = [...range(view.governors.length), "map"];
    const tabs = boards.map((board) =>
      button(
        "board.tab",
        board === "map"
          ? [h("b", null, t("Sweden")), h("span.tally", null, `${view.map.length}/${view.counties}`)]
          : playerTag(state, board),
        () => this.set({ board }),
        {
          key: board,
          "data-seat": board,
          "aria-pressed": board === this.board,
          class: { own: board === you },
        },
      ),
    );
    /** @param {TouchEvent} event */
    const finger = ({ changedTouches: [touch] }) => [touch.clientX, touch.clientY];
    /** @param {TouchEvent} event */
    const ontouchend = (event) => {
      const [dx, dy] = finger(event).map((at, axis) => at - this.touchedAt[axis]);
      const next = boards[boards.indexOf(this.board) - Math.sign(dx)];
      if (Math.abs(dx) > 60 + Math.abs(dy) && next !== undefined) this.set({ board: next });
    };
    const whose =
      this.board === "map"
        ? null
        : this.board === you
          ? t("Your ministers")
          : t("Ministers of {name}", { name: state.table.seats[this.board].name });
    return [
      h(".tabs", { role: "group", "aria-label": t("Boards") }, tabs),
      h(
        "div",
        { ontouchstart: (/** @type {TouchEvent} */ event) => (this.touchedAt = finger(event)), ontouchend },
        whose && h("h3.whose", null, whose),
        this.board === "map"
          ? this.counties(view, need === "county", you)
          : this.cabinet(state, this.board, need, show),
      ),
    ];
  }

  /** @type {(view: View, you: number) => Child} */
  actions(view, you) {
    const rival = (you + 1) % view.governors.length;
    const card = view.hand?.[this.draft.card ?? 0];
    return /** @type {const} */ (["plant", "swap", "use"]).map((type) => {
      const draft = { ...this.draft, type };
      const why = !offerOf(view, draft) && t("No pile has a card for that.");
      const board = type === "swap" || (type === "plant" && Number(card?.value) >= 0) ? you : rival;
      return button(`${type}.main.action`, actionTexts()[actionOf(view, draft)], this.choose({ type }, board), { why });
    });
  }

  /** @type {(view: View, need: keyof Draft | undefined) => Child} */
  hand(view, need) {
    const { card, first, second } = this.draft;
    const cards = view.hand?.map((held, at) => {
      const tap = () => {
        if (need === "card" || need === "type") this.set({ drafts: [{}, { card: at }] });
        else if ((need === "first" || need === "second") && at !== first) this.choose({ [need]: at })();
        else this.set({ reading: this.reading === at ? null : at });
      };
      return handCard(held, at, tap, { "aria-pressed": [card, first, second, this.reading].includes(at) });
    });
    return h(".hand", { role: "group", "aria-label": t("Your hand") }, cards);
  }

  /** @type {(state: GameState, show: Show) => Child} */
  draw(state, show) {
    const { view, you, table } = state;
    const { draft } = this;
    const active = you !== null && state.waiting.includes(you) && !show.view;
    const cover = button("cover", this.covered ? t("Show hand") : t("Cover"), () =>
      this.set({ covered: !this.covered }),
    );
    const offer = offerOf(view, draft);
    if (active && offer?.type === "lay") return opening(state, offer, this.host, cover, this.covered);
    const need = active ? nextNeed(view, draft) : undefined;
    const held = view.hand?.[(need === "type" ? draft.card : this.reading) ?? -1];
    const confirm = () => this.host.move(moveOf(view, draft));
    const back = () =>
      this.set({
        drafts: this.drafts.slice(0, -1),
        board: draft.county && this.drafts.length === 2 ? "map" : this.board,
      });
    const shown = this.covered ? { ...state, view: { ...view, marks: null } } : state;
    /** @type {Child} */
    let middle = this.boards(shown, need, show);
    if (need === "claim" && view.hand && !this.covered)
      middle = this.claims.draw(table.code, view.hand[draft.card ?? 0], (claim) => this.choose({ claim })());
    if (active && view.checking && !this.covered)
      middle = h(
        "ol.checked",
        null,
        view.checking.map((card, at) => h("li", null, h("b.back", null, at + 1), face(card))),
      );
    return [
      h(
        ".prompt",
        { class: { mine: active }, "data-need": active ? (need ?? "confirm") : null },
        h(
          "h2",
          { tabindex: -1, "data-focus": true, "aria-live": show.view ? null : "polite" },
          active ? question(view, draft) : show.place || phaseText(state),
        ),
        h("p", null, (active && !this.covered && summary(view, draft)) || show.news),
      ),
      middle,
      show.overlay(),
      you !== null &&
        h(
          ".dock.stack",
          null,
          held && !this.covered && h(".reading", null, face(held)),
          need === "type" && !this.covered && h(".row", null, this.actions(view, you)),
          !this.covered && need !== "claim" && this.hand(view, need),
          h(
            ".row",
            null,
            cover,
            active && this.drafts.length > 1 && button("back", t("Back"), back),
            active &&
              !need &&
              button("confirm.main.grow", view.phase === "check" ? t("Put them back") : t("Confirm"), confirm),
          ),
        ),
    ];
  }
}
