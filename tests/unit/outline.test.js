import assert from "node:assert/strict";
import { test } from "node:test";
import { borders, outlines } from "../../ui/js/board/outline.js";

/** Even-odd, by a ray from the cell's centre to the right. */
function covers(loops, x, y) {
  const edges = loops.flatMap((loop) => loop.map((from, i) => [from, loop[(i + 1) % loop.length]]));
  const crosses = ([[x1, y1], [, y2]]) => x1 > x && Math.min(y1, y2) <= y && y < Math.max(y1, y2);
  return edges.filter(crosses).length % 2 === 1;
}

test("outlines cover exactly their owner's cells", () => {
  let seed = 1;
  const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
  for (let round = 0; round < 300; round++) {
    const size = { columns: 2 + random(9), rows: 2 + random(9) };
    const owners = Array.from({ length: size.columns * size.rows }, () => "BBW?"[random(4)]);
    const loops = outlines(owners.join(""), size, "B");
    const covered = owners.map((_, i) =>
      covers(loops, i % size.columns, Math.floor(i / size.columns)),
    );
    assert.deepEqual(
      covered,
      owners.map((owner) => owner === "B"),
    );
  }
});

test("a region is one path, with corners only where it turns", () => {
  const size = { columns: 3, rows: 3 };
  assert.deepEqual(
    outlines("BBBBBB???", size, "B").map((loop) => loop.length),
    [4],
  );
  assert.equal(outlines("B???B???B", size, "B").length, 1);
});

test("collinear borders are merged", () => {
  const found = borders("BBWBBWWWW", { columns: 3, rows: 3 }, (one, other) => one !== other);
  assert.deepEqual(found.map(String), ["0,2,2,2", "2,0,2,2"]);
});
