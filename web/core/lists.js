/** Lists of named things, each with a button. */

/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

/** @type {(key: string | number, name: string, note: Child, action: Child) => Child} */
export const listRow = (key, name, note, action) =>
  h("li", { key }, h(".grow", null, h("b", null, name), h("span.small", null, note)), action);

/** @type {(label: string, name: string) => Child} A screen reader hears which row the button is in. */
export const labelFor = (label, name) => [label, h("span.unseen", null, ` ${name}`)];

/** @type {(name: string, title: string, ...content: Child[]) => Child} */
export const fold = (name, title, ...content) =>
  h(`details.${name}`, null, h("summary", null, title), h(".stack", null, content));
