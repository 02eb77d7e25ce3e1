import { race } from "../contenders.js";
import { isLarge } from "../maps.js";
import { geometricMean, table, times, verdict } from "../measure.js";

export default function astar(maps) {
  const row = table(
    "A* with ties to low h, in ms a search",
    ...[
      "Map",
      "Stepstar",
      "PathFinding.js",
      "Crate",
      "Against PathFinding.js",
      "Against the crate",
    ],
  );
  const ratios = maps.filter(isLarge).map((map) => {
    const ms = race(map, { ties: "low-h" }).map(({ ms }) => ms / map.queries.length);
    const gains = [ms[1] / ms[0], ms[2] / ms[0]];
    row(map.name, ...ms, ...gains.map(times));
    return gains;
  });
  const means = [8, 3].map((target, peer) => {
    const mean = geometricMean(ratios.map((gains) => gains[peer]));
    return `**${times(mean)}** (${target}× ${verdict(mean >= target)})`;
  });
  row("Geometric mean", "", "", "", ...means);
}
