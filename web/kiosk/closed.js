/** A TV whose table is not in use. It shows no more than a stranger may learn, also where it is signed in as the owner. */

/** @import { Answer } from "../core/api.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { KioskInfo } from "./place.js" */
import { apiUrl } from "../core/api.js";
import { sleep } from "../core/boot.js";
import { damageNotice } from "../core/damage.js";
import { h } from "../core/dom.js";
import { fitted } from "../core/fit.js";
import { listing, t } from "../core/words.js";
import { invitation } from "./invitations.js";

const PATIENCE = 8000;

/**
 * Asks with no cookies, and so is answered as any stranger is.
 * @param {string} code
 * @returns {Promise<{ isClosed: boolean, names: string[] } | null>} Null if the hub does not answer.
 */
export async function askAsAStranger(code) {
  const answering = fetch(apiUrl(`tables/${code}`), { credentials: "omit" }).then((response) => response.json());
  /** @type {Answer | undefined} */
  const answer = await Promise.race([answering, sleep(PATIENCE)]).catch(() => undefined);
  if (!answer) return null;
  const { is_closed: isClosed = false, waits = [] } = answer.error ?? {};
  return { isClosed, names: waits.map(({ name }) => name) };
}

/** @type {(info: KioskInfo, code: string, names: string[]) => Child} */
export const closedScreen = (info, code, names) =>
  h(
    ".waiting.closed",
    null,
    invitation(info, code, t("Only for this table's guests")),
    fitted(
      ".welcome",
      h(
        ".stack",
        null,
        h("h1", null, t("Waiting for the guests")),
        damageNotice(info),
        names.length > 0 && h("h2", null, t("An unfinished game waits for {names}.", { names: listing(names) })),
        h("p", null, t("This screen goes on as soon as one of this table's guests opens it on their phone.")),
      ),
    ),
  );
