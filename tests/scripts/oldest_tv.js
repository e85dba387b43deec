/**
 * What the oldest TV lacks, by MDN's data, for the linters. Their own data know no `aspect-ratio`, and no method of an
 * element. The default export is a rule for stylelint.
 */

import { createRequire } from "node:module";
import stylelint from "stylelint";

const require = createRequire(import.meta.url);
// It comes with eslint-plugin-compat.
const { api, css, javascript } = require("@mdn/browser-compat-data");
const { browserslist } = require("../../package.json");

const CHROMIUM = Number(browserslist.find((each) => each.startsWith("chrome ")).split(" ")[1]);
export const TOO_NEW = `Chromium ${CHROMIUM}, in a TV from 2022, lacks it.`;

const isPlain = ({ prefix, alternative_name, flags }) => !prefix && !alternative_name && !flags;
const isInTime = ({ version_added }) => parseInt(String(version_added).replace("≤", "")) <= CHROMIUM;

/** A feature that MDN does not know is none of a browser's. */
function isLacking(feature) {
  const support = feature?.__compat?.support.chrome;
  return !!support && ![support].flat().filter(isPlain).some(isInTime);
}

const members = [api, javascript.builtins]
  .flatMap(Object.values)
  .flatMap(Object.entries)
  .map(([name, feature]) => [name.replace(/_static$/, ""), feature]);
const oldMembers = new Set(members.filter(([, feature]) => !isLacking(feature)).map(([name]) => name));

/** A linter knows no types, so these are the names that nothing at all had in that browser. */
export const newMembers = [...new Set(members.map(([name]) => name))].filter((name) => !oldMembers.has(name));

export const isNewGlobal = (name) => isLacking(api[name] ?? api.Window[name] ?? javascript.builtins[name]);

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** MDN files some functions and units under the type of their value. */
const valueTypes = Object.assign({}, ...Object.values(css.types), css.types);

function* featuresOf(node) {
  if (node.type === "decl") {
    const property = css.properties[node.prop];
    yield [node.prop, property];
    for (const word of node.value.split(/[\s,]+/)) yield [`${node.prop}: ${word}`, property?.[word]];
    for (const name of matches(node.value, /([\w-]+)\(/g)) yield [`${name}()`, valueTypes[name]];
    for (const unit of matches(node.value, /\d([a-z]+)\b/g)) yield [unit, css.types.length[unit]];
  } else if (node.type === "rule") {
    for (const name of matches(node.selector, /:([\w-]+)/g)) yield [`:${name}`, css.selectors[name]];
    for (const inside of matches(node.selector, /:not\(([^)]*)\)/g)) {
      const isSimple = /^([.#:]?[\w-]+|\[[^\]]*\])$/.test(inside);
      if (!isSimple) yield [`:not(${inside})`, css.selectors.not.selector_list];
    }
  } else if (node.type === "atrule") {
    const rule = css["at-rules"][node.name];
    yield [`@${node.name}`, rule];
    for (const name of matches(node.params, /\(([\w-]+)/g)) yield [name, rule?.[name]];
  }
}

const ruleName = "tablehub/oldest-tv";

export default stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walk((node) => {
    for (const [name, feature] of featuresOf(node)) {
      if (isLacking(feature)) stylelint.utils.report({ ruleName, result, node, message: `${name}: ${TOO_NEW}` });
    }
  });
});
