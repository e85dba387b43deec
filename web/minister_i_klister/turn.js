/** A player's taps, as they add up to a move. A finished move waits a moment, so that a slip can be undone. */

/** @import { Host } from "../core/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Move, View } from "./types.js" */
import { prefs } from "../core/boot.js";
import { paced } from "../core/cues.js";
import { moveOf, nextNeed } from "./draft.js";

export const GRACE = 2000;

export class Turn {
  /** @param {Host<Move>} host */
  constructor(host) {
    this.host = host;
    /** @type {Draft[]} Each step so far, to back out through. */
    this.drafts = [{}];
    /** @type {(() => void) | null} Ends the wait of a finished move, without sending it. */
    this.stopWaiting = null;
    this.isSent = false;
  }

  get draft() {
    return this.drafts[this.drafts.length - 1];
  }

  /** @param {Draft[]} drafts */
  goTo(drafts) {
    this.stopWaiting?.();
    this.drafts = drafts;
    this.isSent = false;
  }

  /** @type {(view: View, choice: Draft) => void} */
  choose(view, choice) {
    this.goTo([...this.drafts, { ...this.draft, ...choice }]);
    if (nextNeed(view, this.draft) || prefs.get("confirm", false)) return;
    // A phone that is locked at once must not leave the table waiting.
    const send = () => this.send(view);
    const timer = setTimeout(send, paced(GRACE));
    document.addEventListener("visibilitychange", send);
    this.stopWaiting = () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", send);
      this.stopWaiting = null;
    };
  }

  /** @type {(view: View, choice: Draft) => void} In place of what the last step chose. */
  amend(view, choice) {
    const amended = { ...this.draft, ...choice };
    this.back();
    this.choose(view, amended);
  }

  back() {
    this.goTo(this.drafts.slice(0, Math.max(1, this.drafts.length - 1)));
  }

  /** @param {View} view */
  async send(view) {
    const { drafts } = this;
    this.stopWaiting?.();
    if (this.isSent) return;
    this.isSent = true;
    this.host.redraw();
    if (!(await this.host.move(moveOf(view, this.draft))) && this.drafts === drafts) this.back();
    this.host.redraw();
  }
}
