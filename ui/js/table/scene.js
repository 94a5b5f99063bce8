/**
 * What the board shows of a view. All of it is a pure function.
 * @import { Color, Point, Settings, View } from "../../types/ipc"
 * @import { Aim, Badge, Scene } from "../board/scene.js"
 * @import { Tool } from "../study/tools.js"
 * @import { Term } from "./terms.js"
 */

import { indexOf, isSamePoint, pointOf } from "../board/layout.js";
import { colorOf } from "../board/stones.js";
import { signed } from "../words.js";
import { pointsOfTerm } from "./terms.js";

/**
 * @typedef {object} Pointing
 * @property {Omit<Aim, "ghost"> | null} aim
 * @property {Point | null} pressed The point of a long press, or of a hint in the list.
 * @property {Tool} tool
 * @property {Term | null} [term] The line of the count that is being explained.
 */

/**
 * @param {View} view
 * @param {Settings} settings As the screen obeys them.
 * @param {Pointing} pointing
 * @returns {Scene}
 */
export function sceneOf(view, settings, { aim, pressed, tool, term }) {
  const pointed = pressed ?? aim?.point;
  const hint = pointed && view.hints.find(({ variation }) => isSamePoint(variation[0], pointed));
  /** @type {Scene} */
  const scene = {
    size: view.size,
    stones: view.stones,
    subject: `${view.game_number} ${view.practice?.index}`,
    theme: settings.theme,
    starPoints: view.star_points,
    columnLetters: settings.coordinates ? view.column_letters : undefined,
    map: {
      land: (hint ?? view).land,
      paint: settings.heat_map ? "heat" : settings.mask ? "countries" : null,
      strength: settings.mask_opacity,
      borderWidth: settings.border ? settings.border_width : 0,
    },
    lastMove: view.last_move?.point,
    numbers: settings.move_numbers ? view.move_numbers : undefined,
    marks: view.marks,
  };
  if (hint) return { ...scene, dead: hint.lost, variation: variation(view, hint.variation) };

  const dead = deadStones(view, settings);
  return {
    ...scene,
    ...(term ? termMarks(view, term) : countMarks(view, settings)),
    dead,
    losses: view.swing,
    nextMoves: view.next_moves,
    warnings: view.count || view.recorded_outcome ? [] : warnings(view, settings, dead),
    badges: view.count ? [] : badges(view, settings, dead),
    suggestions: suggestions(view),
    aim: aim && { ...aim, ghost: ghostColor(view, aim.point, tool) },
  };
}

/** @type {(view: View, settings: Settings) => boolean} */
const isCountWithheld = ({ count, practice }, { fair_game }) =>
  fair_game && !practice && !count?.is_final;

/** @type {(points: Point[], point: Point) => boolean} */
const includes = (points, point) => points.some((it) => isSamePoint(it, point));

/**
 * By a count of the whole board, or else by the reading if the map is shown.
 * @param {View} view
 * @param {Settings} settings
 */
function deadStones(view, settings) {
  if (view.count?.outcome && !isCountWithheld(view, settings)) return view.count.dead;
  const fates = settings.mask || settings.heat_map ? [...view.fates] : [];
  return fates.flatMap((fate, index) => (fate === "x" ? pointOf(view.size, index) : []));
}

/**
 * At the end the few open points are marked, and in the middle of a game the few settled ones.
 * @param {View} view
 * @param {Settings} settings
 * @returns {Pick<Scene, "open" | "settled">}
 */
function countMarks(view, settings) {
  const { count } = view;
  if (!count) return {};
  if (count.is_final || view.proposal === "refused") return { open: count.open };
  if (count.outcome || isCountWithheld(view, settings)) return {};
  return { settled: pointsOfTerm(view, "settled") ?? [] };
}

/**
 * Lights up what one line of the count counts, with a square on each point of land.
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
 * Beginner mode marks only the user's own stones in atari.
 * @param {View} view
 * @param {Settings} settings
 * @param {Point[]} dead
 */
function warnings(view, settings, dead) {
  const warnsBeginner = settings.beginner_mode && !view.practice && !view.swing;
  return view.short_of_liberties.filter(({ stones: [stone], liberties }) => {
    if (includes(dead, stone)) return false;
    const { seat } = view.players[colorOf(view.stones[indexOf(view.size, stone)])];
    const isUsersAtari = seat.kind === "person" && liberties.length === 1;
    return settings.liberty_aids || (warnsBeginner && isUsersAtari);
  });
}

/**
 * Groups in danger, and the teaching marks.
 * @param {View} view
 * @param {Settings} settings
 * @param {Point[]} dead
 */
function badges({ size, dangers, teaching }, settings, dead) {
  /** @type {Badge[]} */
  const found = [];
  /** @type {(at: Point, dx: number, dy: number, text: string, tone: Badge["tone"]) => void} */
  const add = (at, dx, dy, text, tone) => {
    if (!includes(dead, at)) found.push({ point: { x: at.x + dx, y: at.y + dy }, text, tone });
  };
  for (const stone of settings.group_marks ? dangers : []) add(stone, 0.28, -0.28, "!", "danger");
  if (!teaching) return found;

  const { chains, liberties, eyes, ladders } = teaching;
  chains.forEach((chain, index) => {
    const stone = pointOf(size, index);
    if (chain && settings.group_numbers) add(stone, -0.28, -0.28, String(chain), "plain");
    if (chain && settings.liberty_counts && chains.indexOf(chain) === index)
      add(stone, 0.3, 0.3, String(liberties[chain - 1]), "info");
  });
  for (const [point, isReal] of settings.eye_marks ? eyes : [])
    add(point, 0, 0, isReal ? "✓" : "✗", isReal ? "info" : "danger");
  for (const [stone, isCaught] of settings.ladder_marks ? ladders : [])
    add(stone, -0.3, 0.3, isCaught ? "✗" : "↗", isCaught ? "danger" : "plain");
  return found;
}

/**
 * The hints with their leads, or else the right move of an exercise or a mistake.
 * @param {View} view
 */
function suggestions({ hints, practice, mistakes, node }) {
  const better = (mistakes ?? []).filter((it) => it.node === node).map((it) => it.best);
  const all = hints.length
    ? hints.map((hint) => ({ point: hint.variation[0], text: signed(hint.movers_lead) }))
    : (practice?.solution ?? better).map((point) => ({ point, text: "✓" }));
  return all.flatMap(({ point, text }) => (point ? { point, text } : []));
}

/**
 * A point that is played twice keeps its first number.
 * @param {View} view
 * @param {(Point | null)[]} line
 */
function variation({ to_move }, line) {
  return line.flatMap((point, index) => {
    if (!point || line.findIndex((it) => isSamePoint(it, point)) < index) return [];
    /** @type {Color} */
    const color = (to_move === "black") === (index % 2 === 0) ? "black" : "white";
    return { point, color, text: String(index + 1) };
  });
}

/**
 * @param {View} view
 * @param {Point} point
 * @param {Tool} tool
 */
function ghostColor(view, point, tool) {
  const isFree = view.stones[indexOf(view.size, point)] === ".";
  const color = tool === "play" ? view.to_move : tool === "black" || tool === "white" ? tool : null;
  return isFree && view.can_play ? color : null;
}
