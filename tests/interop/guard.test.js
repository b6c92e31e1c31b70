// The guard must read a call as REA's JSON.parse does, however the call is spelled. GUARD_SEED
// chooses other messages.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { headers, startBridge, until } from "./bridge.js";
import { clients } from "./clients.js";

const seed = Number(process.env.GUARD_SEED ?? 1);
const parsingServer = {
  REA_BRIDGE_REA_COMMAND: process.execPath,
  REA_BRIDGE_REA_ARGS: JSON.stringify([fileURLToPath(new URL("parsing-server.js", import.meta.url))]),
};
const hello = JSON.stringify({
  jsonrpc: "2.0",
  id: "hello",
  method: "initialize",
  params: { protocolVersion: "2025-03-26", capabilities: {}, clientInfo: { name: "test", version: "1" } },
});

/** Makes JSON texts that say one thing to a careless reader, and another to JSON.parse. */
class Speller {
  #state = seed;

  below(count) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * count);
  }
  pick(choices) {
    return choices[this.below(choices.length)];
  }
  some(most, make) {
    return Array.from({ length: this.below(most + 1) }, make);
  }
  string(text) {
    const spell = (unit) => {
      const hex = unit.charCodeAt(0).toString(16).padStart(4, "0");
      if (this.below(5) === 0) return `\\u${this.pick([hex, hex.toUpperCase()])}`;
      return unit === "/" && this.below(2) ? "\\/" : JSON.stringify(unit).slice(1, -1);
    };
    return `"${text.split("").map(spell).join("")}"`;
  }
  /** Mostly the word itself, and otherwise something that could be taken for it. */
  near(word) {
    const others = [`\ufeff${word}`, `${word}\0`, `${word} `, word.toUpperCase(), `${word}\ud800`, `${word}-\\`, `${word}${"x".repeat(250)}`];
    return this.string(this.below(4) ? word : this.pick(others));
  }
  object(members) {
    const gap = () => this.pick(["", "", " ", "\t"]);
    const shuffled = members.map((member) => [this.below(100), member]).sort(([a], [b]) => a - b);
    return `{${shuffled.map(([, [key, value]]) => `${gap()}${key}${gap()}:${gap()}${value}${gap()}`).join(",")}}`;
  }
  value(depth = 2) {
    const kind = this.below(depth > 0 ? 5 : 3);
    if (kind === 0) return this.near(this.pick(["forbidden", "harmless", '","name":"harmless', "März\u2028😀"]));
    if (kind < 3) return this.pick(["1.5", "-2e2", "true", "null", "10"]);
    if (kind === 3) return `[${this.some(2, () => this.value(depth - 1)).join(",")}]`;
    return this.object(this.some(4, () => [this.near(this.pick(["name", "params", "path"])), this.value(depth - 1)]));
  }
  params() {
    const name = () => (this.below(12) ? this.near(this.pick(["forbidden", "harmless"])) : this.value());
    const decoy = () => [this.string(this.pick(["arguments", "other", "__proto__"])), this.value()];
    return this.object([[this.string("name"), name()], ...this.some(2, () => [this.near("name"), name()]), ...this.some(2, decoy)]);
  }
  request(id, params = () => this.params()) {
    return this.object([
      [this.string("jsonrpc"), this.string("2.0")],
      [this.string("id"), `${id}`],
      [this.string("method"), this.string("tools/call")],
      ...this.some(1, () => [this.string("method"), this.near("tools/call")]),
      [this.string("params"), params()],
      ...this.some(1, () => [this.string("params"), params()]),
    ]);
  }
}

/** Starts a connector, and collects its replies by id. Lines end only at a line feed, as in MCP. */
async function connect(t, bridge) {
  const { command, args, env } = bridge.connector;
  const connector = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => connector.kill());
  const replies = new Map();
  let rest = "";
  connector.stdout.setEncoding("utf8").on("data", (text) => {
    const lines = (rest + text).split("\n");
    rest = lines.pop();
    for (const reply of lines.map((line) => JSON.parse(line))) replies.set(reply.id, reply);
  });
  const send = (line) => connector.stdin.write(`${line}\n`);
  send(hello);
  await until(() => replies.delete("hello"), "the session opens");
  return { send, replies };
}

test(`the guard and JSON.parse agree on which tool a message calls (seed ${seed})`, async (t) => {
  const bridge = await startBridge(t, parsingServer);
  await bridge.report("rule", "set", "forbidden", "deny");
  const { send, replies } = await connect(t, bridge);
  const post = (body, more) =>
    fetch(bridge.url, { method: "POST", body, headers: { ...headers, "content-type": "application/json", accept: "application/json", ...more } });
  const session = { "mcp-session-id": (await post(hello)).headers.get("mcp-session-id") };

  const speller = new Speller();
  const tally = { denied: 0, relayed: 0 };
  for (let round = 0; round < 50; ++round) {
    const lines = Array.from({ length: 100 }, (_, id) => speller.request(id));
    replies.clear();
    lines.forEach(send);
    const batch = await (await post(`[${lines.join(",")}]`, session)).json();
    await until(() => replies.size === lines.length, "every call is answered");
    assert.equal(batch.length, lines.length);
    for (const { id, result } of [...batch, ...replies.values()]) {
      const { method, params } = JSON.parse(lines[id]);
      // A call that names no tool at all is held to the strictest rule.
      const mustDeny = method === "tools/call" && (params.name === "forbidden" || typeof params.name !== "string");
      assert.equal(result.isError === true, mustDeny, lines[id]);
      assert.notEqual(result.ran, "forbidden", lines[id]);
      ++tally[mustDeny ? "denied" : "relayed"];
    }
  }
  assert.ok(tally.denied > 1000 && tally.relayed > 1000, JSON.stringify(tally));
});

test(`an approval shows the arguments that JSON.parse reads (seed ${seed})`, async (t) => {
  const bridge = await startBridge(t, parsingServer);
  await bridge.report("rule", "set", "asked", "ask");
  const { send } = await connect(t, bridge);
  const speller = new Speller();
  const argument = () => [speller.string("arguments"), speller.value(3)];
  const params = () => speller.object([[speller.string("name"), speller.string("asked")], argument(), ...speller.some(1, argument)]);
  const lines = Array.from({ length: 600 }, (_, id) => speller.request(id, params)).filter((line) => JSON.parse(line).method === "tools/call");
  lines.forEach(send);
  let waiting;
  await until(async () => (waiting = await bridge.report("approvals")).length === lines.length, "every call waits");
  waiting.forEach((shown, at) => assert.deepEqual(shown.arguments, JSON.parse(lines[at]).params.arguments, lines[at]));
});

for (const [name, open] of Object.entries(clients)) {
  test(`${name} reads a denial as a tool's error`, async (t) => {
    const bridge = await startBridge(t);
    await bridge.report("rule", "set", "echo", "deny");
    const { isError, content } = await (await open(t, bridge.connector)).call("echo");
    assert.equal(isError, true);
    assert.match(content[0].text, /rule "echo deny" refused/);
  });
}
