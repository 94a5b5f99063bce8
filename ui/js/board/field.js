/**
 * Decodes and interpolates the ownership field: the grid of samples from which the territory map is
 * drawn.
 * @import { Field as Encoded } from "../../types/ipc"
 */

/**
 * @typedef {Omit<Encoded, "samples"> & { samples: Int8Array }} Field Each sample is an ownership
 *   from −127 (White's) to 127 (Black's).
 */

/**
 * This is added to the squared slope in Newton's method, which keeps steps short where the field is
 * flat.
 */
const NEWTON_STEP_DAMPING = 20 ** 2;

/**
 * @param {Encoded} field
 * @returns {Field}
 */
export function decode(field) {
  const bytes = atob(field.samples);
  const samples = new Int8Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) samples[index] = bytes.charCodeAt(index);
  return { ...field, samples };
}

/**
 * Interpolates linearly between two fields.
 * @param {Field | null} from Null stands for a board that nobody owns.
 * @param {Field} to
 * @param {number} progress
 * @returns {Field}
 */
export function interpolate(from, to, progress) {
  const samples = new Int8Array(to.samples.length);
  for (let index = 0; index < samples.length; index++) {
    const start = from ? from.samples[index] : 0;
    samples[index] = Math.round(start + (to.samples[index] - start) * progress);
  }
  return { ...to, samples };
}

/**
 * Moves a position, given in cells, toward the nearest place where the field is zero, by Newton's
 * method.
 * @param {Field} field
 * @param {number} x
 * @param {number} y
 * @returns {[number, number]}
 */
export function moveTowardZeroOwnership(field, x, y) {
  for (let step = 0; step < 3; step++) {
    const east = 2 * (ownershipAt(field, x + 0.25, y) - ownershipAt(field, x - 0.25, y));
    const south = 2 * (ownershipAt(field, x, y + 0.25) - ownershipAt(field, x, y - 0.25));
    const stride = ownershipAt(field, x, y) / (east * east + south * south + NEWTON_STEP_DAMPING);
    const shortening = Math.max(1, 3 * Math.abs(stride) * Math.hypot(east, south));
    x -= (stride * east) / shortening;
    y -= (stride * south) / shortening;
  }
  return [x, y];
}

/**
 * @param {Field} field
 * @param {number} x
 * @param {number} y
 */
function ownershipAt({ samples, detail, width, height }, x, y) {
  const column = Math.min(Math.max((x + 0.5) * detail, 0), width - 1.001);
  const row = Math.min(Math.max((y + 0.5) * detail, 0), height - 1.001);
  const above = Math.floor(row) * width + Math.floor(column);
  const below = above + width;
  const upper = samples[above] + (samples[above + 1] - samples[above]) * (column % 1);
  const lower = samples[below] + (samples[below + 1] - samples[below]) * (column % 1);
  return upper + (lower - upper) * (row % 1);
}
