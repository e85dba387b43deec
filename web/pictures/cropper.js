/** Choosing the square that a card or a cover shows of its photo: by dragging and pinching, by the controls, or by keys. */

/** @import { Child } from "../core/dom.js" */
/** @import { Frame, Photo } from "../decks/open_deck.js" */
import { h, redraw } from "../core/dom.js";
import { button } from "../core/ui.js";
import { t } from "../core/words.js";

const MOST_ZOOM = 8;
const KEY_STEP = 0.05;
const RETRY_PAUSE = 2000;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, [number, number] | undefined>} Each photo's pixels, once it has loaded. */
const sizes = {};
/** @type {Map<number, [number, number]>} */
const fingers = new Map();

/** @type {(value: number, least: number, most: number) => number} */
const between = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(size: [number, number], frame: Frame) => number[]} The turned photo's width and height, in squares. */
function extent([width, height], { zoom, turn }) {
  const side = Math.min(width, height) / zoom;
  return (turn % 2 ? [height, width] : [width, height]).map((length) => length / side);
}

/** @param {[number, number]} size */
const leastZoom = (size) => Math.max(0.01, Math.min(...size) / Math.max(...size));

/** @type {(size: [number, number], frame: Frame) => Frame} The square stays on the photo, or has all of it in its middle. */
function settled(size, frame) {
  const zoom = between(frame.zoom, leastZoom(size), MOST_ZOOM);
  const [x, y] = extent(size, { ...frame, zoom }).map((squares, axis) => {
    const edge = Math.min(0.5, 0.5 / squares);
    return between(axis ? frame.y : frame.x, edge, 1 - edge);
  });
  return { ...frame, zoom, x, y };
}

const spread = () => {
  const [[x, y], [otherX, otherY] = [x + 1, y]] = fingers.values();
  return Math.hypot(x - otherX, y - otherY) || 1;
};

/** @type {(photo: Photo, reframe: (frame: Frame) => void) => Child} */
export function cropper({ whole, frame: given }, reframe) {
  const size = sizes[whole] ?? [1, 1];
  const frame = settled(size, given);
  const [wide, high] = extent(size, frame);
  /** @type {(right: number, down: number, scale?: number) => void} The photo moves by shares of the square. */
  const move = (right, down, scale = 1) => {
    const moved = { ...frame, x: frame.x - right / wide, y: frame.y - down / high, zoom: frame.zoom * scale };
    if (sizes[whole]) reframe(settled(size, moved));
  };
  const turn = () => reframe({ ...given, x: 1 - given.y, y: given.x, turn: (given.turn + 1) % 4 });
  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  const onpointerdown = ({ currentTarget, pointerId, clientX, clientY }) => {
    currentTarget.setPointerCapture(pointerId);
    fingers.set(pointerId, [clientX, clientY]);
  };
  /** @param {PointerEvent & { currentTarget: HTMLElement }} event */
  const onpointermove = ({ currentTarget, pointerId, clientX, clientY }) => {
    const from = fingers.get(pointerId);
    if (!from) return;
    const before = spread();
    const pixels = (currentTarget.firstElementChild?.clientWidth ?? 1) * fingers.size;
    fingers.set(pointerId, [clientX, clientY]);
    move((clientX - from[0]) / pixels, (clientY - from[1]) / pixels, spread() / before);
  };
  /** @param {PointerEvent} event */
  const lift = ({ pointerId }) => fingers.delete(pointerId);
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    const scale = { "+": 1.1, "=": 1.1, "-": 1 / 1.1 }[event.key];
    if (event.ctrlKey || event.metaKey || !(right || down || scale)) return;
    event.preventDefault();
    move(right * KEY_STEP, down * KEY_STEP, scale);
  };
  /** @param {any} event */
  const onload = ({ target }) => {
    sizes[whole] = [target.naturalWidth, target.naturalHeight];
    redraw();
  };
  /** @param {any} event */
  const onerror = ({ target }) =>
    setTimeout(() => target.isConnected && (target.src = `/photos/${whole}`), RETRY_PAUSE);
  /** @param {any} event */
  const oninput = (event) => move(0, 0, 2 ** Number(event.target.value) / frame.zoom);
  const vars = {
    wide: frame.turn % 2 ? high : wide,
    x: (0.5 - frame.x) * wide,
    y: (0.5 - frame.y) * high,
    turn: frame.turn,
  };
  const [min, max, value] = [leastZoom(size), MOST_ZOOM, frame.zoom].map(Math.log2);
  const gestures = { onpointerdown, onpointermove, onpointerup: lift, onpointercancel: lift, onkeydown };
  return h(
    ".cropping.stack",
    null,
    h(
      ".cropper",
      {
        tabindex: 0,
        role: "application",
        "aria-label": t("The photo. Arrow keys move it, and + and − zoom."),
        ...gestures,
      },
      h(
        ".square",
        { vars },
        h("img", {
          key: whole,
          src: `/photos/${whole}`,
          alt: "",
          draggable: "false",
          class: { loading: !sizes[whole] },
          onload,
          onerror,
        }),
      ),
    ),
    h(
      ".row",
      null,
      h(
        "label.field",
        null,
        h("span", null, t("Drag to move. Zoom:")),
        h("input", { type: "range", name: "zoom", min, max, step: (max - min) / 40, value, oninput }),
      ),
      button("turn", t("Turn"), turn, { "data-repeats": true }),
    ),
  );
}
