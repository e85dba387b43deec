/** A claim in writing: a statement from the deck, or typed. */

/** @import { Card } from "../core/types.js" */
/** @import { Draft } from "./draft.js" */
import { api } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { button, form, input } from "../core/ui.js";
import { t } from "../core/words.js";
import { valueBadge } from "./cards.js";

export class Claims {
  constructor() {
    /** @type {Card[] | null} */
    this.statements = null;
    this.offset = Math.floor(Math.random() * 1000);
    this.typed = "";
  }

  /** @param {string} code */
  async load(code) {
    if (this.statements) return;
    this.statements = [];
    this.statements = (await api("GET", `tables/${code}/statements`)).cards ?? null;
    if (this.statements) redraw();
  }

  /** One statement of each value, or those that hold what has been typed. */
  offered() {
    const all = this.statements ?? [];
    const typed = this.typed.trim().toLowerCase();
    if (typed) return all.filter((card) => card.text.toLowerCase().includes(typed)).slice(0, 5);
    return [1, 0, -1, -2, "OUT"].flatMap((value) => {
      const cards = all.filter((card) => card.value === value);
      return cards.length ? [cards[this.offset % cards.length]] : [];
    });
  }

  /** @type {(code: string, truth: Card, choose: (claim: Draft["claim"]) => void) => import("../core/dom.js").Child} */
  draw(code, truth, choose) {
    this.load(code);
    /** @param {Draft["claim"]} claim */
    const pick = (claim) => {
      this.offset += 1;
      choose(claim);
    };
    /** @type {(card: Card, note?: string) => import("../core/dom.js").Child} */
    const quote = (card, note) =>
      button(
        "statement.statement",
        [valueBadge(card), h("span", null, note && h("i", null, `${note} `), card.text)],
        () => pick({ statement: card.id, label: card.text }),
        { key: note ?? card.id },
      );
    /** @param {any} event */
    const oninput = (event) => {
      this.typed = event.target.value;
      redraw();
    };
    const more = () => {
      this.offset += 1;
      redraw();
    };
    return h(
      ".stack.claims.scrolls",
      null,
      // First, so that it is in view, and what it finds is below it.
      form(
        "claim",
        () => this.typed.trim() && pick({ text: this.typed, label: this.typed }),
        h(
          ".row",
          null,
          input("claim", t("Search, or write your own"), { maxlength: 140, value: this.typed, oninput }),
          h("button", null, t("Use this")),
        ),
      ),
      quote(truth, t("The truth:")),
      this.offered().map((card) => card.id !== truth.id && quote(card)),
      button("more.quiet", t("Other statements"), more),
    );
  }
}
