import { writeFileSync } from "node:fs";
import { cpus, release, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { cases, journal } from "./cases.js";
import { chats } from "./chats.js";
import { compare } from "./compare.js";
import { earlier } from "./earlier.js";
import { evidence } from "./evidence.js";
import { plot } from "./plot.js";
import { results } from "./results.js";
import { samples } from "./samples.js";
import { scenarios } from "./scenarios.js";

const { values: options, positionals } = parseArgs({
  options: { rounds: { type: "string", default: "7" }, plot: { type: "string" } },
  allowPositionals: true,
});
const parts = {
  chats,
  cases,
  evidence,
  samples,
  results,
  journal,
  async compare(rounds) {
    const measures = await compare(rounds);
    if (options.plot) writeFileSync(options.plot, plot(measures));
  },
  earlier,
  ...scenarios,
};
const chosen = positionals.length > 0 ? positionals : Object.keys(parts);
if (!chosen.every((name) => name in parts) || !(options.rounds >= 1)) {
  console.error(`Usage: run.sh [--earlier COMMIT] [--rounds N] [--plot FILE] [${Object.keys(parts).join("] [")}]`);
  process.exit(2);
}

console.log(
  `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GiB,`,
  `Linux ${release()}, Node.js ${process.version}`,
);
for (const name of chosen) await parts[name](Number(options.rounds));
