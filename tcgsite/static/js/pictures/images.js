// @ts-check
// Decodes, shrinks and crops a picture in the browser.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box These are fractions of the picture. */

export const MAX_BYTES = 8_000_000;
const LONGEST_SIDE = 3000;
const SHOWN_SIDE = 1600;
const CROP_SIDE = 280;

/** @param {File} file */
export function isPicture(file) {
  return file.type.startsWith("image/") || /\.(jpe?g|png|webp|heic|heif)$/i.test(file.name);
}

/**
 * Gives the file to send, and a copy to show. A file that this browser cannot decode is sent as it is.
 * @param {File} file
 * @returns {Promise<{ upload: Blob, copy: HTMLCanvasElement | null }>}
 */
export async function prepare(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return { upload: file, copy: null };
  const copy = scaled(bitmap, SHOWN_SIDE);
  const isSmall = Math.max(bitmap.width, bitmap.height) <= LONGEST_SIDE && file.size <= MAX_BYTES;
  const smaller = isSmall ? null : scaled(bitmap, LONGEST_SIDE);
  bitmap.close();
  const shrunk = smaller && (await new Promise((resolve) => smaller.toBlob(resolve, "image/jpeg", 0.9)));
  return { upload: shrunk ?? file, copy };
}

/**
 * @param {ImageBitmap} bitmap
 * @param {number} longest
 */
function scaled(bitmap, longest) {
  const scale = Math.min(1, longest / Math.max(bitmap.width, bitmap.height));
  const { canvas, pen } = blank(bitmap.width * scale, bitmap.height * scale);
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * Enlarges a place in the picture, with a little of what lies around it.
 * @param {HTMLCanvasElement} picture
 * @param {Box} box
 */
export function crop(picture, [left, top, right, bottom]) {
  const width = (right - left) * picture.width;
  const height = (bottom - top) * picture.height;
  const margin = Math.min(width, height) / 2 + 1;
  const across = width + 2 * margin;
  const down = height + 2 * margin;
  const scale = CROP_SIDE / Math.max(across, down);
  const { canvas, pen } = blank(across * scale, down * scale);
  pen.drawImage(picture, left * picture.width - margin, top * picture.height - margin, across, down, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * The ground is white, since a JPEG would turn what is transparent black.
 * @param {number} width
 * @param {number} height
 */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(width), height: Math.ceil(height) });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  return { canvas, pen };
}
