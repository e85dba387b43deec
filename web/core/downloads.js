/** What to say beside a download. Chrome warns about one that comes over plain HTTP. */

import { h } from "./dom.js";
import { t } from "./words.js";

export const downloadHint = () =>
  h("p.small.download-hint", null, t("If the browser warns about the download, choose “Keep”."));
