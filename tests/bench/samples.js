// How soon a chat has a function's code, in a case and with a direct `rea mcp`.
import { copyFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { addCase, openClient, openInCase, run, startWithGhidra, timeToCode } from "./casework.js";
import { mapValues, median, mib, ms, printTable, short, verdict } from "./figures.js";
import { proportionalMemory } from "./rig.js";

/** Four chats of both revisions come to one sample in turn. The first then goes to another, and back. */
async function measure(open, [sample, other], hostPids) {
  const chats = [];
  const times = [];
  for (const isStateless of [false, true, false, true]) {
    chats.push(await open({ isStateless }));
    times.push(await timeToCode(chats.at(-1), sample));
  }
  const memory = [...hostPids, ...chats.map(({ pid }) => pid)].reduce((sum, pid) => sum + proportionalMemory(pid), 0);
  await Promise.all(chats.slice(1).map((chat) => chat.close()));
  await timeToCode(chats[0], other);
  const back = await timeToCode(chats[0], sample);
  await chats[0].close();
  return { second: Math.max(...times.slice(1)), memory, back };
}

/** One import takes some seconds more or less than the next, so these are medians, taken in turns. */
async function measureFirstImport(host, sample) {
  const times = { start: [], direct: [], inCase: [] };
  for (let round = 0; round < 5; ++round) {
    const began = performance.now();
    const direct = await openClient(["rea", "mcp"], host.env);
    await direct.ask("tools/list");
    times.start.push(performance.now() - began);
    times.direct.push(await timeToCode(direct, sample));
    await direct.close();
    const chat = await openInCase(host, "one");
    times.inCase.push(await timeToCode(chat, sample));
    await chat.close();
    await stopReas(host);
  }
  return mapValues(times, median);
}

async function stopReas(host) {
  for (const { id } of run(host.env, "sessions")) run(host.env, "kill", id);
  while (run(host.env, "sessions").length > 0) await setTimeout(100);
}

export async function samples() {
  const host = await startWithGhidra();
  if (!host) return;
  const folder = addCase(host, "one");
  // A stored answer would spare the engine all the work that is measured here.
  run(host.env, "case", "set", "one", "reuse", "false");
  const programs = ["ls", "cat"].map((name) => {
    copyFileSync(realpathSync(`/bin/${name}`), join(folder, name));
    return join(folder, name);
  });
  const direct = await measure((kind) => openClient(["rea", "mcp"], host.env, kind), programs, []);
  // With the cache filled and no REA left, the first chat has to wait for one to start.
  for (const isStateless of [false, true]) await (await openInCase(host, "one", { isStateless })).close();
  const inCase = await measure((kind) => openInCase(host, "one", kind), programs, [host.pid]);
  await stopReas(host);
  const first = await measureFirstImport(host, programs[1]);
  await host.stop();

  const sooner = (title, key) => {
    const gain = direct[key] / inCase[key];
    return [title, ms(direct[key]), ms(inCase[key]), `${short(gain)}× sooner`, `100×, ${verdict(gain >= 100)}`];
  };
  const later = first.inCase - first.direct;
  const share = inCase.memory / direct.memory;
  printTable(
    ["From `open_binary` to a function's code", "Direct `rea mcp`", "In a case", "Difference", "Bar"],
    [
      sooner("Another chat on a sample that is open, the slowest of three", "second"),
      sooner("Going back to a sample after another", "back"),
      ["The first import of a sample", ms(first.direct), ms(first.inCase), `${ms(later)} later`, `REA's start of ${ms(first.start)}, ${verdict(later <= first.start)}`],
      ["Memory of four chats on one sample", mib(direct.memory), mib(inCase.memory), `${short(100 * share)}%`, `A third, ${verdict(share <= 1 / 3)}`],
    ],
  );
}
