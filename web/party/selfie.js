/** A guest's face: a selfie, or a drawing that they put together. Either reaches the hub as a photo. */

/** @import { Child } from "../core/dom.js" */
/** @import { Guest } from "../core/types.js" */
import { tabMemory } from "../core/boot.js";
import { h, redraw } from "../core/dom.js";
import { sendFile } from "../core/sending.js";
import { button, toast } from "../core/ui.js";
import { t } from "../core/words.js";
import { freshenFaces } from "../table/own_faces.js";
import { code, phone } from "../table/phone.js";

const SIDE = 640;
const BACKGROUNDS = ["#fde3a7", "#bfe6dc", "#fbd0cc", "#cfdcf7", "#e0d2f2", "#d9ecb5", "#ffd9b3"];
const drawingKey = `drawing ${code}`;
/** @type {number | null} The share of a face that has been sent. */
let sent = null;

/** @returns {Record<string, string>} */
const labels = () => ({
  head: t("Hair"),
  hair: t("Hair colour"),
  skin: t("Skin"),
  expression: t("Mood"),
  beard: t("Beard"),
  glasses: t("Glasses"),
  clothes: t("Clothes"),
});

/** @type {(player: number, file: Blob) => Promise<boolean>} */
async function wear(player, file) {
  /** @param {number | null} share */
  const progress = (share) => {
    sent = share;
    redraw();
  };
  if (sent !== null) return false;
  progress(0);
  const { error } = await sendFile(`tables/${code}/faces/${player}`, file, progress, { method: "PUT" });
  if (error) toast(error.message);
  else tabMemory.set(drawingKey, null);
  progress(null);
  freshenFaces();
  return !error;
}

/** @param {Record<string, number> | null} picks */
function draw(picks) {
  tabMemory.set(drawingKey, picks);
  redraw();
}

/** @param {Record<string, number>} parts How many there are of each. Most people have no beard and no glasses. */
const byLot = (parts) =>
  Object.fromEntries(
    Object.entries(parts).map(([part, count]) => [
      part,
      ["beard", "glasses"].includes(part) ? 0 : Math.floor(Math.random() * count),
    ]),
  );

/** @param {number} player */
const hasNoPhone = (player) => phone.info.writes_for.includes(player);

/** @param {number} player */
const acceptLabel = (player) => (hasNoPhone(player) ? t("Use this picture") : t("That's me"));

/** @type {(player: number, picks: Record<string, number>, parts: Record<string, number>, done: () => void) => Child} */
function builder(player, picks, parts, done) {
  const src = `/art/face-${Object.keys(parts)
    .map((part) => picks[part])
    .join("-")}.svg`;
  const background = BACKGROUNDS[(picks.clothes + 2) % BACKGROUNDS.length];
  const keep = async () => {
    const image = Object.assign(new Image(), { src });
    try {
      await image.decode();
    } catch {
      return toast(t("The hub does not answer. Check the Wi-Fi, and try again."));
    }
    const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = background;
    pen.fillRect(0, 0, SIDE, SIDE);
    pen.drawImage(image, 0, 0, SIDE, SIDE);
    return canvas.toBlob(async (file) => file && (await wear(player, file)) && done(), "image/png");
  };
  const steppers = Object.entries(labels()).map(([part, label]) => {
    /** @param {number} by */
    const step = (by) => () => draw({ ...picks, [part]: (picks[part] + by + parts[part]) % parts[part] });
    return h(
      "li",
      { key: part },
      button("last-part", "‹", step(-1), { "aria-label": `${label}: ${t("the one before")}`, "data-repeats": true }),
      button("next-part.grow", [label, h("span", { "aria-hidden": true }, "›")], step(1), { "data-repeats": true }),
    );
  });
  return [
    h("img.portrait.drawn", { src, alt: t("Your drawn face"), vars: { background } }),
    h(
      "ul.steppers",
      null,
      steppers,
      h(
        "li",
        null,
        button("by-lot.grow", t("Surprise me"), () => draw(byLot(parts)), { "data-repeats": true }),
      ),
    ),
    h(
      ".row",
      null,
      button("cancel", t("Back"), () => draw(null)),
      button("wear.main.grow", acceptLabel(player), keep),
    ),
  ];
}

/** @type {(me: Guest, parts: Record<string, number>, done: () => void) => Child} */
export function faceChoice({ id, face }, parts, done) {
  const picks = tabMemory.get(drawingKey);
  /** @param {any} event */
  const onchange = async ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) await wear(id, file);
  };
  const progress = sent !== null && h("progress", { value: 0.9 * sent, "aria-label": t("Sending the photo") });
  const capture = hasNoPhone(id) ? "environment" : "user";
  if (picks) return [builder(id, picks, parts, done), progress];
  return [
    face && h("img.portrait", { src: face, alt: hasNoPhone(id) ? t("Their picture") : t("Your picture") }),
    face && button("face-done.main", acceptLabel(id), done),
    h(
      ".row",
      null,
      h(
        "label.button.grow.selfie",
        { class: { main: !face } },
        hasNoPhone(id) ? t("Take a photo") : t("Take a selfie"),
        h("input.unseen", { type: "file", name: "selfie", accept: "image/*", capture, onchange }),
      ),
      // Android offers either the camera or the photos, and never both.
      h(
        "label.button.grow.selfie",
        { key: "photo" },
        t("Choose a photo"),
        h("input.unseen", { type: "file", name: "photo", accept: "image/*", onchange }),
      ),
      button("draw.grow", t("Draw a face"), () => draw(byLot(parts))),
    ),
    progress,
    !face && button("face-done.quiet", t("No picture, thanks"), done),
    h(
      "p.small",
      null,
      t("Whoever joins or watches this table sees it, and it goes into the album. You can take it away at any time."),
    ),
  ];
}
