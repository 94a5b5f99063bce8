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
  const keyPoints = Object.values(first_moves ?? {}).flatMap((move) => move?.point ?? []);
  return {
    marks: [
      ...marksOn(group.stones, "triangle"),
      ...marksOn(reason ? otherStones(reason) : [], "square"),
    ],
    badges: [...eyes.flatMap(eyeBadges), ...(reason ? libertyBadges(reason) : [])],
    suggestions: keyPoints.map((point) => ({ point, text: "!", tone: "best" })),
    dead: [],
    nextMoves: [],
    warnings: [],
  };
}

/** @type {(points: Point[], kind: "triangle" | "square" | "cross") => NonNullable<Scene["marks"]>} */
export const marksOn = (points, kind) => points.map((point) => ({ point, mark: { kind } }));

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
export const eyeBadges = ({ kind, points }) =>
  points.map((point) => ({ point, ...EYE_BADGES[kind] }));

/** @type {(points: Point[], dx: number, tone: Badge["tone"]) => Badge[]} */
const numbered = (points, dx, tone) =>
  points.map(({ x, y }, index) => ({ point: { x: x + dx, y }, text: `${index + 1}`, tone }));

/**
 * Numbers the liberties. Those of the two sides in a race stand apart, since some may be shared.
 * @type {(own: Point[], rivals: Point[]) => Badge[]}
 */
export const numberedLiberties = (own, rivals) => [
  ...numbered(own, rivals.length ? -0.2 : 0, "danger"),
  ...numbered(rivals, 0.2, "count"),
];

/** @param {Reason} reason */
function libertyBadges(reason) {
  if (reason.kind === "caught") return numberedLiberties(reason.liberties, []);
  if (reason.kind === "shared_liberties") return numbered(reason.points, 0, "plain");
  return reason.kind === "race" ? numberedLiberties(reason.liberties, reason.rivals_liberties) : [];
}
