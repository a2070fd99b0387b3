// Fills a server of your own with bots that stroll and chat, and reports how it bears them.
// It makes an account for each, which ACE allows with AllowAutoAccountCreation.
//   acdream run examples/load-test.ts [BOTS] [SECONDS]
import { setTimeout } from "node:timers/promises";
import { type Bot, connect, GameError } from "acdream";

const [count = 10, seconds = 30] = process.argv.slice(2).map(Number);
if (!(count >= 1 && seconds > 0)) throw new Error("Give a number of bots, and of seconds.");

// `acdream run` sets these, to its sandbox unless it is given a server.
const { ACDREAM_TEST_HOST: host = "", ACDREAM_TEST_PORT: port } = process.env;
const { ACDREAM_TEST_USER: user, ACDREAM_TEST_PASS: password = "" } = process.env;
if (!password) throw new Error("Put a password for the bots' accounts in ACDREAM_TEST_PASS.");

const LOGIN_INTERVAL_MS = 200;
const STROLL = 8;

const logins: number[] = [];
const echoes: number[] = [];
let walks = 0;

/** A character's name may hold no digits. */
const inLetters = (number: number) =>
  [...String(number)].map((digit) => "abcdefghij"[Number(digit)]).join("");

async function timed<T>(times: number[], work: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const result = await work();
  times.push(performance.now() - began);
  return result;
}

async function stroll(bot: Bot): Promise<void> {
  const home = bot.position;
  const near = (value: number) => value + STROLL * (2 * Math.random() - 1);
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await bot.wait(1)) {
    try {
      await bot.walkTo({ ...home, x: near(home.x), y: near(home.y) });
      walks++;
    } catch (error) {
      // A place picked at random may be in a wall.
      if (!(error instanceof GameError) || error.reason === "disconnected") throw error;
    }
    await timed(echoes, () => {
      bot.say("Fine weather.");
      return bot.waitForEvent("chat", { where: ({ senderId }) => senderId === bot.id });
    });
  }
}

async function play(number: number): Promise<void> {
  await setTimeout(number * LOGIN_INTERVAL_MS);
  const account = `${user || "acdream"}-load${number}`;
  const character = `Stroller${inLetters(number)}`;
  const login = { host, port: Number(port), account, password, character, create: true };
  const bot = await timed(logins, () => connect(login));
  try {
    await stroll(bot);
    await bot.logOut();
  } finally {
    await bot.close();
  }
}

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => Math.round(sorted[Math.floor(share * (sorted.length - 1))] ?? 0);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms`;
}

const outcomes = await Promise.allSettled(
  Array.from({ length: count }, (_, number) => play(number)),
);
const failures = outcomes.flatMap((each) =>
  each.status === "rejected" ? each.reason.message : [],
);
console.log(
  `${count - failures.length} of ${count} bots held for ${seconds} s, and made ${walks} walks.`,
);
console.log(`Logins: ${spread(logins)}`);
console.log(`Chat echoes: ${spread(echoes)}`);
if (failures.length > 0) throw new Error(`Some bots failed: ${[...new Set(failures)].join(" ")}`);
