// What it costs to keep a case's Evidence, beside a direct `rea mcp`.
import { copyFileSync, existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { addCase, importProgram, openClient, openInCase, run, spreadOver, startWithGhidra } from "./casework.js";
import { inTurns, median, mib, ms, printTable, short, verdict } from "./figures.js";
import { demoServer, memory, startBridge } from "./rig.js";

/** Analyses the functions one by one, while a ping goes out every 20 ms. */
async function analyse(client, addresses) {
  let isDone = false;
  const pings = (async () => {
    let slowest = 0;
    while (!isDone) {
      slowest = Math.max(slowest, (await client.ask("ping")).time);
      await sleep(20);
    }
    return slowest;
  })();
  let time = 0;
  for (const procedure of addresses) time += (await client.call("analyze_function", { procedure })).time;
  isDone = true;
  return { time, ping: await pings };
}

async function analysisRows(host, program) {
  const clients = { direct: await openClient(["rea", "mcp"], host.env), inCase: await openInCase(host, "worked") };
  await importProgram(clients.direct, program);
  const addresses = spreadOver(await importProgram(clients.inCase, program), 800);
  const totals = { direct: { time: 0, ping: 0 }, inCase: { time: 0, ping: 0 } };
  for (let first = 0; first < addresses.length; first += 50) {
    for (const [name, total] of Object.entries(totals)) {
      const { time, ping } = await analyse(clients[name], addresses.slice(first, first + 50));
      Object.assign(total, { time: total.time + time, ping: Math.max(total.ping, ping) });
    }
  }
  await clients.inCase.call("close_binary");
  await Promise.all(Object.values(clients).map((client) => client.close()));
  const { direct, inCase } = totals;
  const ratio = inCase.time / direct.time;
  return [
    ["The slowest ping during 800 `analyze_function` calls", ms(direct.ping), ms(inCase.ping), `100 ms, ${verdict(inCase.ping <= 100)}`],
    ["The time for those calls", ms(direct.time), `${ms(inCase.time)}, ${ratio.toFixed(2)}×`, `1.15×, ${verdict(ratio <= 1.15)}`],
  ];
}

async function restartRow(stopped, rounds) {
  const firstCall = async (name) => {
    const host = await startBridge("headless", stopped.env);
    const client = await openInCase(host, name);
    const { time } = await client.call("binary_session");
    await client.close();
    await host.stop();
    return time;
  };
  await firstCall("empty"); // This fills the cache of REA's lists, which "worked" has done already.
  const { empty, worked } = await inTurns({ empty: "empty", worked: "worked" }, Math.min(rounds, 5), firstCall);
  const [{ bytes, records, file }] = run(stopped.env, "case", "show", "worked").evidence;
  console.log(`\nThe case has ${records} records of ${mib(bytes / 2 ** 20)}, in a file of ${mib(statSync(file).size / 2 ** 20)}.`);
  return ["The first call after a restart, with no Evidence and with all that", ms(empty), ms(worked), `1.1×, ${verdict(worked <= 1.1 * empty)}`];
}

async function withRealRea(rounds) {
  const host = await startWithGhidra();
  if (!host) return;
  addCase(host, "empty");
  const program = join(addCase(host, "worked"), "bash");
  copyFileSync(realpathSync("/bin/bash"), program);
  const rows = await analysisRows(host, program);
  await host.stop();
  printTable(["Real REA and Ghidra", "Without", "In a case", "Bar"], [...rows, await restartRow(host, rounds)]);
}

/** Makes records of the size of REA's dossiers, and measures the last 800 of each count. */
async function asTheCaseGrows() {
  const host = await startBridge("headless", { REA_BRIDGE_REA_COMMAND: demoServer, DEMO_REA: "3.1.0" });
  addCase(host, "one");
  const marker = join(host.env.REA_BRIDGE_HOME, "cases/one/unsaved");
  const client = await openInCase(host, "one");
  const rows = [];
  let made = 0;
  for (const count of [800, 8000]) {
    const times = [];
    while (made < count) times.push((await client.call("analyze_function", { subject: `${++made}`, nodes: 1500, bytes: 20_000 })).time);
    const answered = performance.now();
    while (existsSync(marker)) await sleep(1);
    const stored = performance.now() - answered;
    await sleep(3000);
    if (run(host.env, "case", "show", "one").evidence[0].records !== count) throw new Error("Records are missing");
    rows.push([short(count), ms(median(times.slice(-800))), ms(stored), mib(memory(host.pid).own)]);
  }
  await client.close();
  await host.stop();
  printTable(["Records", "Each call", "From the last answer until all is stored", "The host's own memory"], rows);
}

export async function evidence(rounds) {
  await withRealRea(rounds);
  await asTheCaseGrows();
}
