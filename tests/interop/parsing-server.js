// Stands where REA would, and reads each line as REA does, with JSON.parse. Each reply says which
// tool it would have run.
import { createInterface } from "node:readline";

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result =
    method === "initialize"
      ? { protocolVersion: params.protocolVersion, capabilities: {}, serverInfo: { name: "parser", version: "1" } }
      : { ran: method === "tools/call" ? (params?.name ?? null) : null };
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
});
