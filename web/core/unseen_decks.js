/** Telling a phone that there are decks that it can't open, and who can let it in. */

import { h } from "./dom.js";
import { t } from "./words.js";

export const unseenDecks = () =>
  h(
    "p.small.unseen-decks",
    null,
    t(
      "The hub has decks that this phone can't open. If one is yours, ask its maker for the link. The hub's owner sees every deck after signing in at /owner.",
    ),
  );
