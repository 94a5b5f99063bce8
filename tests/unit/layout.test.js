import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DEFAULT_CAMERA,
  centerOf,
  computeLayout,
  moveCamera,
  pointAtPixel,
} from "../../ui/js/board/layout.js";

const SIZE = { columns: 19, rows: 13 };

test("the whole cell of a point hits it at every zoom and pixel ratio", () => {
  for (const ratio of [1, 1.25, 2, 3]) {
    for (const zoom of [0.6, 1, 2.5]) {
      const surface = { width: 391 * ratio, height: 500 * ratio, ratio };
      const layout = computeLayout(surface, SIZE, true, { zoom, panX: 13.3, panY: -40 });
      for (const point of [
        { x: 0, y: 0 },
        { x: 7, y: 5 },
        { x: 18, y: 12 },
      ]) {
        const [x, y] = centerOf(layout, point);
        for (const off of [-0.49 * layout.cell, 0.49 * layout.cell]) {
          assert.deepEqual(pointAtPixel(layout, x + off, y - off), point);
        }
        assert.ok(Number.isInteger(x - layout.line / 2), "grid lines lie on whole pixels");
      }
      assert.equal(pointAtPixel(layout, layout.left - 0.51 * layout.cell, layout.top), null);
    }
  }
});

test("zoom keeps the point under the pointer and stays between 0.6 and 2.5", () => {
  const surface = { width: 800, height: 600, ratio: 1 };
  const before = computeLayout(surface, SIZE, true, DEFAULT_CAMERA);
  const [x, y] = centerOf(before, { x: 3, y: 3 });
  const zoomed = (factor) => moveCamera(DEFAULT_CAMERA, before, { x, y, factor, dx: 0, dy: 0 });
  assert.deepEqual(pointAtPixel(computeLayout(surface, SIZE, true, zoomed(2)), x, y), {
    x: 3,
    y: 3,
  });
  assert.deepEqual([zoomed(0.01).zoom, zoomed(100).zoom], [0.6, 2.5]);
});
