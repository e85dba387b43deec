/** Minister i klister with printed cards, as the pages see it. */

/** @import { Host, Screens } from "../core/types.js" */
/** @import { Move } from "./types.js" */
import { loadStyle } from "../core/boot.js";
import { Show } from "../minister_i_klister/show.js";
import { followTheNews, forEveryone, loadTheStage } from "../minister_i_klister/stage.js";
import { Phone, settingUp } from "./phone.js";

/** @type {(host: Host<Move>) => Promise<Screens>} A phone that was put away has missed nothing secret, so it skips ahead. */
export async function create(host) {
  await loadTheStage();
  await loadStyle("minister_i_klister_printed/entries.css");
  const phone = new Phone(host);
  const show = new Show(host, () => false);
  return {
    ...forEveryone(host, show),
    async arrive(state, before) {
      if (followTheNews(show, state, before)) phone.reset();
      await show.play(state, before);
      if (state.view.turns === 1) show.news = settingUp();
    },
    phone: (state) => phone.draw(state, show),
    hint: () => null,
  };
}
