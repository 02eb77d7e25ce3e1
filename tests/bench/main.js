// Prints Markdown tables. Every cost is checked before anything is timed.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { generatedMaps, readMaps } from "./maps.js";
import { useCpuClock } from "./measure.js";

const PARTS = ["astar", "others", "trace", "scaling", "tasks", "page", "memory"];
const USAGE = `Usage: cargo xtask bench [FOLDER] [--only PART]... [--minutes N] [--cpu] [--no-build]

  FOLDER      Moving AI maps with their .scen files; without it, maps are generated
  --only      One of ${PARTS.join(", ")}
  --minutes   How long memory is watched [default: 1]
  --cpu       In Node, count processor time, which a busy machine disturbs less
  --no-build  Measure the files that are already built`;

const flag = { type: "boolean" };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", multiple: true },
    minutes: { type: "string", default: "1" },
    cpu: flag,
    "no-build": flag,
    help: flag,
  },
});
const minutes = Number(values.minutes);
const parts = values.only ?? PARTS;
if (values.help || !parts.every((part) => PARTS.includes(part)) || !(minutes > 0)) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 2);
}

if (values.cpu) useCpuClock();
const maps = positionals[0] ? readMaps(positionals[0]) : generatedMaps();
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const part of parts) await (await import(`./parts/${part}.js`)).default(maps, { minutes });
console.log(`\nMeasured in ${Math.round(performance.now() / 1000)} s.`);
