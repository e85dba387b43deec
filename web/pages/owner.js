/** The owner's page: all that would otherwise need a keyboard on the box. */

import { tellTheTime } from "../core/api.js";
import { boot, sleep } from "../core/boot.js";
import { damageNotice } from "../core/damage.js";
import { h, mount } from "../core/dom.js";
import { plainPage } from "../core/ui.js";
import { loadWords, t } from "../core/words.js";
import { backupSection } from "../owner/backups.js";
import { box, refresh, tell } from "../owner/box.js";
import { door, passphraseSection, signOutButton } from "../owner/door.js";
import { doctorSection, powerButtons, wifiSection } from "../owner/machine.js";
import { decksSection, historySection, placesSection, tablesSection } from "../owner/room.js";

function page() {
  const { now, isOut, silence, news } = box;
  const problem = now?.network?.problem;
  return plainPage(
    t("The owner's page"),
    h(
      ".stack.told",
      { role: "status" },
      news && h("p.notice", null, news),
      silence && !news && h("p.problem", null, silence),
      [problem, boot.problem].map((text) => text && h("p.problem", null, text)),
      now && damageNotice(now.damage),
    ),
    isOut && door(),
    now && [
      now.network && wifiSection(now.network),
      [tablesSection, placesSection, decksSection, historySection, backupSection, doctorSection].map((part) =>
        part(now),
      ),
      passphraseSection(),
      h(".row", null, powerButtons(now)),
      signOutButton(),
    ],
  );
}

/** What was announced is over once the box is back from a restart, or from a change of network. */
async function follow() {
  for (;;) {
    const before = box.now;
    if (!document.hidden) await refresh();
    const [was, is] = [before?.network, box.now?.network];
    const hasSettled = is && was && is.state !== was.state && ["wifi", "hotspot"].includes(is.state);
    const hasFailed = is?.problem && !was?.problem;
    if (box.news && (hasSettled || hasFailed || (before && box.now && before.run !== box.now.run))) tell("");
    await sleep(2000);
  }
}

loadWords("core", "owner").then(() => {
  document.title = t("The owner's page");
  // A refused download lands here too.
  history.replaceState(null, "", `/owner${location.search}`);
  mount(page);
  tellTheTime();
  follow();
});
