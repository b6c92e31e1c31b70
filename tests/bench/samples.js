// How soon a chat has a function's code, in a case and with a direct `rea mcp`.
import { copyFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { addCase, openClient, openInCase, startWithGhidra } from "./casework.js";
import { mib, ms, printTable, short, verdict } from "./figures.js";
import { proportionalMemory } from "./rig.js";

async function timeToCode(client, path) {
  const opened = await client.call("open_binary", { path });
  const code = await client.call("procedure_pseudo_code", { procedure: "entry" });
  if (code.isError) throw new Error(code.content[0].text);
  return opened.time + code.time;
}

/** Four chats of both revisions come to one sample in turn. The first then goes to another, and back. */
async function measure(open, [sample, other], hostPids) {
  const chats = [];
  const times = [];
  let start;
  for (const isStateless of [false, true, false, true]) {
    const began = performance.now();
    chats.push(await open({ isStateless }));
    start ??= performance.now() - began;
    times.push(await timeToCode(chats.at(-1), sample));
  }
  const memory = [...hostPids, ...chats.map(({ pid }) => pid)].reduce((sum, pid) => sum + proportionalMemory(pid), 0);
  await Promise.all(chats.slice(1).map((chat) => chat.close()));
  await timeToCode(chats[0], other);
  const back = await timeToCode(chats[0], sample);
  await chats[0].close();
  return { start, first: times[0], second: Math.max(...times.slice(1)), memory, back };
}

export async function samples() {
  const host = await startWithGhidra();
  if (!host) return;
  const folder = addCase(host, "one");
  const programs = ["ls", "cat"].map((name) => {
    copyFileSync(realpathSync(`/bin/${name}`), join(folder, name));
    return join(folder, name);
  });
  const direct = await measure((kind) => openClient(["rea", "mcp"], host.env, kind), programs, []);
  // With the cache filled and no REA left, the first chat has to wait for one to start.
  for (const isStateless of [false, true]) await (await openInCase(host, "one", { isStateless })).close();
  const inCase = await measure((kind) => openInCase(host, "one", kind), programs, [host.pid]);
  await host.stop();

  const sooner = (title, key) => {
    const gain = direct[key] / inCase[key];
    return [title, ms(direct[key]), ms(inCase[key]), `${short(gain)}× sooner`, `100×, ${verdict(gain >= 100)}`];
  };
  const later = inCase.first - direct.first;
  const share = inCase.memory / direct.memory;
  printTable(
    ["From `open_binary` to a function's code", "Direct `rea mcp`", "In a case", "Difference", "Bar"],
    [
      sooner("Another chat on a sample that is open, the slowest of three", "second"),
      sooner("Going back to a sample after another", "back"),
      ["The first import of a sample", ms(direct.first), ms(inCase.first), `${ms(later)} later`, `REA's start of ${ms(direct.start)}, ${verdict(later <= direct.start)}`],
      ["Memory of four chats on one sample", mib(direct.memory), mib(inCase.memory), `${short(100 * share)}%`, `A third, ${verdict(share <= 1 / 3)}`],
    ],
  );
}
