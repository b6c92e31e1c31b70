// Starts the bridges and their clients, and reads their memory. Linux only, as it uses /proc.
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const build = process.env.BUILD ?? join(here, "../../build");
const benchClient = join(build, "tests/bin/bench-client");
const benchServer = join(build, "tests/bin/bench-server");
export const benchJournal = join(build, "tests/bin/bench-journal");
export const benchResults = join(build, "tests/bin/bench-results");
export const demoServer = join(build, "tests/bin/demo-server");
export const reaBridge = join(build, "bin/rea-bridge");
/** The program of an earlier commit, if run.sh was asked to build one. */
export const earlierBridge = process.env.EARLIER_BRIDGE;
const peer = (name) => join(here, "node_modules/.bin", name);

const scratch = mkdtempSync(join(tmpdir(), "rea-bench-"));
const running = new Set();
process.on("SIGINT", () => process.exit(130));
process.on("exit", () => {
  running.forEach((child) => child.kill("SIGKILL"));
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

/** The command line of each bridge, given its port. */
export const commands = {
  headless: () => [reaBridge, "serve"],
  earlier: () => [earlierBridge, "serve"],
  tray: () => [`${reaBridge}-tray`],
  supergateway: (port) => [
    ...[process.execPath, "--require", join(here, "loopback.cjs"), peer("supergateway")],
    ...["--stdio", `exec "${benchServer}"`, "--outputTransport", "streamableHttp", "--stateful"],
    ...["--port", port, "--logLevel", "none"],
  ],
  "mcp-proxy": (port) => [
    ...[process.execPath, peer("mcp-proxy"), "--host", "127.0.0.1", "--port", port],
    ...["--server", "stream", "--", benchServer],
  ],
};

export function start([program, ...words], env, stdio = "ignore") {
  const child = spawn(program, words, { env, stdio });
  running.add(child);
  child.exited = once(child, "exit").finally(() => running.delete(child));
  return child;
}

export function lacks(what, ...programs) {
  const missing = programs.filter((name) => spawnSync("which", [name]).status !== 0);
  if (missing.length > 0) console.log(`\nSkipped ${what}: ${missing.join(", ")} not on PATH.`);
  return missing.length > 0;
}

export async function until(what, condition) {
  for (const deadline = Date.now() + 60_000; !(await condition()); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
  }
}

/** A port, a scratch home and a token, so that nothing of the user's is touched. */
export async function freshEnvironment(extra) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const home = mkdtempSync(join(scratch, "home-"));
  return {
    PATH: process.env.PATH,
    HOME: home,
    LANG: "C.UTF-8",
    XDG_RUNTIME_DIR: home,
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/no-bus`,
    REA_BRIDGE_HOME: join(home, "bridge"),
    REA_BRIDGE_PORT: `${port}`,
    REA_BRIDGE_TOKEN: randomBytes(32).toString("hex"),
    REA_BRIDGE_MAX_SESSIONS: "64",
    REA_BRIDGE_REA_COMMAND: benchServer,
    ...extra,
  };
}

function listens(port) {
  const loopback = ["0100007F", "00000000000000000000000001000000"];
  const addresses = readdirSync("/proc/net")
    .filter((name) => name === "tcp" || name === "tcp6")
    .flatMap((name) => readFileSync(`/proc/net/${name}`, "utf8").split("\n"))
    .map((line) => line.trim().split(/[ :]+/))
    .filter((fields) => fields[5] === "0A" && parseInt(fields[2], 16) === Number(port))
    .map((fields) => fields[1]);
  if (!addresses.every((address) => loopback.includes(address))) {
    throw new Error(`Port ${port} is open beyond loopback`);
  }
  return addresses.length > 0;
}

/** In MiB: resident now, the most that it has been, and the part that no file backs. */
export function memory(pid) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const field = (name) => status.match(`${name}:\\s*(\\d+)`)[1] / 1024;
  return { now: field("VmRSS"), peak: field("VmHWM"), own: field("RssAnon") };
}

export function childrenOf(pid) {
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").split(" "))
    .filter(Boolean);
}

/** The MiB that a process and its descendants take, with each shared page divided among its users. */
export function proportionalMemory(pid) {
  const own = readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(/^Pss:\s*(\d+)/m)[1] / 1024;
  return childrenOf(pid).reduce((sum, child) => sum + proportionalMemory(child), own);
}

/** Waits until the host's one REA has used no processor time for half a second. */
export async function spareIsReady(host) {
  const ticks = () => {
    try {
      const [rea, other] = childrenOf(host.pid).flatMap(childrenOf);
      const fields = readFileSync(`/proc/${rea}/stat`, "utf8").split(") ")[1].split(" ");
      return other ? NaN : Number(fields[11]) + Number(fields[12]);
    } catch {
      return NaN; // It is just starting or ending.
    }
  };
  await until("the warm spare", async () => ticks() === (await sleep(500).then(ticks)));
}

function drive(words, env) {
  const child = start([benchClient, ...words], env, ["pipe", "pipe", "inherit"]);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => {
    const line = await lines.next();
    if (line.done) throw new Error(`bench-client ${words.join(" ")} failed`);
    return JSON.parse(line.value);
  };
  return { child, next };
}

async function openSession(words, env) {
  const { child, next } = drive(words, env);
  const [opening] = await next();
  return {
    opening,
    pid: child.pid,
    /** The time of each call, in milliseconds. */
    call(bytes, count, tool = "list") {
      child.stdin.write(`${tool} ${bytes} ${count}\n`);
      return next();
    },
    /** The time of one call in a chat. */
    async callTool(tool) {
      child.stdin.write(`${tool}\n`);
      return (await next())[0];
    },
    close() {
      child.stdin.end();
      return child.exited;
    },
  };
}

export const openPlainStdio = () => openSession(["stdio", benchServer], {});
export const openChat = (command, env) => openSession(["chat", ...command], env);

export async function startBridge(name, extra = {}) {
  const env = await freshEnvironment(extra);
  const port = env.REA_BRIDGE_PORT;
  const command = commands[name](port);
  const child = start(command, env);
  await until(`${name} to listen`, () => listens(port));
  return {
    pid: child.pid,
    env,
    openHttp: () => openSession(["http", port], env),
    openConnector: () => openSession(["stdio", command[0], "connect"], env),
    openInCase: (name) => openSession(["stdio", reaBridge, "connect", "--case", name], env),
    openLazyChat: () => openChat([reaBridge, "connect", "--lazy"], env),
    stop() {
      child.kill();
      return child.exited;
    },
  };
}

export async function timeStart(name) {
  const env = await freshEnvironment();
  const port = env.REA_BRIDGE_PORT;
  const { child, next } = drive(["start", port, ...commands[name](port)], env);
  const [ms] = await next();
  await child.exited;
  return ms;
}
