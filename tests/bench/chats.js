// What a chat costs with the real REA: started directly, and through the lazy connector.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { inTurns, median, mib, ms, printTable, short, verdict } from "./figures.js";
import { childrenOf, freshEnvironment, lacks, openChat, proportionalMemory } from "./rig.js";
import { spareIsReady, startBridge, until } from "./rig.js";

const BAR = 40;
const realRea = { REA_BRIDGE_REA_COMMAND: "rea", REA_BRIDGE_MAX_SESSIONS: "4" };

const hasNoRea = (host) => until("REA to stop", () => childrenOf(host.pid).length === 0);

/** Opens a chat, lets `measure` use it, and closes it. */
async function inChat({ open, settle }, measure) {
  await settle?.();
  const chat = await open();
  const figure = await measure(chat);
  await chat.close();
  return figure;
}

/** The memory of the servers of ten chats that have only listed the tools, and of their host. */
async function memoryOfTen({ open, settle, host }) {
  await settle?.();
  const ten = [];
  while (ten.length < 10) ten.push(await open());
  await sleep(3000);
  const pids = [...ten.flatMap((chat) => childrenOf(chat.pid)), ...(host ? [host.pid] : [])];
  const total = pids.reduce((sum, pid) => sum + proportionalMemory(pid), 0);
  await Promise.all(ten.map((chat) => chat.close()));
  return total;
}

async function firstCallWithSpare(rounds) {
  const host = await startBridge("headless", { ...realRea, REA_BRIDGE_WARM_SPARE: "true" });
  const way = { open: host.openLazyChat, settle: () => spareIsReady(host) };
  const times = [];
  while (times.length <= rounds) times.push(await inChat(way, (chat) => chat.callTool("binary_session")));
  await host.stop();
  return median(times.slice(1)); // The first chat fills the cache.
}

export async function chats(allRounds) {
  if (lacks("the real REA", "rea")) return;
  const rounds = Math.min(allRounds, 5);
  const env = await freshEnvironment();
  const host = await startBridge("headless", realRea);
  const ways = {
    direct: { open: () => openChat(["rea", "mcp"], env) },
    lazy: { open: host.openLazyChat, settle: () => hasNoRea(host), host },
  };
  await inChat(ways.lazy, () => {}); // This chat fills the cache.

  const opening = await inTurns(ways, rounds, (way) => inChat(way, (chat) => chat.opening));
  const memory = await inTurns(ways, 1, memoryOfTen);
  const firstCall = await inTurns(ways, rounds, (way) => inChat(way, (chat) => chat.callTool("binary_session")));
  await host.stop();

  const row = (title, { direct, lazy }, unit) => [
    ...[title, unit(direct), unit(lazy)],
    ...[`${short(direct / lazy)}×`, `${BAR}×, ${verdict(direct / lazy >= BAR)}`],
  ];
  const version = `${execFileSync("rea", ["--version"], { env })}`.trim();
  printTable(
    [`REA ${version}`, "Direct `rea mcp`", "`connect --lazy`", "Gain", "Bar"],
    [
      row("Spawn to the end of `tools/list`", opening, ms),
      row("Memory of ten unused chats", memory, mib),
      ["A chat's first tool call", ms(firstCall.direct), ms(firstCall.lazy), "", ""],
      ["The same, with the warm spare", "", ms(await firstCallWithSpare(rounds)), "", ""],
    ],
  );
}
