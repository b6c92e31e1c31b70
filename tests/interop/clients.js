// The official clients, behind one shape. `target` is a URL, or a command for stdio. A client whose
// command has `roots` offers those.
import * as v2 from "@modelcontextprotocol/client";
import * as v2Stdio from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema, ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

import { headers } from "./bridge.js";

const identity = { name: "interop", version: "1" };
const capabilitiesFor = ({ roots }) => ({ elicitation: { form: {} }, ...(roots && { roots: {} }) });
const answer = () => ({ action: "accept", content: { name: "an answer" } });

async function connect(t, client, transport, callTool) {
  t.after(() => client.close());
  await client.connect(transport);
  const call = (name, args = {}, options = {}) => callTool({ name, arguments: args }, options);
  return { client, transport, call };
}

function sdk1(t, target) {
  const client = new Client(identity, { capabilities: capabilitiesFor(target) });
  if (target.roots) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: target.roots }));
  client.setRequestHandler(ElicitRequestSchema, answer);
  const transport = target.command
    ? new StdioClientTransport(target)
    : new StreamableHTTPClientTransport(target, { requestInit: { headers } });
  return connect(t, client, transport, (call, options) => client.callTool(call, undefined, options));
}

const client2 = (mode) => (t, target, options = {}) => {
  const capabilities = capabilitiesFor(target);
  const client = new v2.Client(identity, { capabilities, versionNegotiation: { mode }, ...options });
  if (target.roots) client.setRequestHandler("roots/list", () => ({ roots: target.roots }));
  client.setRequestHandler("elicitation/create", answer);
  const transport = target.command
    ? new v2Stdio.StdioClientTransport(target)
    : new v2.StreamableHTTPClientTransport(target, { requestInit: { headers } });
  return connect(t, client, transport, (call, options) => client.callTool(call, options));
};

export const clients = {
  "sdk 1.x": sdk1,
  "client 2.x": client2("legacy"),
  "client 2.x with auto negotiation": client2("auto"),
};
