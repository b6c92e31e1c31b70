import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { startWithRea3, until } from "./bridge.js";
import { clients } from "./clients.js";

/** Adds a case whose folder holds a small JavaScript application, and that application as a zip. */
async function addCase(bridge, name, modules) {
  const folder = join(await realpath(bridge.home), name);
  await mkdir(join(folder, "app"), { recursive: true });
  for (let module = 0; module < modules; ++module) {
    const functions = Array.from({ length: 20 }, (_, each) => `export function f${each}(a) { return a + "${name}${module}"; }`);
    await writeFile(join(folder, `app/m${module}.js`), functions.join("\n"));
  }
  execFileSync("cmake", ["-E", "tar", "cf", "app.zip", "--format=zip", "app"], { cwd: folder });
  await bridge.report("case", "add", name, folder);
  await bridge.report("env", "set", "--case", name, "REA_INVESTIGATION_INPUT_ROOTS_JSON", JSON.stringify([folder]));
  return folder;
}

for (const name of ["sdk 1.x", "client 2.x with auto negotiation"]) {
  test(`${name} finds the real REA's target and Evidence after it has quit, and after a stop`, async (t) => {
    const bridge = await startWithRea3(t);
    if (!bridge) return;
    const cwd = await addCase(bridge, "one", 3);
    const first = await clients[name](t, { ...bridge.connector, cwd });
    await first.call("open_binary", { path: "app.zip" });
    const { evidence_id: id } = (await first.call("inspect_artifact")).structuredContent;
    await first.client.close();
    const [{ state, pid }] = await bridge.report("sessions");
    assert.equal(state, "parked");

    const findBoth = async () => {
      const { client, call } = await clients[name](t, { ...bridge.connector, cwd });
      assert.match(JSON.stringify(await call("binary_session")), /one\/app\.zip/);
      assert.match((await client.readResource({ uri: `rea://evidence/${id}` })).contents[0].text, /m2\.js/);
      const [session] = await bridge.report("sessions");
      await client.close();
      return session.pid;
    };
    assert.equal(await findBoth(), pid);
    await bridge.restart();
    assert.notEqual(await findBoth(), pid);
    assert.equal((await bridge.report("journal", "--search", id))[0].tool, "inspect_artifact");
  });
}

test("an analysis by the real REA outlasts a client's time-out, while another case has other roots", async (t) => {
  const bridge = await startWithRea3(t);
  if (!bridge) return;
  const [large, small] = [await addCase(bridge, "large", 20), await addCase(bridge, "small", 1)];
  await bridge.report("case", "set", "large", "rescue_after_seconds", "1");
  const [one, two] = await Promise.all([large, small].map((cwd) => clients["sdk 1.x"](t, { ...bridge.connector, cwd })));
  const analyze = (chat, folder, options) =>
    chat.call("analyze_javascript_application", { input_path: join(folder, "app"), approved: true }, options);
  const refusal = async (chat, folder) => (await analyze(chat, folder)).structuredContent.error.code;
  assert.deepEqual(await Promise.all([refusal(one, small), refusal(two, large)]), ["permission_required", "permission_required"]);
  assert.ok(!(await analyze(two, small)).isError);

  await assert.rejects(analyze(one, large, { timeout: 1200 }), /timed out/);
  await until(async () => (await bridge.report("sessions")).some(({ call }) => call?.rescued), "the call is rescued");
  const { evidence_id: id } = (await analyze(one, large, { timeout: 600_000 })).structuredContent;
  const [rescued, retry] = await bridge.report("journal", "--case", "large", "--limit", "2");
  t.diagnostic(`the analysis took ${rescued.duration_ms} ms, and its retry ${retry.duration_ms} ms`);
  assert.deepEqual([rescued.evidence_id, retry.evidence_id], [id, id]);
  assert.ok(retry.duration_ms < rescued.duration_ms);

  const file = join(bridge.home, "report.md");
  await bridge.report("journal", "--case", "large", "--export", file);
  assert.match(await readFile(file, "utf8"), new RegExp(`permission_required[^]*${id}`));
});

const openQuestion = {
  approved: true, severity: "low", contradicting_evidence_ids: [], required_authority: null, required_confidence: "derived",
  required_environment: null, recommended_probes: [], relationships: [],
};

test("the real REA takes the case's records and unknowns back, and imports what the case saves", async (t) => {
  const bridge = await startWithRea3(t);
  if (!bridge) return;
  const cwd = await addCase(bridge, "one", 2);
  const chat = await clients["sdk 1.x"](t, { ...bridge.connector, cwd });
  const call = async (tool, input) => {
    const { isError, structuredContent } = await chat.call(tool, input);
    assert.ok(!isError, JSON.stringify(structuredContent));
    return structuredContent;
  };
  const analyze = async () => (await call("analyze_javascript_application", { input_path: join(cwd, "app"), approved: true })).evidence_id;
  const left = await analyze();
  await writeFile(join(cwd, "app/more.js"), "export const more = () => 1;");
  const right = await analyze();
  await call("open_binary", { path: "app.zip" });
  await call("inspect_artifact");
  const unknown = { ...openQuestion, supporting_evidence_ids: [left] };
  const { unknown_id } = (await call("record_unknown", { ...unknown, question: "What was added?", domain: "builds" })).result;
  await call("close_binary");
  const update = (expected_revision) => call("update_unknown", { ...unknown, unknown_id, expected_revision, status: "investigating", resolution: null });
  await update(1);

  await bridge.restart();
  await call("compare_application_versions", { left_evidence_id: left, right_evidence_id: right, unknown_registry_approved: true });
  assert.equal((await update(2)).result.revision, 3);
  await bridge.restart();
  const [{ records, unknowns }] = (await bridge.report("case", "show", "one")).evidence;
  assert.equal((await call("list_unknowns")).result.items.length, unknowns);
  assert.equal((await call("snapshot_evidence_bundle")).result.records, records);

  const { file } = await bridge.report("case", "evidence", "one", join(bridge.home, "saved.json"));
  await bridge.report("env", "set", "REA_EVIDENCE_ROOTS_JSON", JSON.stringify([bridge.home]));
  const outside = await clients["sdk 1.x"](t, { ...bridge.connector, cwd: bridge.home });
  assert.equal((await outside.call("import_evidence_bundle", { path: file })).structuredContent.result.imported, records);
});
