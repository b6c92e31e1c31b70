// REA Bridge against plain stdio and the two Node.js bridges, in one run and taking turns.
import { setTimeout as sleep } from "node:timers/promises";
import { MB, inTurns, mapValues, mib, ms, printTable, short, verdict } from "./figures.js";
import { childrenOf, memory, openPlainStdio, startBridge, timeStart } from "./rig.js";

export const [STDIO, HTTP, CONNECTOR] = ["Plain stdio", "REA Bridge, HTTP", "REA Bridge, connector"];
const peers = ["supergateway", "mcp-proxy"];

function printMeasures(measures, names) {
  printTable(
    ["Measure", ...names, "Against the better peer", "Bar"],
    measures.map(({ title, values, unit, bar }) => {
      const ratio = Math.min(...peers.map((name) => values[name])) / values[HTTP];
      return [
        title,
        ...names.map((name) => (name in values ? unit(values[name]) : "")),
        ...(bar ? [`${short(ratio)}×`, `${bar}×, ${verdict(ratio >= bar)}`] : ["", ""]),
      ];
    }),
  );
}

export async function compare(rounds) {
  const programs = { [HTTP]: "headless", ...Object.fromEntries(peers.map((name) => [name, name])) };
  const starts = await inTurns(programs, rounds, timeStart);

  const bridges = {};
  for (const [name, program] of Object.entries(programs)) bridges[name] = await startBridge(program);
  const connectorHost = await startBridge("headless");
  const memories = (kind) => mapValues(bridges, (bridge) => memory(bridge.pid)[kind]);
  await sleep(3000);
  const atRest = memories("now");

  const sessions = {
    [STDIO]: await openPlainStdio(),
    [HTTP]: await bridges[HTTP].openHttp(),
    [CONNECTOR]: await connectorHost.openConnector(),
  };
  for (const name of peers) sessions[name] = await bridges[name].openHttp();
  const [keeper] = childrenOf(bridges[HTTP].pid);
  const [connector] = childrenOf(sessions[CONNECTOR].pid);

  // One round of each goes uncounted, in which Node.js compiles and the child makes its reply.
  const timeCalls = async (bytes, count, warmUp = count) => {
    await inTurns(sessions, 1, (session) => session.call(bytes, warmUp));
    return inTurns(sessions, rounds, (session) => session.call(bytes, count));
  };
  const small = await timeCalls(0, 500, 3000);
  const connectorAtRest = memory(connector);
  const two = await timeCalls(2 * MB, 5);
  const eight = await timeCalls(8 * MB, 3);
  const peak = memories("peak");
  await sleep(3000);

  const added = mapValues(small, (time) => time - small[STDIO]);
  delete added[STDIO];
  const measures = [
    { title: "Small call, round trip", values: small, unit: ms },
    { title: "Time added to a small call", values: added, unit: ms, bar: 5 },
    { title: "2 MB reply, round trip", values: two, unit: ms, bar: 10 },
    { title: "8 MB reply, round trip", values: eight, unit: ms, bar: 20 },
    { title: "Start to listening", values: starts, unit: ms, bar: 15 },
    { title: "Memory at rest", values: atRest, unit: mib, bar: 4 },
    { title: "Peak memory", values: peak, unit: mib, bar: 8 },
    { title: "Memory 3 s after the run", values: memories("now"), unit: mib },
  ];
  printMeasures(measures, Object.keys(sessions));
  printTable(
    ["8 MB reply", "Against plain stdio", "Bar"],
    [HTTP, CONNECTOR].map((name) => {
      const slower = eight[name] / eight[STDIO];
      return [name, `${short(slower)}×`, `1.5×, ${verdict(slower <= 1.5)}`];
    }),
  );
  const helper = (name, { now, own }) => [name, mib(now), mib(own)];
  printTable(
    ["Process", "Resident", "Of that, not shared libraries"],
    [
      helper("Keeper", memory(keeper)),
      helper("Connector, after the small calls", connectorAtRest),
      helper("Connector, 3 s after the run", memory(connector)),
    ],
  );

  await Promise.all(Object.values(sessions).map((session) => session.close()));
  await Promise.all([connectorHost, ...Object.values(bridges)].map((bridge) => bridge.stop()));
  return measures.filter((measure) => measure.bar);
}
