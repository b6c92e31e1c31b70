import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdir, readFile, realpath, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { startWithRea3 } from "./bridge.js";
import { clients } from "./clients.js";

const source = `
#include <stdio.h>
#include <string.h>
int check(const char *key) { return strcmp(key, "ACME-2026") == 0; }
int main(int count, char **words) { return puts(count > 1 && check(words[1]) ? "Welcome" : "Wrong key"); }
`;

/** The arguments for each query whose reply may be reused. `address` is that of `check`. */
const queriesAbout = (address) => ({
  address_name: { address },
  analyze_function: { procedure: "check", include_assembly: true },
  batch_decompile: { addresses: [address, "main"] },
  binary_overview: { detail: "detailed" },
  find_xrefs_to_name: { name: "check" },
  get_call_graph: { address, direction: "backward", depth: 3 },
  list_names: { limit: 500 },
  list_procedures: {},
  list_segments: {},
  list_strings: {},
  procedure_address: { procedure: "main" },
  procedure_assembly: { procedure: "check" },
  procedure_callees: { procedure: "main" },
  procedure_callers: { procedure: "check" },
  procedure_info: { procedure: "main" },
  procedure_pseudo_code: { procedure: "check" },
  procedure_references: { procedure: "check" },
  read_function_instructions: { procedure: "main" },
  resolve_containing_procedure: { address },
  search_procedures: { pattern: "che" },
  search_strings: { pattern: "ACME" },
  xrefs: { address },
});

async function listedQueries() {
  const code = await readFile(new URL("../../app/rea/tools/reusable_queries.cpp", import.meta.url), "utf8");
  return code.match(/queries =([^]*?)_s\.split/)[1].match(/[a-z_]{2,}/g);
}

test("each reused reply equals the one that a new import by the real Ghidra gives", async (t) => {
  const { GHIDRA_INSTALL_DIR, JAVA_HOME } = process.env;
  if (!GHIDRA_INSTALL_DIR) return t.skip("GHIDRA_INSTALL_DIR isn't set");
  const bridge = await startWithRea3(t);
  if (!bridge) return;
  const cwd = join(await realpath(bridge.home), "one");
  await mkdir(cwd);
  await writeFile(join(cwd, "sample.c"), source);
  execFileSync("cc", ["-o", "sample", "sample.c"], { cwd });
  await bridge.report("case", "add", "one", cwd);
  for (const [name, value] of Object.entries({ GHIDRA_INSTALL_DIR, JAVA_HOME, REA_ANALYSIS_PROVIDER: "ghidra" }))
    await bridge.report("env", "set", name, value);

  /** Makes each query of a new REA, and says which of its replies were reused. */
  const askAll = async (arrange = (entries) => entries) => {
    await bridge.restart();
    const { call, client } = await clients["sdk 1.x"](t, { ...bridge.connector, cwd });
    const ask = (tool, input) => call(tool, input, { timeout: 330_000 });
    await ask("open_binary", { path: "sample" });
    const address = (await ask("procedure_address", { procedure: "check" })).structuredContent.result;
    const queries = arrange(Object.entries(queriesAbout(address)));
    const replies = {};
    for (const [tool, input] of queries) {
      replies[tool] = await ask(tool, input);
      assert.ok(!replies[tool].isError, `${tool}: ${JSON.stringify(replies[tool].structuredContent)}`);
    }
    await client.close();
    const rows = await bridge.report("journal", "--limit", `${queries.length}`);
    return { replies, reused: rows.filter((row) => row.reused).map((row) => row.tool) };
  };
  assert.deepEqual((await askAll()).reused, []);
  const again = await askAll();
  assert.deepEqual(again.reused, await listedQueries());

  // The other order shows that no answer depends on what was asked before it.
  await bridge.report("case", "set", "one", "reuse", "false");
  const fresh = await askAll((entries) => entries.reverse());
  assert.deepEqual(fresh.reused, []);
  assert.deepEqual(again.replies, fresh.replies);
  assert.match(fresh.replies.procedure_pseudo_code.structuredContent.result, /ACME-2026/);
});
