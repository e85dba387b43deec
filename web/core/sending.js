/** Sending over a poor Wi-Fi: a call until it is answered, or a file with its progress. A photo is shrunk first. */

/** @import { Answer } from "./api.js" */
import { PATIENCE, api, apiUrl, silence } from "./api.js";
import { sleep } from "./boot.js";

/** A slow box may have other files to read first. */
export const WORKER_PATIENCE = 600000;
/** The longer side of a photo: of one whose square alone is kept, and of the copy that a deck keeps to cut again. */
export const [FOR_A_SQUARE, FOR_PRINT] = [1600, 3200];
const SMALL_ENOUGH = 400000;
const STALLED = 30000;
const TRIES = 4;

/**
 * Makes a call until the hub answers it. It must do no harm when it is repeated.
 * @param {string} method
 * @param {string} path
 * @param {object | undefined} body
 * @param {() => boolean} afterSilence Says whether to go on.
 * @param {number} [patience] It grows whenever it runs out, since the hub may only be slow.
 * @returns {Promise<Answer>}
 */
export async function insist(method, path, body, afterSilence, patience = PATIENCE) {
  const began = performance.now();
  const answer = await api(method, path, body, patience);
  if (answer.error?.code !== "offline") return answer;
  const hasRunOut = performance.now() - began >= patience;
  if (!afterSilence()) return answer;
  await sleep(500 + 1000 * Math.random());
  if (!afterSilence()) return answer;
  return insist(method, path, body, afterSilence, hasRunOut ? Math.min(2 * patience, WORKER_PATIENCE) : patience);
}

/** @type {(file: Blob, side: number) => Promise<Blob>} An `img` turns it upright, and a canvas puts its colours in sRGB. */
async function shrunk(file, side) {
  if (!file.type.startsWith("image/") || file.size < SMALL_ENOUGH) return file;
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const canvas = document.createElement("canvas");
  try {
    await image.decode();
    const scale = Math.min(1, side / Math.max(image.naturalWidth, image.naturalHeight));
    canvas.width = Math.round(image.naturalWidth * scale);
    canvas.height = Math.round(image.naturalHeight * scale);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    Object.assign(pen, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(image, 0, 0, canvas.width, canvas.height);
    /** @type {Blob | null} */
    const small = await new Promise((done) => canvas.toBlob(done, "image/jpeg", 0.9));
    return small && small.size < file.size ? small : file;
  } catch {
    return file;
  } finally {
    URL.revokeObjectURL(image.src);
    // iOS has only so much room for canvases, and is slow to clear them away.
    canvas.width = 0;
  }
}

/** @type {(method: string, path: string, file: Blob, progress: (share: number) => void) => Promise<Answer>} */
export function post(method, path, file, progress) {
  return new Promise((done) => {
    const request = new XMLHttpRequest();
    let timer = 0;
    /** @param {number} patience */
    const wait = (patience) => {
      clearTimeout(timer);
      timer = window.setTimeout(() => request.abort(), patience);
    };
    request.upload.onprogress = ({ loaded, total }) => {
      wait(loaded < total ? STALLED : WORKER_PATIENCE);
      progress(loaded / total);
    };
    request.onloadend = () => {
      clearTimeout(timer);
      done(request.response ?? silence());
    };
    request.open(method, apiUrl(path));
    request.responseType = "json";
    request.send(file);
    wait(STALLED);
  });
}

/**
 * For calls that do no harm when they are repeated.
 * @type {(path: string, file: Blob, progress: (share: number) => void, how?: { method?: string, side?: number }) => Promise<Answer>}
 */
export async function sendFile(path, file, progress, { method = "POST", side = FOR_A_SQUARE } = {}) {
  const small = await shrunk(file, side);
  for (let tried = 1; ; tried++) {
    const answer = await post(method, path, small, progress);
    if (answer.error?.code !== "offline" || tried === TRIES) return answer;
    await sleep(1000 * tried);
  }
}
