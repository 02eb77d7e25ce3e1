let now = () => performance.now();

export function useCpuClock() {
  now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}

/** The milliseconds that `work` takes. */
export function time(work) {
  const start = now();
  work();
  return now() - start;
}

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const geometricMean = (values) => Math.exp(sum(values.map(Math.log)) / values.length);

const SHORTEST_SAMPLE_MS = 20;

/**
 * The median time of each runner, which returns its own milliseconds. They take turns, so a
 * change in the machine's load falls on all alike. Short work is repeated within a sample.
 */
export function interleave(runners, rounds = 5) {
  const samples = runners.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of runners.entries()) {
      let [total, runs] = [0, 0];
      for (; total < SHORTEST_SAMPLE_MS; runs++) total += run();
      samples[index].push(total / runs);
    }
  }
  return samples.map(median);
}

export const show = (value) =>
  Number.isFinite(value) ? Number(value.toPrecision(3)).toLocaleString("en") : "–";
export const times = (ratio) => (Number.isFinite(ratio) ? `${show(ratio)}×` : "–");
export const verdict = (met) => (met ? "met" : "missed");

/** Prints a table's head, and returns the function that prints a row. */
export function table(title, ...columns) {
  const row = (...cells) => {
    console.log(
      `| ${cells.map((cell) => (typeof cell === "number" ? show(cell) : cell)).join(" | ")} |`,
    );
  };
  console.log(`\n### ${title}\n`);
  row(...columns);
  console.log(`|---|${"--:|".repeat(columns.length - 1)}`);
  return row;
}
