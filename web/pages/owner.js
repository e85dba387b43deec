/** The owner's page: all that would otherwise need a keyboard on the box. */

import { tellTheTime } from "../core/api.js";
import { sleep } from "../core/boot.js";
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
      problem && h("p.problem", null, problem),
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

/** What was announced is over once the box is back from a restart, or from a Wi-Fi that would not have it. */
async function follow() {
  for (;;) {
    const before = box.now;
    if (!document.hidden) await refresh();
    const hasFailed = box.now?.network?.problem && !before?.network?.problem;
    if (hasFailed || (before && box.now && before.run !== box.now.run)) tell("");
    await sleep(2000);
  }
}

loadWords("core", "owner").then(() => {
  document.title = t("The owner's page");
  mount(page);
  tellTheTime();
  follow();
});
