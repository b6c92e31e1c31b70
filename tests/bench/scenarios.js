// REA Bridge by itself: at size, in a crowd, beside a large reply, and on a desktop.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { MB, median, mib, ms, percentile, printTable, short } from "./figures.js";
import { lacks, memory, openPlainStdio, start, startBridge, until } from "./rig.js";

const spread = (times) => [ms(median(times)), ms(percentile(times, 0.99))];

/** Small calls for so many seconds, a few at a time, so that all moments count alike. */
async function smallCalls(session, seconds) {
  const times = [];
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(2)) {
    times.push(...(await session.call(0, 10)));
  }
  return times;
}

async function sizes(rounds) {
  const rows = [];
  for (const size of [8, 80]) {
    const host = await startBridge("headless");
    const sessions = [await openPlainStdio(), await host.openHttp()];
    const before = memory(host.pid).now;
    const times = [];
    for (const session of sessions) {
      times.push(median((await session.call(size * MB, 1 + 2 * rounds)).slice(1)));
    }
    const rested = [];
    for (let round = 0; round < Math.min(rounds, 3); round++) {
      rested.push(...(await sessions[1].call(size * MB, 1)));
      await sleep(2500);
    }
    rested.push(...(await sessions[1].call(size * MB, 1)));
    await sleep(3000);
    const { now, peak } = memory(host.pid);
    const row = [...times, median(rested.slice(1))].map(ms);
    rows.push([`${size} MB`, ...row, mib(peak - before), mib(now - before)]);
    await Promise.all(sessions.map((session) => session.close()));
    await host.stop();
  }
  printTable(
    ["Reply", "Plain stdio", "HTTP", "HTTP, after a pause", "Memory added, peak", "3 s later"],
    rows,
  );
}

async function crowd(rounds) {
  const host = await startBridge("headless");
  const began = performance.now();
  const sessions = await Promise.all(Array.from({ length: 64 }, host.openHttp));
  const opened = performance.now();
  const times = (await Promise.all(sessions.map((each) => each.call(0, 100 * rounds)))).flat();
  const perSecond = (times.length / (performance.now() - opened)) * 1000;
  printTable(
    ["64 sessions at once", "All open in", "Calls a second", "Median", "p99", "Host's memory"],
    [["Small calls", ms(opened - began), short(perSecond), ...spread(times), mib(memory(host.pid).now)]],
  );
  await Promise.all(sessions.map((session) => session.close()));
  await host.stop();
}

async function besideLargeReplies(seconds) {
  const host = await startBridge("headless");
  const [small, large] = [await host.openHttp(), await host.openHttp()];
  await large.call(80 * MB, 1);
  const alone = await smallCalls(small, seconds);
  let beside;
  const measuring = smallCalls(small, seconds).then((times) => (beside = times));
  while (!beside) await Promise.race([large.call(80 * MB, 1), measuring.then(() => sleep(500))]);
  await Promise.all([small.close(), large.close()]);
  await host.stop();
  return [
    ["Headless, alone", ...spread(alone), ""],
    ["Headless, another session receiving 80 MB replies without a pause", ...spread(beside), ""],
  ];
}

async function duringFlood(title, host, seconds) {
  const [small, noisy] = [await host.openHttp(), await host.openHttp()];
  await noisy.call(0, 1, "flood");
  await sleep(1000);
  const row = [title, ...spread(await smallCalls(small, seconds)), mib(memory(host.pid).now)];
  await Promise.all([small.close(), noisy.close()]);
  await host.stop();
  return row;
}

async function trayDuringFlood(seconds) {
  if (lacks("the tray program", "Xvfb", "openbox", "xdotool")) return [];
  const words = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x900x24"];
  const screen = start(["Xvfb", ...words], process.env, ["ignore", "pipe", "ignore"]);
  const DISPLAY = `:${`${await once(screen.stdout, "data")}`.trim()}`;
  const host = await startBridge("tray", { DISPLAY });
  const manager = start(["openbox"], host.env);
  const xdotool = (...args) => spawnSync("xdotool", args, { env: host.env }).status === 0;
  const window = ["search", "--onlyvisible", "--class", "^rea-bridge-tray$"];
  await until("the window", () => xdotool(...window, "windowactivate", "--sync"));
  xdotool("key", "ctrl+5");
  const row = await duringFlood("Tray, its Logs page open, the same flood", host, seconds);
  for (const child of [manager, screen]) {
    child.kill();
    await child.exited;
  }
  return [row];
}

async function latency(rounds) {
  printTable(
    ["Small calls", "Median", "p99", "Host's memory"],
    [
      ...(await besideLargeReplies(rounds)),
      await duringFlood(
        "Headless, another session logging 10,000 lines a second",
        await startBridge("headless"),
        rounds,
      ),
      ...(await trayDuringFlood(rounds)),
    ],
  );
}

export const scenarios = { sizes, crowd, latency };
