/** For a finale. */

import { h } from "../dom.js";

export const confetti = () =>
  h(
    ".confetti",
    { "aria-hidden": true },
    Array.from({ length: 24 }, (_, n) => h("i", { vars: { across: (n * 37) % 100, late: (n * 7) % 12, hue: n * 47 } })),
  );
