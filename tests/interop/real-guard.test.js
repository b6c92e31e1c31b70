import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { startWithRea3, until } from "./bridge.js";
import { clients } from "./clients.js";

/** A harmless program. It writes down whether it could read a file and connect to a port. */
const probe = `#!/bin/bash
{
  (: <"$1") 2>/dev/null && echo "read the file"
  (: <>"/dev/tcp/127.0.0.1/$2") 2>/dev/null && echo "reached the port"
  echo ran
} >outcome
`;

for (const name of ["sdk 1.x", "client 2.x with auto negotiation"]) {
  test(`with ${name}, the real REA runs a program only as the guard allows`, async (t) => {
    const bridge = await startWithRea3(t);
    if (!bridge) return;
    const home = await realpath(bridge.home);
    const folder = join(home, "one");
    await mkdir(folder);
    await mkdir(join(home, "sources"));
    await writeFile(join(folder, "probe"), probe, { mode: 0o755 });
    await writeFile(join(home, "secret"), "x");
    const listener = createServer((socket) => socket.end()).listen(0, "127.0.0.1");
    t.after(() => listener.close());
    await once(listener, "listening");

    await bridge.report("case", "add", "one", folder);
    const roots = JSON.stringify([folder]);
    const variables = {
      REA_PROCESS_CAPTURE_ENABLED: "true",
      REA_PROCESS_ALLOW_EXTERNAL_NETWORK: "true",
      REA_PROCESS_EXECUTABLE_ROOTS_JSON: roots,
      REA_PROCESS_WORKING_ROOTS_JSON: roots,
      REA_REFERENCE_ROOTS_JSON: JSON.stringify([join(home, "sources")]), // REA doesn't start if its sandbox lacks this.
    };
    await bridge.report("env", "set", "--case", "one", ...Object.entries(variables).flat());
    const { client, call } = await clients[name](t, { ...bridge.connector, cwd: folder });
    const scenario = {
      approved: true,
      executable: join(folder, "probe"),
      arguments: [join(home, "secret"), `${listener.address().port}`],
      working_directory: folder,
    };
    const outcome = () => readFile(join(folder, "outcome"), "utf8");
    const runApproved = async () => {
      const running = call("capture_process_scenario", scenario);
      let asked;
      await until(async () => ([asked] = await bridge.report("approvals")).length > 0, "the call waits");
      assert.deepEqual(asked.arguments, scenario);
      await bridge.report("approve", asked.id);
      const result = await running;
      assert.ok(!result.isError, JSON.stringify(result));
      return result.structuredContent.evidence_id;
    };

    await bridge.report("rule", "set", "--case", "one", "@run", "deny");
    assert.match((await call("capture_process_scenario", scenario)).content[0].text, /@run deny/);
    await assert.rejects(outcome());
    await bridge.report("rule", "set", "--case", "one", "@run", "ask");
    const first = await runApproved();
    assert.equal(await outcome(), "read the file\nreached the port\nran\n");

    const restart = async () => bridge.report("restart", (await bridge.report("sessions")).find(({ end }) => !end).id);
    await bridge.report("case", "set", "one", "sandbox", "offline");
    await restart();
    const second = await runApproved();
    assert.equal(await outcome(), "ran\n");

    // The Evidence has gone into the sandbox, and is saved from there.
    await restart();
    await call("binary_session");
    for (const id of [first, second]) assert.ok(await client.readResource({ uri: `rea://evidence/${id}` }));
    const [{ reload }] = (await bridge.report("policy", "reload")).sessions;
    assert.equal(reload, "signalled");
    assert.ok(!(await call("binary_session")).isError);
  });
}

test("a call that the real REA answers with a question is approved once", async (t) => {
  const bridge = await startWithRea3(t);
  if (!bridge) return;
  const folder = join(await realpath(bridge.home), "one");
  await mkdir(folder);
  await writeFile(join(folder, "probe"), probe, { mode: 0o755 });
  await bridge.report("case", "add", "one", folder);
  const roots = JSON.stringify([folder]);
  const variables = {
    REA_PROCESS_CAPTURE_ENABLED: "true",
    REA_PROCESS_CAPTURE_AUTO_GRANT: "false",
    REA_PROCESS_ALLOW_EXTERNAL_NETWORK: "true",
    REA_PROCESS_EXECUTABLE_ROOTS_JSON: roots,
    REA_PROCESS_WORKING_ROOTS_JSON: roots,
  };
  await bridge.report("env", "set", "--case", "one", ...Object.entries(variables).flat());
  const target = { ...bridge.connector, cwd: bridge.home, roots: [{ uri: pathToFileURL(folder).href }] };
  const { client, call } = await clients["client 2.x"](t, target, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { lifetime: "once" } }));

  const running = call("capture_process_scenario", { approved: true, executable: join(folder, "probe"), working_directory: folder });
  let asked;
  await until(async () => ([asked] = await bridge.report("approvals")).length > 0, "the call waits");
  await bridge.report("approve", asked.id);
  assert.ok(!(await running).isError);
  const kinds = (await bridge.report("journal", "--events")).map(({ kind }) => kind);
  assert.deepEqual(
    kinds.filter((kind) => kind === "call" || kind === "approval_asked"),
    ["call", "approval_asked", "call"],
  );
});
