import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { isNewGlobal, newMembers, TOO_NEW } from "./tests/scripts/oldest_tv.js";

const needsHttps = ["randomUUID", "subtle", "clipboard", "wakeLock", "serviceWorker"];
const makesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
// The browsers have taken these names since, and the scripts use them for methods of their own.
const ours = ["adopt", "draw", "drop", "hand", "layout", "move"];
const newMethods = newMembers.filter((name) => !ours.includes(name));

export default [
  { ignores: [".venv", "build", "**/node_modules"] },
  js.configs.recommended,
  { files: ["tests/bench/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/scripts/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/**/*.js", "tests/example_game/**/*.js"],
    plugins: { compat },
    // Safari 15 and Chromium 85 have all of ES2021, but only parts of ES2022.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      // iOS shows none of them after going back: use core/ask.js.
      "no-alert": "error",
      "no-restricted-globals": [
        "error",
        ...Object.keys(globals.browser)
          .filter(isNewGlobal)
          .map((name) => ({ name, message: TOO_NEW })),
      ],
      "no-restricted-properties": [
        "error",
        ...needsHttps.map((property) => ({ property, message: "The hub is plain HTTP." })),
        ...makesMarkup.map((property) => ({ property, message: "Players' text must stay text: use h()." })),
        { property: "inert", message: TOO_NEW },
        ...["any", "timeout"].map((property) => ({ object: "AbortSignal", property, message: TOO_NEW })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15 has no lookbehind." },
        { selector: `CallExpression > .callee[property.name=/^(${newMethods.join("|")})$/]`, message: TOO_NEW },
        { selector: "Literal[value='loadingdone']", message: "WebKit never fires it: wait for the font's load()." },
      ],
    },
  },
];
