/** A card's face, a game's own or home-made. A game draws its kinds in its `cards.js`, or gets the plain face. */

/** @import { Child } from "./dom.js" */
/** @import { Card } from "./types.js" */
import { boot, folderOf, gameById, loadStyle, lookOf } from "./boot.js";
import { h } from "./dom.js";
import { onForget } from "./forget.js";
import { load } from "./later.js";
import { noteUrl } from "./note.js";
import "./pictures.js";

const LONGEST_NAME = 48;
/** @type {Record<string, ((card: Card) => Child) | undefined>} */
const faces = {};

/** @param {string} game */
export async function loadFaces(game) {
  const folder = folderOf(lookOf(game));
  const [, own] = await Promise.all([
    loadStyle("core/card.css"),
    load(`${folder}/cards.js`, `${folder}/cards.css`).catch(console.error),
  ]);
  for (const kind of gameById(game).kinds) faces[kind] ??= own?.face;
}

/** @param {Card} card */
export const face = (card) => (faces[card.kind] ?? plainFace)(card);

/** @param {Card} card */
export const fullText = (card) => (card.detail ? `${card.text} – ${card.detail}` : card.text);

/**
 * What a sentence calls a card. A home-made one may have a whole story for a title, which its face has in full.
 * @param {Card} card
 */
export function nameOf({ text }) {
  const letters = [...text];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 8).join("")}…` : text;
}

/** @param {Card} card */
export const isWordy = (card) => fullText(card).length > 90;

/**
 * A card's value or instruction, in the words that its game has for it.
 * @type {(card: Card, column: "value" | "instruction") => string}
 */
export function markText(card, column) {
  const marks = boot.kinds[card.kind]?.fields.find((field) => field.column === column)?.marks;
  return marks?.find(([value]) => value === card[column])?.[1] ?? String(card[column] ?? "");
}

/** @type {(name: string, photos?: string) => string} Of a picture's name, as the hub stores it. */
export const pictureUrl = (name, photos = "/photos") => `${name.endsWith(".svg") ? "/art" : photos}/${name}`;

/**
 * With no picture, the words are one.
 * @param {Card} card
 * @param {boolean} [isBeingDealt] A guest's drawing is then drawn again, stroke by stroke.
 */
export function picture({ kind, text, picture: address, alt = "" }, isBeingDealt = false) {
  if (!address) return h(`img.picture.note.of-${kind}`, { src: noteUrl(text), alt: "" });
  const isDrawn = isBeingDealt && address.endsWith(".ink") && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  return h(`img.picture.of-${kind}`, { key: address, src: isDrawn ? `${address}?dealt` : address, alt });
}

/** @type {Map<string, HTMLImageElement>} Held, so that the browser keeps each one ready. */
const fetchedAhead = new Map();
onForget.push(() => fetchedAhead.clear());

/**
 * One at a time, since reading a drawing takes a slow phone several frames.
 * @param {Card[]} cards
 */
export async function fetchPictures(cards) {
  for (const { picture: src } of cards) {
    if (!src || fetchedAhead.has(src)) continue;
    const image = Object.assign(new Image(), { src });
    fetchedAhead.set(src, image);
    await image.decode().catch(() => fetchedAhead.delete(src));
  }
}

/** @param {Card} card */
export function plainFace(card) {
  const marks = [markText(card, "value"), markText(card, "instruction")].filter(Boolean).join(" · ");
  return h(
    `span.card.${card.kind}`,
    { class: { wordy: isWordy(card) } },
    marks && h("b.marks", null, marks),
    picture(card),
    h("span.words", null, h("strong", null, card.text), card.detail && h("span", null, card.detail)),
  );
}
