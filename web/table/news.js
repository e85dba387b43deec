/** What has happened to a seat or a vote, until it has been read. */

import { noticeText } from "../core/comings_and_goings.js";
import { redraw } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";
import { notice, told } from "./notices.js";
import { phone } from "./phone.js";

const VOTE_NEWS_REVS = 2;

/** A change of phone stays until it has been read. So does the end of a vote, for whoever asked. For the others it goes as the game moves on. */
export function news() {
  const { rev: now, table } = phone.now;
  const isNew = (/** @type {{ rev: number }} */ { rev }) => rev > (told.get() ?? 0);
  const lost = phone.info.lost.filter(isNew);
  const known = [...lost, ...table.seats.filter(({ id }) => phone.info.mine.includes(id))].map(({ name }) => name);
  const texts = [
    ...lost.map(({ name }) => t("{name}'s seat has moved from this phone to another.", { name })),
    ...table.notices
      .filter(isNew)
      .filter(({ rev, asker, name }) =>
        asker ? phone.info.mine.includes(asker) || now - rev < VOTE_NEWS_REVS : !known.includes(name),
      )
      .map(noticeText),
  ];
  const dismiss = () => {
    told.set(Math.max(now, phone.info.rev));
    redraw();
  };
  return texts.length > 0 && notice("news", [...new Set(texts)].join(" "), button("read", t("OK"), dismiss));
}
