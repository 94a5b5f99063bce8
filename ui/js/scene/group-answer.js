/**
 * Draws the answer to the question whether a group is alive.
 * @import { Eye, Point, Reason, View } from "../../types/ipc"
 * @import { Badge, Scene } from "../board/scene.js"
 * @import { UiState } from "./ui-state.js"
 */

/**
 * Marks the group with triangles and a rival or a friend with squares, and shows the points that the
 * reason speaks of.
 * @param {View} view
 * @param {Partial<UiState>} uiState
 * @returns {Partial<Scene>}
 */
export function groupMarks({ group }, { pickedStone }) {
  if (pickedStone) return { chosen: [pickedStone] };
  if (!group) return {};
  const { reason, eyes = [], first_moves } = group.answer ?? {};
  /** @type {(points: Point[], kind: "triangle" | "square") => NonNullable<Scene["marks"]>} */
  const marks = (points, kind) => points.map((point) => ({ point, mark: { kind } }));
  const keyPoints = Object.values(first_moves ?? {}).flatMap((move) => move?.point ?? []);
  return {
    marks: [
      ...marks(group.stones, "triangle"),
      ...marks(reason ? otherStones(reason) : [], "square"),
    ],
    badges: [...eyes.flatMap(eyeBadges), ...(reason ? libertyBadges(reason) : [])],
    suggestions: keyPoints.map((point) => ({ point, text: "!", tone: "best" })),
    dead: [],
    nextMoves: [],
    warnings: [],
  };
}

/** @type {(reason: Reason) => Point[]} */
const otherStones = (reason) =>
  ("rival" in reason && reason.rival) || ("friend" in reason && reason.friend) || [];

/** @type {Record<Eye["kind"], Omit<Badge, "point">>} */
const EYE_BADGES = {
  real: { text: "", tone: "eye" },
  big: { text: "", tone: "eye" },
  half: { text: "½", tone: "plain" },
  false: { text: "", tone: "false_eye" },
};

/** @type {(eye: Eye) => Badge[]} */
const eyeBadges = ({ kind, points }) => points.map((point) => ({ point, ...EYE_BADGES[kind] }));

/**
 * Numbers the liberties. Those of the two sides in a race stand apart, since some may be shared.
 * @param {Reason} reason
 */
function libertyBadges(reason) {
  /** @type {(points: Point[], dx: number, tone: Badge["tone"]) => Badge[]} */
  const numbered = (points, dx, tone) =>
    points.map(({ x, y }, index) => ({ point: { x: x + dx, y }, text: `${index + 1}`, tone }));
  if (reason.kind === "caught") return numbered(reason.liberties, 0, "danger");
  if (reason.kind === "shared_liberties") return numbered(reason.points, 0, "plain");
  if (reason.kind !== "race") return [];
  return [
    ...numbered(reason.liberties, -0.2, "danger"),
    ...numbered(reason.rivals_liberties, 0.2, "count"),
  ];
}
