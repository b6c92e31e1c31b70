import assert from "node:assert/strict";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { startBridge, until } from "./bridge.js";
import { clients } from "./clients.js";

for (const [name, connect] of Object.entries(clients)) {
  test(`${name}: opens one session, calls a tool, and ends it`, async (t) => {
    const bridge = await startBridge(t);
    const { client, transport, call } = await connect(t, bridge.url);
    assert.equal(client.getServerVersion().name, "demo-server");
    assert.ok((await client.listTools()).tools.some((tool) => tool.name === "echo"));
    assert.deepEqual((await call("echo", { text: "漢😀" })).structuredContent, { text: "漢😀" });
    assert.deepEqual(
      (await bridge.report("sessions")).map((row) => [row.id, row.client]),
      [[transport.sessionId, "interop"]],
    );
    await transport.terminateSession();
    await until(async () => (await bridge.report("sessions")).length === 0, "the process is gone");
  });

  test(`${name}: joins the case of its root when it starts the connector at home`, async (t) => {
    const bridge = await startBridge(t);
    const folder = join(bridge.home, "a case 試");
    await mkdir(folder);
    await bridge.report("case", "add", "one", folder);
    const roots = [{ uri: pathToFileURL(folder).href }];
    const { client, call } = await connect(t, { ...bridge.lazyConnector, cwd: bridge.home, roots });
    await call("echo");
    assert.deepEqual(
      (await bridge.report("journal")).map((row) => [row.case, row.tool]),
      [["one", "echo"]],
    );
    await client.close();
  });

  test(`${name}: gets progress`, async (t) => {
    const { call } = await connect(t, (await startBridge(t)).url);
    const seen = [];
    const onprogress = ({ progress, total }) => seen.push(`${progress}/${total}`);
    await call("count", { steps: 3, pause_ms: 50 }, { onprogress });
    assert.deepEqual(seen, ["1/3", "2/3", "3/3"]);
  });

  test(`${name}: cancels a call, and goes on`, async (t) => {
    const bridge = await startBridge(t);
    const { call } = await connect(t, bridge.url);
    const abort = new AbortController();
    await assert.rejects(call("held", {}, { signal: abort.signal, onprogress: () => abort.abort() }));
    await until(async () => (await bridge.report("sessions"))[0].in_flight === 0, "none in flight");
    const { lines } = (await call("seen")).structuredContent;
    assert.ok(lines.some((hex) => Buffer.from(hex, "hex").includes("notifications/cancelled")));
  });

  test(`${name}: answers an elicitation`, async (t) => {
    const { call } = await connect(t, (await startBridge(t)).url);
    assert.equal((await call("ask")).structuredContent.answer.content.name, "an answer");
  });

  test(`${name}: works through the connector, and outlives a crash`, async (t) => {
    const bridge = await startBridge(t);
    const { call } = await connect(t, bridge.connector);
    let reports = 0;
    await call("count", { steps: 2, pause_ms: 50 }, { onprogress: () => ++reports });
    assert.equal(reports, 2);
    const abort = new AbortController();
    await assert.rejects(call("held", {}, { signal: abort.signal, onprogress: () => abort.abort() }));
    await assert.rejects(call("die", { code: 42 }), { code: -32603, message: /code 42.*lost/ });
    assert.equal((await call("ask")).structuredContent.answer.content.name, "an answer");
  });

  test(`${name}: works through the lazy connector, on a cold and a warm cache`, async (t) => {
    const bridge = await startBridge(t);
    const cold = await connect(t, bridge.lazyConnector);
    const tools = await cold.client.listTools();
    const warm = await connect(t, bridge.lazyConnector);
    assert.deepEqual(await warm.client.listTools(), tools);
    for (const { call } of [cold, warm]) {
      assert.equal((await call("ask")).structuredContent.answer.content.name, "an answer");
    }
  });

  test(`${name}: is told why a call died`, async (t) => {
    const { call } = await connect(t, (await startBridge(t)).url);
    await assert.rejects(call("die", { code: 42 }), { code: -32603, message: /code 42/ });
  });
}
