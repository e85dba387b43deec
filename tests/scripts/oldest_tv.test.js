import assert from "node:assert/strict";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";

const eslint = new ESLint();

async function faultsInStyle(code) {
  const { results } = await stylelint.lint({ code, codeFilename: "web/kiosk/page.css" });
  return results[0].warnings.map(({ text }) => text);
}

async function faultsInScript(code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: "web/kiosk/page.js" });
  return messages.map(({ message }) => message);
}

for (const style of [
  "a { inset: 0 }",
  "a { aspect-ratio: 1 }",
  "a { margin-inline: auto }",
  "a { padding-block: 0 }",
  "a { translate: 1px }",
  "a { scale: 2 }",
  "a { rotate: 1deg }",
  "a { accent-color: red }",
  "a { overflow: clip }",
  "a { height: 100dvh }",
  "a { height: 2lh }",
  "a { width: calc(1px * sin(1deg)) }",
  ":is(a, b) { top: 0 }",
  ":where(a) { top: 0 }",
  "a:has(b) { top: 0 }",
  "a:focus-visible { top: 0 }",
  "a:not(.b, .c) { top: 0 }",
  "a:not(.b.c) { top: 0 }",
  "@layer a { a { top: 0 } }",
  "@media (width < 1px) { a { top: 0 } }",
]) {
  test(`the linter refuses the style ${style}`, async () => assert.notDeepEqual(await faultsInStyle(style), []));
}

for (const script of [
  "document.body.replaceChildren();",
  "export const last = (list) => list.at(-1);",
  "export const last = (list) => list.findLast(Boolean);",
  "export const sorted = (list) => list.toSorted();",
  "Object.hasOwn({}, 'a');",
  "structuredClone({});",
  "AbortSignal.timeout(1);",
  "document.body.inert = true;",
  "confirm('a');",
  "await fetch('/');",
  "export class A { static {} }",
  "document.fonts.addEventListener('loadingdone', () => {});",
]) {
  test(`the linter refuses the script ${script}`, async () => assert.notDeepEqual(await faultsInScript(script), []));
}

test("the linters allow what came with Chromium 85 or just before", async () => {
  assert.deepEqual(await faultsInStyle("a:not(.b) { display: flex; gap: min(1px, 1vw); transform: scale(2) }"), []);
  assert.deepEqual(await faultsInScript("document.title ||= document.body?.id.replaceAll('a', 'b');"), []);
});
