import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFile, mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { startBridge, until } from "./bridge.js";
import { clients } from "./clients.js";

/** A client of each era of the protocol, and the revision that it agrees on with REA. */
const eras = [["sdk 1.x", "2025-11-25"], ["client 2.x with auto negotiation", "2026-07-28"]];

async function makeArchive(folder) {
  const names = Array.from({ length: 200 }, (_, index) => `module${index}.js`);
  for (const name of names) await writeFile(join(folder, name), `export const name = "${name}";\n`);
  execFileSync("cmake", ["-E", "tar", "cf", "app.zip", "--format=zip", ...names], { cwd: folder });
  return join(folder, "app.zip");
}

test("the real REA", async (t) => {
  const bridge = await startBridge(t, {});
  const { rea } = await bridge.report("status");
  if (!rea.found) return t.skip("REA is not installed");

  const [first, second] = await Promise.all([
    clients["sdk 1.x"](t, bridge.url),
    clients["client 2.x with auto negotiation"](t, bridge.url),
  ]);
  t.diagnostic(`REA ${first.client.getServerVersion().version}`);

  await t.test("one client works on a file, which the other doesn't see", async () => {
    const path = await makeArchive(bridge.home);
    assert.ok(!(await first.call("open_binary", { path })).isError);
    // Only the older tool reports progress.
    const { tools } = await first.client.listTools();
    const hasInventory = tools.some((tool) => tool.name === "inventory_artifact");
    let reports = 0;
    const result = await first.call(
      hasInventory ? "inventory_artifact" : "inspect_artifact",
      {},
      { onprogress: () => ++reports },
    );
    t.diagnostic(`${tools.length} tools, ${reports} progress reports`);
    assert.match(JSON.stringify(result), /module\d+\.js/);
    assert.ok(reports > 0 || !hasInventory);
    assert.match(JSON.stringify(await first.call("binary_session")), /app\.zip/);
    const other = await second.call("binary_session");
    assert.ok(!other.isError);
    assert.doesNotMatch(JSON.stringify(other), /app\.zip/);
  });

  await t.test("a call in flight is told that REA was killed", async () => {
    const row = async () =>
      (await bridge.report("sessions")).find(({ id }) => id === second.transport.sessionId);
    const { pid } = await row();
    process.kill(pid, "SIGSTOP"); // Keeps the call in flight.
    const failed = assert.rejects(second.call("binary_session"), { code: -32603, message: /SIGKILL/ });
    await until(async () => (await row()).in_flight === 1, "the call is in flight");
    const killedAt = performance.now();
    process.kill(pid, "SIGKILL");
    await failed;
    t.diagnostic(`the error came ${Math.round(performance.now() - killedAt)} ms after the kill`);
  });

  await t.test("the connector carries both protocol eras", async (era) => {
    for (const [name, revision] of eras) {
      const { client, call } = await clients[name](era, bridge.connector);
      assert.ok(!(await call("binary_session")).isError);
      assert.equal(client.getNegotiatedProtocolVersion?.() ?? "2025-11-25", revision);
    }
  });

  await t.test("clients that restart without a goodbye lock nobody out", async () => {
    for (let restart = 0; restart < 5; ++restart) {
      const { client } = await clients["sdk 1.x"](t, bridge.url);
      await client.listTools();
      await client.close();
    }
    assert.ok(bridge.log.some((line) => line.reason === "reclaimed"));
    assert.match(JSON.stringify(await first.call("binary_session")), /app\.zip/);
  });
});

test("six listening chats share two slots of the real REA, and each opens its own sample", async (t) => {
  const bridge = await startBridge(t, { REA_BRIDGE_MAX_SESSIONS: "2" });
  if (!(await bridge.report("status")).rea.version?.startsWith("3.")) return t.skip("REA is not installed in version 3");
  const home = await realpath(bridge.home);
  await copyFile("/bin/false", join(home, "sample"));

  const chats = [];
  for (let number = 0; number < 6; ++number) {
    const cwd = join(home, `case${number}`);
    const bytes = Buffer.concat([await readFile("/bin/true"), Buffer.from(cwd)]);
    await mkdir(cwd);
    await writeFile(join(cwd, "sample"), bytes);
    const listChanged = { tools: { onChanged: () => {} } };
    const chat = { cwd, sha256: createHash("sha256").update(bytes).digest("hex"), isClosed: false };
    Object.assign(chat, await clients["client 2.x with auto negotiation"](t, { ...bridge.connector, cwd }, { listChanged }));
    chat.client.onclose = () => (chat.isClosed = true);
    chat.client.autoOpenedSubscription.closed.then(() => (chat.isClosed = true));
    assert.ok((await chat.client.listTools()).tools.length > 0);
    chats.push(chat);
  }
  assert.ok(bridge.log.filter((line) => line.reason === "yielded").length >= 4);

  for (const chat of chats.slice(0, 2)) {
    const opened = await chat.call("open_binary", { path: "./sample" });
    assert.equal(opened.structuredContent.result.path, join(chat.cwd, "sample"));
    assert.equal(opened.structuredContent.result.sha256, chat.sha256);
  }
  assert.ok(chats.every((chat) => !chat.isClosed));
});

