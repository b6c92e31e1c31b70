import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { headers, startBridge } from "./bridge.js";

const suite = fileURLToPath(new URL("node_modules/.bin/conformance", import.meta.url));

// The scenarios that a transport can get wrong. The others test a server's tools and resources.
const scenarios = [
  "server-initialize",
  "ping",
  "logging-set-level",
  "tools-list",
  "tools-call-simple-text",
  "tools-call-with-logging",
  "tools-call-with-progress",
  "tools-call-sampling",
  "tools-call-elicitation",
  "server-sse-polling",
  "server-sse-multiple-streams",
  "dns-rebinding-protection",
];

/** The suite can't send a header, so this adds the token and changes nothing else. */
async function startTokenProxy(t, target) {
  const proxy = createServer((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, ...headers } };
    const forwarded = request(target, { ...options, agent: false }, (reply) => {
      outgoing.writeHead(reply.statusCode, reply.headers).flushHeaders();
      reply.pipe(outgoing);
    });
    forwarded.on("error", () => outgoing.destroy());
    outgoing.on("close", () => forwarded.destroy());
    incoming.pipe(forwarded);
  }).listen(0, "127.0.0.1");
  t.after(() => {
    proxy.close();
    proxy.closeAllConnections();
  });
  await once(proxy, "listening");
  return `http://127.0.0.1:${proxy.address().port}/mcp`;
}

for (const scenario of scenarios) {
  test(scenario, async (t) => {
    const bridge = await startBridge(t);
    const words = [suite, "server", "--url", await startTokenProxy(t, bridge.url), "--scenario", scenario];
    const { error, out } = await new Promise((resolve) =>
      execFile(process.execPath, words, { cwd: bridge.home }, (error, out) => resolve({ error, out })),
    );
    t.diagnostic(out.match(/Passed: .*/)?.[0] ?? "no summary");
    assert.equal(error, null, out);
    assert.match(out, /Passed: ([1-9]\d*)\/\1, 0 failed/);
  });
}
