/**
 * What a board is given, and what it reports. Only the size and the stones are required.
 * @import { Color, Land, Mark, Point, Size } from "../../types/ipc"
 * @import { Camera } from "./layout.js"
 */

/**
 * @typedef {object} Scene
 * @property {Size} size
 * @property {string} stones `X`, `O` or `.` for each point, row by row.
 * @property {unknown} [subject] What the board shows. Nothing is animated from one to another.
 * @property {string} [theme] The colours are CSS variables, read again when this changes.
 * @property {Camera} [camera]
 * @property {[Point, Point] | null} [frame] The first and the last corner of the part to fill the element.
 * @property {Point[]} [starPoints]
 * @property {string} [columnLetters] Turns the coordinates on.
 * @property {MapLook} [map]
 * @property {string} [losses] From 0 to 9 for each point, how strongly it is tinted as lost.
 * @property {Point | null} [lastMove]
 * @property {number[]} [numbers] For each point, what is written on its stone, or 0.
 * @property {Point[]} [dead]
 * @property {{ point: Point, color: Color, number: number }[]} [fallen] Captured, and drawn faintly.
 * @property {{ stones: Point[], liberties: Point[] }[]} [warnings] Chains short of liberties.
 * @property {{ point: Point, mark: Mark }[]} [marks]
 * @property {[Point, Point][]} [arrows]
 * @property {[Point, Point][]} [lines]
 * @property {Point[]} [chosen] Each is framed.
 * @property {Point[]} [dimmed]
 * @property {Point[]} [visible] If there are any, all other points are hidden.
 * @property {{ point: Point, color: Color }[]} [nextMoves]
 * @property {{ point: Point, color: Color }[]} [settled] Points that are counted.
 * @property {Point[]} [open] Points that are not.
 * @property {Point[] | null} [spotlight] All other points fade.
 * @property {Badge[]} [badges]
 * @property {Point[]} [area] The first and the last corner of a rectangle that is framed.
 * @property {Suggestion[]} [suggestions]
 * @property {{ point: Point, color: Color, text: string }[]} [variation]
 * @property {Aim | null} [aim]
 * @property {Point | null} [selected]
 * @property {Note | null} [note]
 */

/**
 * @typedef {object} MapLook
 * @property {Land | null} land Null is bare ground.
 * @property {"countries" | "heat" | null} paint
 * @property {number} strength From 0 to 1, where a half is as designed.
 * @property {number} borderWidth In CSS pixels. 0 is no border.
 */

/**
 * @typedef {object} Badge A small sign: a disc, a square tag for a count, or an eye.
 * @property {Point} point Fractional, to sit on a stone's shoulder.
 * @property {string} text
 * @property {"plain" | "danger" | "count" | "eye" | "false_eye"} tone
 */

/**
 * @typedef {object} Suggestion A disc as large as a stone.
 * @property {Point} point
 * @property {string} text
 * @property {"best" | "fair" | "poor"} tone
 */

/**
 * @typedef {object} Aim Where the user points.
 * @property {Point} point
 * @property {boolean} isHeld By a first tap or the keyboard. Otherwise it follows the mouse.
 * @property {Color | null} ghost
 */

/**
 * @typedef {object} Note
 * @property {string} text
 * @property {Point | null} point Null is the middle of the board.
 * @property {boolean} isUrgent
 */

/**
 * @typedef {object} Handlers A point is null off the board.
 * @property {(point: Point | null, isTouch: boolean) => void} tap
 * @property {(point: Point | null) => void} [hover]
 * @property {(point: Point | null) => void} [longPress]
 * @property {(point: Point) => void} [dragAim] A finger has dragged a held aim there.
 * @property {(camera: Camera) => void} [moveCamera] A drag, a pinch or the wheel asks for this one.
 * @property {(cell: number) => void} [measure] The size of a cell as drawn, in CSS pixels.
 */

export {};
