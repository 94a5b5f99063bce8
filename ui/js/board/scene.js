/**
 * Declares the types of the board's input (the scene) and of its events. A scene needs only a size
 * and stones.
 * @import { Color, MapShapes, Mark, Point, Size } from "../../types/ipc"
 * @import { Camera } from "./layout.js"
 */

/**
 * @typedef {object} Scene
 * @property {Size} size
 * @property {string} stones This holds `X` (black), `O` (white) or `.` (empty) for each point, row
 *   by row.
 * @property {unknown} [subject] Identifies the game that is shown. The board does not animate when
 *   it changes.
 * @property {string} [theme] The board reads its colours from CSS again when this name changes.
 * @property {Camera} [camera]
 * @property {[Point, Point] | null} [frame] The top left and bottom right points of the region to
 *   zoom in on.
 * @property {Point[]} [starPoints]
 * @property {string} [columnLetters] The coordinates are drawn if these letters are given.
 * @property {MapStyle} [map]
 * @property {string} [losses] This holds a digit for each point, which says how strongly to tint it
 *   as lost territory.
 * @property {Point | null} [lastMove]
 * @property {number[]} [numbers] This holds the move number to write on each point's stone, or 0
 *   for none.
 * @property {Point[]} [dead]
 * @property {{ point: Point, color: Color, number: number }[]} [captured] These captured stones are
 *   drawn faintly.
 * @property {{ stones: Point[], liberties: Point[] }[]} [warnings] These chains are ringed as short
 *   of liberties.
 * @property {{ point: Point, mark: Mark }[]} [marks]
 * @property {[Point, Point][]} [arrows]
 * @property {[Point, Point][]} [lines]
 * @property {Point[]} [chosen] Each of these points gets a square frame.
 * @property {Point[]} [dimmed]
 * @property {Point[]} [visible] If this list is not empty, all other points are hidden.
 * @property {{ point: Point, color: Color }[]} [nextMoves]
 * @property {{ point: Point, color: Color }[]} [settled] These points are counted for a colour.
 * @property {Point[]} [open] These points are not counted for either colour yet.
 * @property {Point[] | null} [spotlight] All points but these are dimmed.
 * @property {Badge[]} [badges]
 * @property {Point[]} [area] The top left and bottom right points of a rectangle to outline.
 * @property {Suggestion[]} [suggestions]
 * @property {{ point: Point, color: Color, text: string }[]} [variation]
 * @property {Aim | null} [aim]
 * @property {Point | null} [selected]
  * @property {Tooltip | null} [tooltip]
 * @property {{ picture: ImageBitmap, number: number } | null} [photo] This covers the board, with
 *   half a cell around the outer lines. Its number changes with the picture.
 * @property {Point[]} [unsure] These points are ringed, to be checked.
 * @property {Point[]} [impossible] These stones are ringed as wrong.
 * @property {boolean} [isPainting] A drag with one pointer calls `paint`, and does not move the board.

 */

/**
 * @typedef {object} MapStyle
 * @property {MapShapes | null} land The territory map, or null if nobody owns anything.
 * @property {"countries" | "heat" | null} paint
 * @property {number} strength The intensity of the colours, from 0 to 1. The default is 0.5.
 * @property {number} borderWidth The border's width in CSS pixels, or 0 to hide it.
 */

/**
 * @typedef {object} Badge A small sign on the board: a disc, a square tag with a number, or an eye.
 * @property {Point} point Its coordinates may be fractional, to place the badge at a stone's edge.
 * @property {string} text
 * @property {"plain" | "danger" | "count" | "eye" | "false_eye"} tone
 */

/**
 * @typedef {object} Suggestion A suggested move, which is drawn as a coloured disc with a label.
 * @property {Point} point
 * @property {string} text
 * @property {"best" | "fair" | "poor"} tone
 * @property {number} [scale] The disc's size, where 1 is nearly that of a stone.
 */

/**
 * @typedef {object} Aim The point at which the user is pointing.
 * @property {Point} point
 * @property {boolean} isHeld This is true if a first tap or the keyboard fixed the point, and false
 *   if it follows the mouse.
 * @property {Color | null} ghost The colour of the preview stone, or null to draw none.
 */

/**
 * @typedef {object} Tooltip
 * @property {string} text
 * @property {Point | null} point The point to stand beside, or null for the middle of the board.
 * @property {boolean} isUrgent
 */

/**
 * @typedef {object} Handlers The board's event handlers. They get a null point for a position off
 *   the board.
 * @property {(point: Point | null, isTouch: boolean) => void} tap
 * @property {(point: Point | null) => void} [hover]
 * @property {(point: Point | null) => void} [longPress]
 * @property {(point: Point) => void} [dragAim] This is called when a finger drags the preview stone
 *   to a point.
 * @property {(point: Point) => unknown} [paint] This is called once for each point that a drag crosses.
 * @property {(camera: Camera) => void} [moveCamera] This is called with the camera that a drag, a
 *   pinch or the wheel asks for.
 * @property {(cell: number) => void} [measure] This is called with a cell's size in CSS pixels
 *   whenever that changes.
 */

export {};
