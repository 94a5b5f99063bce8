/**
 * Computes the scene that the large board draws from the view. The functions have no side effects.
 * @import { Point, Settings, Term, View } from "../../types/ipc"
 * @import { Aim, Badge, Scene } from "../board/scene.js"
 * @import { UiState, Tool } from "./ui-state.js"
 */

import { indexOf, isSamePoint, pointAtIndex } from "../board/layout.js";
import { colorOf } from "../board/stones.js";
import { hintMarks, suggestedAt, suggestions, variation } from "./advice.js";
import { explanationScene, replayScene, shownExplanation } from "./explanation.js";
import { groupMarks } from "./group-answer.js";
import { bookMarks, shownArea } from "./openings.js";
import { recordMarkup } from "./record-markup.js";

/**
 * @typedef {Partial<UiState> & { aim: Omit<Aim, "ghost"> | null, tool: Tool }} PointerState
 */

/**
 * @param {View} view
 * @param {Settings} settings The settings after all overrides have been applied.
 * @param {PointerState} pointer
 * @returns {Scene}
 */
export function sceneOf(view, settings, pointer) {
  const { aim, pressedPoint, heldMove, tool, term } = pointer;
  const hint = suggestedAt(view, pointer, pressedPoint ?? heldMove ?? aim?.point);
  // An explanation may point at another part of the board.
  const isZoomed = view.is_exploring && !view.studying?.explanation && !pointer.isAskingWhyNot;
  const explored = isZoomed ? shownArea(view, pointer) : undefined;
  /** @type {Scene} */
  const scene = {
    size: view.size,
    stones: view.stones,
    subject: `${view.game_number} ${view.practice?.index}`,
    theme: settings.theme,
    frame: view.practice?.frame ?? (explored?.has_all_stones ? explored.frame : null),
    // A lesson on a small board hides the star points, which a beginner could mistake for marks.
    starPoints: view.practice?.lesson && view.size.columns <= 9 ? [] : view.star_points,
    columnLetters: settings.coordinates ? view.column_letters : undefined,
    map: {
      land: (hint ?? view.map)?.land ?? null,
      paint: settings.heat_map ? "heat" : settings.mask ? "countries" : null,
      strength: settings.mask_opacity,
      borderWidth: settings.border ? settings.border_width : 0,
    },
    lastMove: view.last_move?.point,
    numbers: settings.move_numbers || isCorrecting(view, pointer) ? view.move_numbers : undefined,
    marks: view.marks,
  };
  if (view.recording) {
    const color = pointer.correction === "move" ? view.last_move?.color : view.to_move;
    const isFree = aim && view.stones[indexOf(view.size, aim.point)] === ".";
    return { ...scene, aim: aim && { ...aim, ghost: (isFree && color) || null } };
  }
  const explanation = shownExplanation(view, pointer);
  if (explanation?.replay) return { ...scene, ...replayScene(explanation.replay, scene, pointer) };
  if (explanation) {
    const isFree = aim && explanation.stones[indexOf(view.size, aim.point)] === ".";
    const ghost = isFree ? explanation.color : null;
    return { ...scene, ...explanationScene(explanation, scene), aim: aim && { ...aim, ghost } };
  }
  if (hint) return { ...scene, dead: hint.lost, variation: variation(view, hint.variation) };

  const dead = deadStones(view, settings);
  const ringed = view.count || view.recorded_outcome ? [] : warnings(view, settings, dead);
  return {
    ...scene,
    ...(term ? termMarks(view, term) : countMarks(view)),
    dead,
    nextMoves: view.studying?.next_moves ?? [],
    warnings: ringed,
    badges: view.count
      ? []
      : badges(
          view,
          settings,
          dead,
          ringed.flatMap(({ stones }) => stones),
        ),
    suggestions: suggestions(view, pointer),
    aim: aim && { ...aim, ghost: previewStoneColor(view, aim.point, tool) },
    ...(view.studying?.analysis && { warnings: [] }),
    ...recordMarkup(view, pointer),
    ...bookMarks(view, pointer),
    ...hintMarks(view, pointer),
    ...groupMarks(view, pointer),
  };
}

/**
 * Tells whether an earlier move of a game that is being recorded is being corrected.
 * @type {(view: View, uiState: Partial<UiState>) => boolean}
 */
export const isCorrecting = ({ recording, is_at_end }, { correction }) =>
  Boolean(recording) && (!is_at_end || Boolean(correction));

