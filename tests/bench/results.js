// What it gains and costs to keep a case's results.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { addCase, importProgram, openClient, openInCase, run, spreadOver, startWithGhidra, timeToCode } from "./casework.js";
import { inTurns, median, mib, ms, printTable, short, verdict } from "./figures.js";
import { benchResults, demoServer, freshEnvironment, startBridge } from "./rig.js";

const journalIn = (env) => join(env.REA_BRIDGE_HOME, "journal/journal.sqlite");

function sizeOf(folder) {
  const files = readdirSync(folder, { recursive: true }).map((name) => statSync(join(folder, name)));
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 2 ** 20;
}

/** Each REA has started and listed its tools before the clock runs. */
async function reuseRow(rounds) {
  let host = await startWithGhidra();
  const sample = join(addCase(host, "one"), "ls");
  copyFileSync(realpathSync("/bin/ls"), sample);
  const measure = async (open) => {
    const client = await open();
    await client.call("binary_session");
    const time = await timeToCode(client, sample);
    await client.call("close_binary"); // The next chat then starts with no sample.
    await client.close();
    await host.stop();
    host = await startBridge("headless", host.env);
    return time;
  };
  const ways = { direct: () => openClient(["rea", "mcp"], host.env), inCase: () => openInCase(host, "one") };
  await measure(ways.inCase);
  const count = Math.min(rounds, 3);
  const { direct, inCase } = await inTurns(ways, count, measure);
  await host.stop();
  if (run(host.env, "journal").filter((row) => row.reused).length !== count) throw new Error("A reply wasn't reused");
  const gain = direct / inCase;
  return ["After a restart, from `open_binary` to code that was decompiled before", ms(direct), `${ms(inCase)}, ${short(gain)}× sooner`, `30×, ${verdict(gain >= 30)}`];
}

async function diskRow(host) {
  const program = join(addCase(host, "one"), "bash");
  copyFileSync(realpathSync("/bin/bash"), program);
  const client = await openInCase(host, "one");
  for (const procedure of spreadOver(await importProgram(client, program), 800)) await client.call("analyze_function", { procedure });
  await client.close();
  run(host.env, "search", "undefined");
  await host.stop();
  const replies = run(host.env, "journal", "--search", "analyze_function").reduce((sum, row) => sum + row.reply_bytes, 0) / 2 ** 20;
  const disk = ["journal", "cases"].reduce((sum, name) => sum + sizeOf(join(host.env.REA_BRIDGE_HOME, name)), 0);
  return ["800 `analyze_function` replies, and the disk for them with their index and Evidence", mib(replies), mib(disk), `Less, ${verdict(disk < replies)}`];
}

async function smallCallRow(rounds) {
  const host = await startBridge("headless");
  for (const name of ["without", "kept"]) addCase(host, name);
  run(host.env, "case", "set", "without", "results", "false");
  const sessions = { without: await host.openInCase("without"), kept: await host.openInCase("kept") };
  const measure = async (session) => {
    const times = await session.call(0, 2000);
    run(host.env, "journal", "--limit", "1"); // One turn's storing mustn't slow the next turn down.
    return times;
  };
  await inTurns(sessions, 1, measure); // This round is the warm-up.
  const { without, kept } = await inTurns(sessions, rounds, measure);
  await Promise.all(Object.values(sessions).map((session) => session.close()));
  run(host.env, "result", `${run(host.env, "journal", "--limit", "1")[0].id}`);
  await host.stop();
  return ["A small call, in a case with no results and in one that keeps them", ms(without), ms(kept), `0.1 ms more, ${verdict(kept - without <= 0.1)}`];
}

/** One chat pings while another's large reply is stored. */
async function largeReplyRow() {
  const host = await startBridge("headless", { REA_BRIDGE_REA_COMMAND: demoServer, REA_BRIDGE_REA_ARGS: '["--test-tools"]' });
  for (const name of ["large", "other"]) addCase(host, name);
  const [large, other] = [await openInCase(host, "large"), await openInCase(host, "other")];
  const slowestCall = async (isOver) => {
    let slowest = 0;
    while (!isOver()) slowest = Math.max(slowest, (await other.call("echo")).time);
    return slowest;
  };
  await other.call("echo");
  const end = performance.now() + 1000;
  const alone = await slowestCall(() => performance.now() > end);
  await large.call("big", { size: 30_000_000 });
  let found;
  large.call("case_search", { text: "xxxx" }).then((answer) => (found = answer.structuredContent.matches));
  const meanwhile = await slowestCall(() => found);
  if (found.length !== 1) throw new Error("The large reply wasn't stored");
  await Promise.all([large.close(), other.close()]);
  await host.stop();
  return ["Another chat's slowest call, alone and while a 30 MB reply is stored", ms(alone), ms(meanwhile), ""];
}

async function printSearches(journal, rounds) {
  const env = await freshEnvironment();
  execFileSync(benchResults, [journal, journalIn(env), "100000"], { env });
  const row = (title, hits, bar, ...words) => {
    const time = median(
      Array.from({ length: rounds }, () => {
        const began = performance.now();
        if (run(env, "search", "--limit", "100", ...words).length !== hits) throw new Error(`Wrong hits for ${words.join(" ")}`);
        return performance.now() - began;
      }),
    );
    return [title, ms(time), bar ? `${ms(bar)}, ${verdict(time <= bar)}` : ""];
  };
  printTable(
    [`A search in 100,000 results (${mib(statSync(journalIn(env)).size / 2 ** 20)})`, "Time", "Bar"],
    [
      row("A text that one old result has", 1, 100, "ACME-2026"),
      row("A text that nearly all have", 100, 100, "return"),
      row("The same, in one case", 100, 100, "return", "--case", "case-3"),
      row("A text that none has, made of common pieces", 0, 0, "local_48 = local_48 = 0"),
      row("Two characters that none has", 0, 0, "@@"),
    ],
  );
}

export async function results(rounds) {
  const rows = [await smallCallRow(rounds), await largeReplyRow()];
  const host = await startWithGhidra();
  if (host) rows.unshift(await diskRow(host), await reuseRow(rounds));
  printTable(["Measure", "Without", "With results", "Bar"], rows);
  if (host) await printSearches(journalIn(host.env), rounds);
}
