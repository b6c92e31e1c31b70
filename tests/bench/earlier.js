// This build against the build of an earlier commit, in one run and taking turns.
import { MB, inTurns, mapValues, ms, printTable, short, verdict } from "./figures.js";
import { earlierBridge, openPlainStdio, startBridge } from "./rig.js";

/** Opens `count` sessions each way, and gives the median of what `measure` makes of them. */
async function measureWith(openers, count, rounds, measure) {
  const sessions = {};
  for (const [name, open] of Object.entries(openers)) {
    sessions[name] = await Promise.all(Array.from({ length: count }, open));
  }
  await inTurns(sessions, 1, measure); // This round is the warm-up.
  const medians = await inTurns(sessions, rounds, measure);
  await Promise.all(Object.values(sessions).flatMap((all) => all.map((each) => each.close())));
  return medians;
}

async function callsPerSecond(sessions) {
  const began = performance.now();
  const times = (await Promise.all(sessions.map((each) => each.call(0, 100)))).flat();
  return (times.length / (performance.now() - began)) * 1000;
}

export async function earlier(rounds) {
  if (!earlierBridge) return console.log("\nSkipped the earlier build: give --earlier COMMIT first.");
  const hosts = { old: await startBridge("earlier"), now: await startBridge("headless") };
  const by = (way) => ({ stdio: openPlainStdio, ...mapValues(hosts, (host) => host[way]) });
  const timeCalls = (way, bytes, count) =>
    measureWith(by(way), 1, rounds, ([session]) => session.call(bytes, count));
  const row = (title, values, unit, gain, bar) => [
    title,
    ...Object.values(values).map(unit),
    Number.isNaN(gain(values)) ? "" : `${short(gain(values))}×`,
    bar ? `${bar}×, ${verdict(gain(values) >= bar)}` : "",
  ];
  // A build that is as quick as plain stdio adds nothing, so there is no ratio to give.
  const lessAdded = ({ stdio, old, now }) => (Math.min(old, now) > stdio ? (old - stdio) / (now - stdio) : NaN);
  const more = ({ old, now }) => now / old;

  const rows = [
    row("Small call, connector", await timeCalls("openConnector", 0, 2000), ms, lessAdded, 2),
    row("Small call, HTTP", await timeCalls("openHttp", 0, 2000), ms, lessAdded),
    row("8 MB reply, connector", await timeCalls("openConnector", 8 * MB, 3), ms, lessAdded),
    row("8 MB reply, HTTP", await timeCalls("openHttp", 8 * MB, 3), ms, lessAdded),
    row("Calls a second, 64 HTTP sessions", await measureWith(by("openHttp"), 64, rounds, callsPerSecond), short, more, 2),
  ];
  printTable(["Measure", "Plain stdio", "The earlier build", "This build", "Gain", "Bar"], rows);
  await Promise.all(Object.values(hosts).map((host) => host.stop()));
}
