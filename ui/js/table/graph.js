/**
 * Draws the graph of Black's lead after every move.
 * @import { View } from "../../types/ipc"
 * @import { Watch } from "../state.js"
 */

import { browse, mistakesOf } from "../actions.js";
import { svg } from "../dom.js";
import { t } from "../i18n.js";
import { view } from "../state.js";
import { effectiveSettings } from "../visibility.js";

/** The graph spans at least this many moves, so that the first few do not fill its width. */
const MIN_GRAPH_SPAN_MOVES = 30;
/** The graph reaches at least this lead, in tenths of a point, so that a small lead looks small. */
const MIN_GRAPH_LEAD_TENTHS = 150;

/** A click within this many pixels of a mistake's dot goes to that mistake. */
const MISTAKE_CLICK_RADIUS_CSS_PIXELS = 6;

/**
 * Returns the mistakes to mark on the graph. None are marked in a variation, whose moves differ
 * from the reviewed game's.
 * @param {View} view
 */
const mistakesToMark = (view) => (view.is_on_main_line ? mistakesOf(view) : []);

/** @param {View} view */
const leadsOf = ({ map }) => map?.graph ?? [];

/** @param {View} view */
const graphSpanMoves = (view) => Math.max(leadsOf(view).length - 1, MIN_GRAPH_SPAN_MOVES);

/** @param {Watch} watch */
export function createLeadGraph(watch) {
  /** @type {(name: string, more?: Record<string, string>) => SVGElement} */
  const path = (name, more) => svg("path", { id: `graph-${name}`, ...more });
  const graph = svg(
    "svg",
    {
      id: "graph",
      viewBox: "0 0 100 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": t("graph-label"),
    },
    svg("clipPath", { id: "above-even" }, svg("rect", { width: 100, height: 50 })),
    path("white"),
    path("black", { "clip-path": "url(#above-even)" }),
    path("even", { d: "M0 50H100" }),
    path("line"),
    path("cursor"),
    path("mistakes"),
  );
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const number = Math.max(Math.round((graphSpanMoves(view) * (clientX - left)) / width), 0);
    /** @param {{ number: number }} mistake */
    const pixelsTo = (mistake) =>
      (Math.abs(mistake.number - number) * width) / graphSpanMoves(view);
    const [nearest] = [...mistakesToMark(view)].sort(
      (one, other) => pixelsTo(one) - pixelsTo(other),
    );
    const isHit = nearest && pixelsTo(nearest) <= MISTAKE_CLICK_RADIUS_CSS_PIXELS;
    return browse({ kind: "move", number: isHit ? nearest.number : number });
  });
  watch((view) => {
    const isShown = effectiveSettings().lead_graph;
    graph.toggleAttribute("hidden", !isShown);
    if (isShown) draw(graph, view);
  });
  return graph;
}

/**
 * @param {SVGElement} graph
 * @param {View} view
 */
function draw(graph, view) {
  const step = 100 / graphSpanMoves(view);
  const known = leadsOf(view).flatMap((lead, number) =>
    lead === null ? [] : [[number * step, lead]],
  );
  const top =
    1.1 * known.reduce((most, [, lead]) => Math.max(most, Math.abs(lead)), MIN_GRAPH_LEAD_TENTHS);
  /** @type {(x: number, lead: number) => string} */
  const at = (x, lead) => `${x.toFixed(2)} ${(50 - (50 * lead) / top).toFixed(1)}`;
  const line = known.map(([x, lead]) => `L${at(x, lead)}`).join("");
  const dots = mistakesToMark(view).map(
    ({ number }) => `M${at(number * step, leadsOf(view)[number] ?? 0)}h0`,
  );
  const first = known[0]?.[0] ?? 0;
  const last = known.at(-1)?.[0] ?? 0;
  const area = `M${first} 50${line}L${last} 50`;
  const paths = {
    black: area,
    white: area,
    line: line.replace("L", "M"),
    cursor: `M${view.move_number * step} 0V100`,
    mistakes: dots.join(""),
  };
  for (const [name, path] of Object.entries(paths)) {
    graph.querySelector(`#graph-${name}`)?.setAttribute("d", path);
  }
}
