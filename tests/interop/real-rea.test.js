import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { startBridge, until } from "./bridge.js";
import { clients } from "./clients.js";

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
    for (const [name, revision] of [["sdk 1.x", "2025-11-25"], ["client 2.x with auto negotiation", "2026-07-28"]]) {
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
