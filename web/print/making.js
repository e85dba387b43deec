/** One print job after another, of which only the latest counts. */

/** @import { Answer } from "../core/api.js" */
import { api } from "../core/api.js";
import { sleep } from "../core/boot.js";
import { redraw } from "../core/dom.js";

export class Making {
  constructor() {
    this.id = "";
    /** @type {Answer} */
    this.state = { status: "empty" };
    this.attempt = 0;
  }

  /** @param {string} status What is on show until another job begins. */
  giveUp(status) {
    this.attempt += 1;
    this.state = { status };
    redraw();
  }

  /** @type {(wish: () => object, pause?: number) => Promise<boolean>} Whether it is done, and still the latest. */
  async make(wish, pause = 0) {
    this.giveUp("queued");
    const mine = this.attempt;
    await sleep(pause);
    if (mine !== this.attempt) return false;
    if (this.id) await api("DELETE", `prints/${this.id}`);
    let answer = await api("POST", "prints", wish());
    const { id } = answer;
    if (mine !== this.attempt) {
      if (id) api("DELETE", `prints/${id}`);
      return false;
    }
    this.id = id;
    while (!answer.error && answer.status !== "done" && answer.status !== "failed") {
      await sleep(250);
      answer = await api("GET", `prints/${id}`);
      if (mine !== this.attempt) return false;
      this.state = answer;
      redraw();
    }
    if (answer.error) this.state = { status: "failed", ...answer.error };
    redraw();
    return answer.status === "done";
  }

  /** Whether the finished file's deck has changed, or the hub has lost the file. */
  async isOutdated() {
    const mine = this.attempt;
    if (this.state.status !== "done") return false;
    const { is_old: isOld, error } = await api("GET", `prints/${this.id}`);
    return mine === this.attempt && (isOld || error?.code === "not_found");
  }

  /** @param {number} number */
  picture(number) {
    return `/api/prints/${this.id}/${number}.png`;
  }
}
