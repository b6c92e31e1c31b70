// Starts a real `rea-bridge serve` in a scratch home. CTest says where the programs are.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

const token = "0123456789abcdef0123456789abcdef-interop";
export const headers = { authorization: `Bearer ${token}` };

export const demoServer = {
  REA_BRIDGE_REA_COMMAND: process.env.DEMO_SERVER,
  REA_BRIDGE_REA_ARGS: '["--test-tools"]',
};

export async function until(condition, what) {
  const deadline = Date.now() + 30_000;
  while (!(await condition())) {
    assert.ok(Date.now() < deadline, `timed out waiting until ${what}`);
    await sleep(20);
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** The bridge stops when the test `t` ends. */
export async function startBridge(t, settings = demoServer) {
  const home = await mkdtemp(join(tmpdir(), "rea-bridge-interop-"));
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    SHELL: "/bin/false",
    REA_BRIDGE_TOKEN: token,
    REA_BRIDGE_PORT: `${port}`,
    ...settings,
  };
  const program = process.env.BRIDGE_PROGRAM;
  const log = [];
  let stop;
  const launch = async () => {
    const host = spawn(program, ["serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(host, "exit");
    stop = async () => {
      host.kill();
      return (await exited)[0];
    };
    const before = log.length;
    createInterface({ input: host.stdout }).on("line", (line) => log.push(JSON.parse(line)));
    await until(() => log.slice(before).some((line) => line.msg === "listening"), "the bridge listens");
  };
  t.after(async () => {
    const code = await stop();
    await rm(home, { recursive: true });
    assert.equal(code, 0);
  });
  await launch();

  const restart = async () => {
    await promisify(execFile)(program, ["stop"], { env });
    await launch();
  };
  const report = (...words) =>
    new Promise((resolve, reject) =>
      execFile(program, [...words, "--json"], { env, maxBuffer: Infinity }, (error, out) =>
        error ? reject(error) : resolve(JSON.parse(out)),
      ),
    );
  const connector = { command: program, args: ["connect"], env: { HOME: home } };
  const lazyConnector = { ...connector, args: ["connect", "--lazy"] };
  return { url: new URL(`http://127.0.0.1:${port}/mcp`), connector, lazyConnector, home, log, report, restart };
}

/** Starts a bridge in front of the real REA 3. Without one, it skips the test and gives nothing. */
export async function startWithRea3(t) {
  const bridge = await startBridge(t, {});
  if ((await bridge.report("status")).rea.version?.startsWith("3.")) return bridge;
  t.skip("REA is not installed in version 3");
}