/** @type {(view: View, term: Term) => import("../../types/ipc").CountedPoint[] | null | undefined} */
const pointsOfTerm = ({ count }, term) => count?.terms.find((shown) => shown.term === term)?.points;

/** @type {(points: Point[], point: Point) => boolean} */
const includes = (points, point) => points.some((other) => isSamePoint(other, point));

/**
 * Returns the stones to draw as dead: those of a finished count, or else those that the visible map
 * judges dead.
 * @param {View} view
 * @param {Settings} settings
 */
function deadStones(view, settings) {
  if (view.count?.outcome) return view.count.dead;
  const statuses = ((settings.mask || settings.heat_map) && view.map?.statuses) || [];
  return statuses.flatMap((status, index) =>
    status === "dead" ? pointAtIndex(view.size, index) : [],
  );
}

/**
 * Marks the undecided points at the end of a game, and the settled points in a count during the
 * game.
 * @param {View} view
 * @returns {Pick<Scene, "open" | "settled">}
 */
function countMarks(view) {
  const { count } = view;
  if (!count) return {};
  if (count.is_final || view.playing?.count_request === "refused") return { open: count.open };
  if (count.outcome) return {};
  return { settled: pointsOfTerm(view, "settled") ?? [] };
}

/**
 * Highlights the points that one term of the count includes, with a square on each point of
 * territory.
 * @param {View} view
 * @param {Term} term
 * @returns {Pick<Scene, "spotlight" | "settled">}
 */
function termMarks(view, term) {
  const counted = pointsOfTerm(view, term);
  const isLand = term === "territory" || term === "settled";
  return { spotlight: counted?.map(({ point }) => point), settled: isLand ? (counted ?? []) : [] };
}

/**
 * Returns the chains to ring as short of liberties. Beginner mode rings only the user's own stones
 * in atari.
 * @param {View} view
 * @param {Settings} settings
 * @param {Point[]} dead
 */
function warnings(view, settings, dead) {
  const warnsBeginner = settings.beginner_mode && !view.practice;
  return view.short_of_liberties.filter(({ stones: [stone], liberties }) => {
    if (includes(dead, stone)) return false;
    const { seat } = view.players[colorOf(view.stones[indexOf(view.size, stone)])];
    const isUsersAtari = seat.kind === "person" && liberties.length === 1;
    return settings.liberty_aids || (warnsBeginner && isUsersAtari);
  });
}

/**
 * Returns the badges for groups in danger, and for chain numbers, liberty counts, eyes and ladders.
 * @param {View} view
 * @param {Settings} settings
 * @param {Point[]} dead
 * @param {Point[]} ringed These stones have a warning already.
 */
function badges({ size, map, teaching }, settings, dead, ringed) {
  /** @type {Badge[]} */
  const found = [];
  /** @type {(at: Point, dx: number, dy: number, text: string, tone: Badge["tone"]) => void} */
  const add = (at, dx, dy, text, tone) => {
    if (!includes(dead, at)) found.push({ point: { x: at.x + dx, y: at.y + dy }, text, tone });
  };
  for (const stone of (settings.group_marks && map?.dangers) || [])
    if (!includes(ringed, stone)) add(stone, 0.28, -0.28, "!", "danger");
  if (!teaching) return found;

  const { chains, liberties, eyes, ladders } = teaching;
  chains.forEach((chain, index) => {
    const stone = pointAtIndex(size, index);
    if (chain && settings.group_numbers) add(stone, -0.28, -0.28, String(chain), "plain");
    if (chain && settings.liberty_counts && chains.indexOf(chain) === index)
      add(stone, 0.3, 0.3, String(liberties[chain - 1]), "count");
  });
  for (const { point, is_real } of settings.eye_marks ? eyes : [])
    add(point, 0, 0, "", is_real ? "eye" : "false_eye");
  for (const { stone, is_caught } of settings.ladder_marks ? ladders : [])
    add(stone, -0.3, 0.3, is_caught ? "✗" : "↗", is_caught ? "danger" : "plain");
  return found;
}

/**
 * @param {View} view
 * @param {Point} point
 * @param {Tool} tool
 */
function previewStoneColor(view, point, tool) {
  const isFree = view.stones[indexOf(view.size, point)] === ".";
  const color = tool === "play" ? view.to_move : tool === "black" || tool === "white" ? tool : null;
  return isFree && view.can_play ? color : null;
}
