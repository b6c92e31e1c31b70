// What a case gains and costs, and how the journal copes with a million rows.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inTurns, median, mib, ms, printTable, short, verdict } from "./figures.js";
import { benchJournal, freshEnvironment, lacks, openChat, reaBridge, start, startBridge } from "./rig.js";

const run = (env, ...words) => execFileSync(reaBridge, words, { env, maxBuffer: 2 ** 30 });

function addCase(env) {
  mkdirSync(join(env.HOME, "samples"));
  run(env, "case", "add", "one", join(env.HOME, "samples"));
}

/** The time from spawning a client's server, through `tools/list`, to its first tool call's answer. */
async function timeToFirstAnswer(open) {
  const chat = await open();
  const time = chat.opening + (await chat.callTool("binary_session"));
  await chat.close();
  return time;
}

async function parkedRow(rounds) {
  const host = await startBridge("headless", { REA_BRIDGE_REA_COMMAND: "rea" });
  addCase(host.env);
  const ways = {
    direct: () => openChat(["rea", "mcp"], host.env),
    parked: () => openChat([reaBridge, "connect", "--case", "one"], host.env),
  };
  await timeToFirstAnswer(ways.parked); // This chat leaves the REA that the others get.
  const { direct, parked } = await inTurns(ways, Math.min(rounds, 5), timeToFirstAnswer);
  await host.stop();
  const gain = direct / parked;
  return ["Spawn to the first tool call's answer, real REA", ms(direct), ms(parked), `${short(gain)}× sooner`, `30×, ${verdict(gain >= 30)}`];
}

async function smallCallRow(rounds) {
  const host = await startBridge("headless");
  addCase(host.env);
  const sessions = { plain: await host.openConnector(), inCase: await host.openInCase("one") };
  const measure = (session) => session.call(0, 2000);
  await inTurns(sessions, 1, measure); // This round is the warm-up.
  const { plain, inCase } = await inTurns(sessions, rounds, measure);
  const rows = JSON.parse(run(host.env, "journal", "--json")).length;
  if (rows !== 2000 * (rounds + 1)) throw new Error(`The journal has ${rows} rows`);
  await Promise.all(Object.values(sessions).map((session) => session.close()));
  await host.stop();
  const added = inCase - plain;
  const difference = `${ms(Math.abs(added))} ${added < 0 ? "less" : "more"}`;
  return ["Small call, connector", ms(plain), ms(inCase), difference, `0.1 ms, ${verdict(added < 0.1)}`];
}

export async function cases(rounds) {
  const rows = lacks("the real REA", "rea") ? [] : [await parkedRow(rounds)];
  rows.push(await smallCallRow(rounds));
  printTable(["Measure", "Without", "In a case", "Difference", "Bar"], rows);
}

/** The time of an export, and the most memory that its process had, other than for shared libraries. */
async function measureExport(env, suffix, ...filter) {
  const file = join(env.HOME, `export.${suffix}`);
  const began = performance.now();
  const child = start([reaBridge, "journal", "--export", file, ...filter], env);
  let peak = 0;
  for (; child.exitCode === null; await sleep(10)) {
    const own = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/RssAnon:\s*(\d+)/);
    peak = Math.max(peak, own ? own[1] / 1024 : 0);
  }
  const time = performance.now() - began;
  rmSync(file);
  return { time, peak };
}

export async function journal(rounds) {
  const env = await freshEnvironment();
  const file = join(env.REA_BRIDGE_HOME, "journal/journal.sqlite");
  execFileSync(benchJournal, [file, "1000000"], { env });
  const timeOf = (expected, ...filter) => {
    const times = Array.from({ length: rounds }, () => {
      const began = performance.now();
      const output = run(env, "journal", "--json", "--limit", "200", ...filter);
      const time = performance.now() - began;
      if (JSON.parse(output).length !== expected) throw new Error(`Wrong rows for ${filter.join(" ")}`);
      return time;
    });
    return median(times);
  };
  const row = (title, time, bar) => [title, ms(time), `${ms(bar)}, ${verdict(time < bar)}`];
  const oldSample = createHash("sha256").update("3").digest("hex");
  printTable(
    [`A million rows (${mib(statSync(file).size / 2 ** 20)})`, "Time", "Bar"],
    [
      row("The newest 200", timeOf(200), 100),
      row("By case", timeOf(200, "--case", "case-3"), 100),
      row("By sample", timeOf(200, "--sample", oldSample), 100),
      row("By case and sample", timeOf(200, "--case", "case-3", "--sample", oldSample), 100),
      row("By time", timeOf(200, "--since", "30d"), 100),
      row("A search for text that one old row has", timeOf(1, "--search", "sub_17_"), 1000),
      row("The same, in its case", timeOf(1, "--search", "sub_17_", "--case", "case-0"), 1000),
      row("A search for text that every row has", timeOf(200, "--search", "pseudo_code"), 1000),
    ],
  );
  const exports = [];
  for (const suffix of ["jsonl", "csv", "md"]) {
    const tenth = await measureExport(env, suffix, "--case", "case-3");
    const all = await measureExport(env, suffix);
    exports.push([`\`.${suffix}\``, ms(tenth.time), mib(tenth.peak), ms(all.time), mib(all.peak)]);
  }
  printTable(["Export", "100,000 rows", "Its memory", "A million rows", "Its memory"], exports);
}
