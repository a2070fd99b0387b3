// Each act moves its own power of two, so the counts that the server gives at the next login say
// exactly which acts took place.
import fc from "fast-check";
import { describe, expect } from "vitest";
import { spots } from "../../src/sandbox/content/places.ts";
import { amountOf, conjure, itemNamed, mageAt, outcomeOf } from "./rig/props.ts";
import { ahead, isLive, scenario } from "./rig/scenario.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = (isLive ? 4 : 24) * Number(process.env.FUZZ ?? 1);
const BUFFS = ["Vigour", "Oxheart", "Fleet Foot", "Ward"];

/** `account` is the count that an act changes. */
const ACTS = {
  sell: {
    account: "arrows",
    run: (s, amount, o) => s.ann.sell(s.arrows, s.vendor, { amount, ...o }),
  },
  drop: { account: "arrows", run: (s, amount, o) => s.ann.drop(s.arrows, { amount, ...o }) },
  give: { account: "arrows", run: (s, amount, o) => s.ann.give(s.arrows, s.bob, { amount, ...o }) },
  buy: {
    account: "potions",
    run: (s, amount, o) => s.ann.buy("Stamina Potion", s.vendor, { amount, ...o }),
  },
  cast: { account: "buffs", run: (s, bit, o) => s.ann.cast(BUFFS[Math.log2(bit)], o) },
  eat: { account: "bread", run: (s, _, o) => s.ann.use(s.bread, o) },
  tell: { account: "tells", run: (s, bit, o) => s.ann.tell(s.bob.login.character, `#${bit}`, o) },
  tellNobody: {
    refusal: /Nobody of that name/,
    run: (s, _, o) => s.ann.tell("Nobody", "Hello", o),
  },
  dropAttuned: { refusal: /attuned/, run: (s, _, o) => s.ann.drop(s.crown, o) },
  typeInVain: { run: async (s) => s.ann.say("/allegiance motd set Hello") },
};
/** How many acts each count can tell apart. */
const MOST = { arrows: 7, potions: 3, buffs: BUFFS.length, bread: 1, tells: 8 };

const seconds = (most) => fc.integer({ min: 0, max: most * 10 }).map((tenths) => tenths / 10);
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const plans = fc.record({
  steps: fc.array(
    fc.record({
      name: fc.constantFrom(...Object.keys(ACTS)),
      pause: seconds(1),
      abortAfter: sometimes(seconds(3)),
    }),
    { minLength: 8, maxLength: 14 },
  ),
  hangUpAfter: sometimes(seconds(10)),
  isNetworkBad: fc.boolean(),
});

async function setScene(join, isNetworkBad) {
  const network = isNetworkBad ? { loss: 0.05, duplication: 0.05, jitter: 0.1 } : undefined;
  const [ann, bob] = await Promise.all([
    mageAt((login) => join({ ...login, network }), spots.insideShop),
    join({ at: ahead(spots.insideShop, -0.8) }),
  ]);
  await Promise.all([ann.sees(bob), conjure(ann, "coinstack", 500)]);
  const arrows = await conjure(ann, "sandbox-arrow", 200);
  const crown = await conjure(ann, "sandbox-crown");
  const vendor = await ann.waitForObject({ name: "Shopkeeper" });
  return { ann, bob, arrows, crown, vendor, bread: itemNamed(ann, "Bread Roll") };
}

function countsOf({ ann, bob }) {
  const bitsOf = (flags) => flags.reduce((sum, isSet, index) => sum + (isSet ? 2 ** index : 0), 0);
  const told = bob.lines.flatMap(({ text }) => /^#(\d+)$/.exec(text)?.[1] ?? []);
  return {
    arrows: -amountOf(ann, "Arrow"),
    potions: amountOf(ann, "Stamina Potion"),
    bread: -amountOf(ann, "Bread Roll"),
    buffs: bitsOf(BUFFS.map((name) => ann.enchantments({ name }).length > 0)),
    tells: told.reduce((sum, bit) => sum + Number(bit), 0),
  };
}

async function play(scene, { steps, hangUpAfter }) {
  const { ann, bob } = scene;
  const { game } = ann;
  const used = {};
  const acts = [];
  const timers = [];
  if (hangUpAfter !== undefined) timers.push(bob.wait(hangUpAfter).then(() => game.close()));
  for (const { name, pause, abortAfter } of steps) {
    const { account, run } = ACTS[name];
    const index = used[account] ?? 0;
    if (index >= MOST[account]) continue;
    used[account] = index + 1;
    const stop = new AbortController();
    if (abortAfter !== undefined) timers.push(bob.wait(abortAfter).then(() => stop.abort()));
    const outcome = outcomeOf(run(scene, 2 ** index, { signal: stop.signal }));
    acts.push(outcome.then((result) => ({ ...ACTS[name], name, bit: 2 ** index, ...result })));
    await bob.wait(pause);
  }
  await Promise.all(timers);
  return Promise.all(acts);
}

const isKnown = ({ error }) => error?.name !== "AbortError" && error?.reason !== "disconnected";

function expectAgreement({ name, account, refusal, bit, value, error }, change) {
  const about = `${name} ${bit}: ${error?.message}`;
  if (account) {
    expect((change & bit) !== 0, about).toBe(error === undefined);
    // Nothing but a fizzle gives these a reason to fail, so another's refusal would show.
    expect([undefined, "fizzled"], about).toContain(error?.reason);
  }
  if (refusal) expect(error?.message, about).toMatch(refusal);
  if (name === "sell") expect(value, about).toBe(Math.max(1, Math.floor(bit * 0.75 + 0.1)));
  if (name === "buy") expect(value, about).toMatchObject([{ amount: bit }]);
}

describe.concurrent("overlapping acts, aborts, refusals and hang-ups", { timeout: 240_000 }, () => {
  for (const [run, plan] of fc.sample(plans, { seed: SEED, numRuns: RUNS }).entries()) {
    scenario(`each outcome agrees with the server: seed ${SEED}, run ${run}`, async ({ join }) => {
      const scene = await setScene(join, plan.isNetworkBad);
      const { ann, bob } = scene;
      const before = countsOf(scene);
      const acts = await play(scene, plan);
      await bob.wait(5);
      ann.game.close();
      // ACE keeps a character in the world for a while after it hangs up.
      await bob.until(() => bob.objects({ id: ann.id }).length === 0);
      await bob.wait(2);
      await ann.reconnect();
      const after = countsOf(scene);

      const changeIn = (account) => after[account] - before[account];
      for (const act of acts.filter(isKnown)) expectAgreement(act, changeIn(act.account));
    });
  }
});
