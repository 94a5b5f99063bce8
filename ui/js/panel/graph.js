/**
 * The lead after every move, and the line that says what the last one changed.
 * @import { View } from "../../types/ipc"
 */

import { one, setText } from "../dom.js";
import { t } from "../i18n.js";
import { onChange, send, shownSettings, view } from "../state.js";
import { colorName } from "../words.js";

/** So that the first few moves and the first few points do not fill the graph. */
const [FEWEST_MOVES, FEWEST_TENTHS] = [30, 150];

const graph = /** @type {SVGElement} */ (document.querySelector("#graph"));

/** @param {View} view */
const span = ({ graph }) => Math.max(graph.length - 1, FEWEST_MOVES);

export function mountGraph() {
  graph.addEventListener("click", ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    const number = Math.max(Math.round((span(view) * (clientX - left)) / width), 0);
    return send({ type: "browse", to: { kind: "move", number } });
  });
  onChange((view) => {
    const { lead_graph, change_line } = shownSettings();
    graph.toggleAttribute("hidden", !lead_graph);
    one("#change").hidden = !change_line;
    if (lead_graph) draw(view);
    if (view.is_map_current) setText("#change", describeChange(view));
  });
}

/** @param {View} view */
function draw(view) {
  const step = 100 / span(view);
  const known = view.graph.flatMap((lead, number) =>
    lead === null ? [] : [[number * step, lead]],
  );
  const top = 1.1 * known.reduce((most, [, lead]) => Math.max(most, Math.abs(lead)), FEWEST_TENTHS);
  const line = known
    .map(([x, lead]) => `L${x.toFixed(2)} ${(50 - (50 * lead) / top).toFixed(1)}`)
    .join("");
  const [first, last] = [known[0]?.[0] ?? 0, known.at(-1)?.[0] ?? 0];
  const area = `M${first} 50${line}L${last} 50`;
  const paths = {
    black: area,
    white: area,
    line: line.replace("L", "M"),
    cursor: `M${view.move_number * step} 0V100`,
  };
  for (const [name, path] of Object.entries(paths)) {
    graph.querySelector(`#graph-${name}`)?.setAttribute("d", path);
  }
}

/** @param {View} view */
function describeChange({ change, last_move, map_source, outcome, recorded_outcome }) {
  if (outcome || recorded_outcome || !last_move || map_source !== "reading") return "";
  if (!change) return t("change.none");
  const { gainer, points, zone, is_local } = change;
  const key = is_local ? "change.gain" : "change.spread";
  return t(key, { color: colorName(gainer), points, zone: t(`zone.${zone}`) });
}