for (const [name, revision] of eras) {
  test(`${name} gets the real REA's own lists from a cold and a warm cache`, async (t) => {
    const bridge = await startBridge(t, {});
    if (!(await bridge.report("status")).rea.found) return t.skip("REA is not installed");
    const open = (command) => clients[name](t, command, { listChanged: { tools: { onChanged: () => {} } } });
    const listsOf = ({ client }) =>
      Promise.all([client.listTools(), client.listPrompts(), client.listResources(), client.listResourceTemplates()]);
    const starts = () => bridge.log.filter((line) => line.msg === "REA started").length;

    const expected = await listsOf(await open(bridge.connector));
    const cold = await open(bridge.lazyConnector);
    assert.deepEqual(await listsOf(cold), expected);
    const startsWhenFilled = starts();
    const warm = await open(bridge.lazyConnector);
    assert.deepEqual(await listsOf(warm), expected);
    assert.equal(starts(), startsWhenFilled);
    for (const { client, call } of [cold, warm]) {
      assert.equal(client.getNegotiatedProtocolVersion?.() ?? "2025-11-25", revision);
      assert.ok(!(await call("binary_session")).isError);
    }
  });
}

test("the real REA's policy", async (t) => {
  const bridge = await startBridge(t, {});
  if (!(await bridge.report("status")).rea.version?.startsWith("3.")) return t.skip("REA is not installed in version 3");
  const folder = join(await realpath(bridge.home), "case"); // The whole home folder is never proposed.
  await mkdir(folder);
  const path = await makeArchive(folder);
  const analyse = (session) => session.call("analyze_javascript_application", { input_path: folder, approved: true });
  const capture = (session) =>
    session.call("capture_process_scenario", { approved: true, executable: "/usr/bin/true", working_directory: folder });

  const old = await clients["sdk 1.x"](t, bridge.url);
  const id = old.transport.sessionId;
  await old.call("open_binary", { path });
  assert.ok((await analyse(old)).isError);
  const { target, tools } = await bridge.report("inspect", id);
  assert.equal(target.path, path);
  assert.equal(tools.find(({ name }) => name === "analyze_javascript_application").reason, "policy_disabled");
  await bridge.report("evidence", id, join(folder, "evidence.out"));
  assert.ok(Array.isArray(JSON.parse(await readFile(join(folder, "evidence.out"))).records));

  const store = join(folder, "grants.out");
  const grant = {
    grant_id: "capture", capability: "process_capture", roots: [folder], executables: ["/usr/bin"], environment_names: [],
    network: "external", mount: false, lifetime: "project", operation_identity: null, expires_at: null,
  };
  const project = `project_${createHash("sha256").update(folder).digest("hex")}`;
  await writeFile(store, JSON.stringify({ schema_version: 1, project_id: project, project_root: folder, grants: [grant] }), { mode: 0o600 });
  const variables = {
    ...(await bridge.report("sessions", id)).proposed_env,
    REA_PERMISSION_PROJECT_ROOT: folder,
    REA_PERMISSION_PROJECT_STORE: store,
    REA_PROCESS_CAPTURE_ENABLED: "true",
    REA_PROCESS_CAPTURE_AUTO_GRANT: "false",
    REA_PROCESS_ALLOW_EXTERNAL_NETWORK: "true",
    REA_PROCESS_EXECUTABLE_ROOTS_JSON: '["/usr/bin"]',
    REA_PROCESS_WORKING_ROOTS_JSON: JSON.stringify([folder]),
  };
  await bridge.report("env", "set", ...Object.entries(variables).flat());
  assert.ok((await bridge.report("sessions", id)).needs_restart);

  const fresh = await clients["sdk 1.x"](t, bridge.url);
  assert.ok(!(await analyse(fresh)).isError);
  const isDenied = async () => {
    const result = await capture(fresh);
    return result.isError === true && /permission_required/.test(JSON.stringify(result));
  };
  assert.ok(!(await isDenied()));
  await bridge.report("policy", "revoke", "capture", "--yes");
  await until(isDenied, "the live session has lost the grant");
});
