import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { JSDOM } from "jsdom";
import { h, mount, redraw } from "../../web/core/dom.js";

let app;
const show = (...children) => mount(() => children);

beforeEach(() => {
  globalThis.document = new JSDOM('<div id="app"></div>').window.document;
  app = document.getElementById("app");
});

test("text stays text, and only nothing is left out", () => {
  show(h("p", null, "<b>Ada</b>", 0, null, false, undefined, "", [["!"]]));
  assert.equal(app.innerHTML, "<p>&lt;b&gt;Ada&lt;/b&gt;0!</p>");
});

test("classes come from the selector and from flags", () => {
  show(h(".a.b", { class: { on: true, off: false } }));
  assert.equal(app.innerHTML, '<div class="a b on"></div>');
});

test("an attribute or a handler that is no longer given goes away", () => {
  let taps = 0;
  show(h("button", { title: "Go", hidden: true, onclick: () => (taps += 1) }));
  app.firstChild.click();
  show(h("button", { hidden: false, "aria-pressed": false }));
  app.firstChild.click();
  assert.equal(app.innerHTML, '<button aria-pressed="false"></button>');
  assert.equal(taps, 1);
});

test("a CSS variable that is no longer given is cleared", () => {
  const variables = () => ["--x", "--y"].map((name) => app.firstChild.style.getPropertyValue(name));
  show(h("p", { vars: { x: "1", y: "2" } }));
  assert.deepEqual(variables(), ["1", "2"]);
  show(h("p", { vars: { y: "3" } }));
  assert.deepEqual(variables(), ["", "3"]);
  show(h("p"));
  assert.deepEqual(variables(), ["", ""]);
});

test("elements follow their keys when a list changes", () => {
  const list = (...keys) => show(keys.map((key) => h("li", { key }, key)));
  list("a", "b", "c");
  const [a, , c] = app.children;
  list("c", "d", "a");
  assert.equal(app.textContent, "cda");
  assert.ok(app.children[0] === c && app.children[2] === a);
});

test("a redraw keeps the focus and what has been typed", () => {
  const form = (note) => show(note && h("p", null, note), h("input", { value: "" }));
  form();
  const field = app.querySelector("input");
  field.focus();
  field.value = "Half a na";
  form("Bo has joined");
  assert.equal(document.activeElement, field);
  assert.equal(field.value, "Half a na");
});

test("a tick that the page did not take is undone", () => {
  show(h("input", { type: "checkbox", checked: false }));
  app.firstChild.click();
  redraw();
  assert.equal(app.firstChild.checked, false);
});

test("when the focused control goes away, the focus goes to the prompt", () => {
  const prompt = h("h2", { tabindex: -1, "data-focus": true });
  show(prompt, h("button"));
  app.querySelector("button").focus();
  show(prompt);
  assert.equal(document.activeElement.tagName, "H2");
});

test("a drawing's elements are SVG", () => {
  show(h("svg", null, h("path", { d: "M0 0" })));
  assert.equal(app.querySelector("path").namespaceURI, "http://www.w3.org/2000/svg");
});
