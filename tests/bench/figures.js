// Statistics, and how figures are printed.

export const MB = 1_000_000;

export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);

/** Three figures are all that a second run would repeat. */
export const short = (value) => Number(value.toPrecision(value < 1 ? 2 : 3)).toLocaleString("en");
export const ms = (value) => `${short(value)} ms`;
export const mib = (value) => `${short(value)} MiB`;

/** As Markdown. */
export function printTable(head, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  console.log(["", line(head), `${"|---".repeat(head.length)}|`, ...rows.map(line)].join("\n"));
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([name, value]) => [name, change(value)]));

/** The median of what `measure` gives for each, over all rounds. */
export async function inTurns(contenders, rounds, measure) {
  const samples = mapValues(contenders, () => []);
  for (let round = 0; round < rounds; round++) {
    for (const [name, contender] of Object.entries(contenders)) {
      samples[name].push(await measure(contender));
    }
  }
  return mapValues(samples, (all) => median(all.flat()));
}

export const verdict = (isMet) => (isMet ? "met" : "**missed**");
