import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const needsHttps = ["randomUUID", "subtle", "clipboard", "wakeLock", "serviceWorker"];
const makesMarkup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: [".venv", "build", "**/node_modules"] },
  js.configs.recommended,
  { files: ["tests/bench/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["tests/scripts/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["web/**/*.js", "tests/example_game/**/*.js"],
    plugins: { compat },
    // Safari 15 and Chrome 100 have all of ES2021, but only parts of ES2022.
    languageOptions: { ecmaVersion: 2021, globals: globals.browser },
    rules: {
      "compat/compat": "error",
      "no-restricted-properties": [
        "error",
        ...needsHttps.map((property) => ({ property, message: "The hub is plain HTTP." })),
        ...makesMarkup.map((property) => ({ property, message: "Players' text must stay text: use h()." })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15 has no lookbehind." },
      ],
    },
  },
];
