// What the parts that work in a case with the real REA and Ghidra have in common.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { lacks, reaBridge, startBridge } from "./rig.js";

const clientInfo = { name: "bench", version: "1" };
const statelessMeta = {
  "io.modelcontextprotocol/protocolVersion": "2026-07-28",
  "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
  "io.modelcontextprotocol/clientInfo": clientInfo,
};

/** Starts a host for the real REA and Ghidra, or says that one of them is missing. */
export function startWithGhidra() {
  const { GHIDRA_INSTALL_DIR, JAVA_HOME } = process.env;
  if (lacks("the real REA", "rea")) return undefined;
  if (!GHIDRA_INSTALL_DIR) return console.log("\nSkipped Ghidra: GHIDRA_INSTALL_DIR isn't set.");
  return startBridge("headless", { REA_BRIDGE_REA_COMMAND: "rea", REA_ANALYSIS_PROVIDER: "ghidra", GHIDRA_INSTALL_DIR, JAVA_HOME });
}

/** A client that can have several requests open, and that gives tools their arguments. */
export async function openClient([program, ...words], env, { isStateless = false } = {}) {
  const child = spawn(program, words, { env, stdio: ["pipe", "pipe", "ignore"] });
  const waiting = new Map();
  let lastId = 0;
  createInterface(child.stdout).on("line", (line) => {
    const message = JSON.parse(line);
    if (!message.method) waiting.get(message.id)(message);
  });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const ask = async (method, params) => {
    const began = performance.now();
    const id = ++lastId;
    const { result, error } = await new Promise((resolve) => {
      waiting.set(id, resolve);
      send({ id, method, params: isStateless ? { ...params, _meta: statelessMeta } : params });
    });
    waiting.delete(id);
    if (error) throw new Error(error.message);
    return { ...result, time: performance.now() - began };
  };
  if (isStateless) {
    await ask("server/discover");
  } else {
    await ask("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
  }
  return {
    pid: child.pid,
    ask,
    call: (name, input = {}) => ask("tools/call", { name, arguments: input }),
    close: () => once(child.stdin.end() && child, "exit"),
  };
}

export const run = (env, ...words) => JSON.parse(execFileSync(reaBridge, [...words, "--json"], { env }));

export function addCase(host, name) {
  const folder = join(host.env.HOME, name);
  mkdirSync(folder);
  run(host.env, "case", "add", name, folder);
  return folder;
}

export const openInCase = (host, name, kind) => openClient([reaBridge, "connect", "--case", name], host.env, kind);

/** Has Ghidra import the program, and returns the addresses of its functions. */
export async function importProgram(client, path) {
  await client.call("open_binary", { path });
  const addresses = [];
  for (let offset = 0; offset !== null; ) {
    const page = (await client.call("list_procedures", { offset, limit: 500 })).structuredContent.result;
    addresses.push(...page.items.map(({ address }) => address));
    offset = page.next_offset;
  }
  return addresses;
}

/** A program's first functions are only stubs for the libraries, so these are spread over all. */
export const spreadOver = (all, count) => Array.from({ length: count }, (_, index) => all[Math.floor((index * all.length) / count)]);

export async function timeToCode(client, path) {
  const opened = await client.call("open_binary", { path });
  const code = await client.call("procedure_pseudo_code", { procedure: "entry" });
  if (code.isError) throw new Error(code.content[0].text);
  return opened.time + code.time;
}
