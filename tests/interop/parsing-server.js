// Stands where REA would, and reads each line as REA does, with JSON.parse. Each reply says which
// tool it would have run.
function answer(line) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result =
    method === "initialize"
      ? { protocolVersion: params.protocolVersion, capabilities: {}, serverInfo: { name: "parser", version: "1" } }
      : { ran: method === "tools/call" ? (params?.name ?? null) : null };
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
}

// The readline module of Node.js 24 would also end a line at U+2028, which REA doesn't.
let rest = "";
process.stdin.setEncoding("utf8").on("data", (text) => {
  const lines = (rest + text).split("\n");
  rest = lines.pop();
  lines.forEach(answer);
});
