// Getting about as a player does: the right mouse button steers, and W runs.
import { DEGREES_PER_PIXEL } from "../../src/browser/cameras/aim.ts";
import { headingTowards, turnBetween } from "../../src/geometry/quaternion.ts";

/** A strip of the screen that no window covers. */
const OPEN_VIEW = { x: 640, y: 130, reach: 250 };
const CLOSE_ENOUGH = 4;
const MOST_TRIES = 12;
/** Metres. Nearer than this it walks, so that one slow frame does not carry it far past. */
const WALKING_RANGE = 2.5;

async function steer(hero, degrees) {
  const { x, y, reach } = OPEN_VIEW;
  const pixels = Math.max(-2 * reach, Math.min(2 * reach, degrees / DEGREES_PER_PIXEL));
  await hero.mouse.move(x - pixels / 2, y);
  await hero.mouse.down({ button: "right" });
  await hero.mouse.move(x + pixels / 2, y);
  await hero.settle();
  await hero.mouse.up({ button: "right" });
  await hero.page.evaluate(async () => {
    for (let last, still = 0; still < 3; await new Promise(requestAnimationFrame)) {
      const { heading } = window.acdream.state();
      still = Math.abs(heading - last) < 0.3 ? still + 1 : 0;
      last = heading;
    }
  });
}

async function face(hero, [x, y]) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { position, heading } = await hero.state();
    const turn = turnBetween(heading, headingTowards(x - position.x, y - position.y));
    if (Math.abs(turn) < CLOSE_ENOUGH) return;
    await steer(hero, turn);
  }
  throw new Error(`Could not turn towards ${x}, ${y}.`);
}

/** In the page. Ends when the spot is about to be passed, or is getting no nearer. */
async function untilNear([x, y]) {
  let [least, gainedAt, last] = [Infinity, undefined, undefined];
  for (;;) {
    const now = await new Promise(requestAnimationFrame);
    const { position, phase } = window.acdream.state();
    const gap = Math.hypot(x - position.x, y - position.y);
    const stride = (last ?? gap) - gap;
    if (gap < least - 0.05) [least, gainedAt] = [gap, now];
    const isThere = gap < 0.3 + stride || gap > least + 0.3;
    if (isThere || phase !== "world" || now - gainedAt > 700) break;
    last = gap;
  }
  window.isLettingGo = true;
}

/** Says whether it got there. */
export async function tryToReach(hero, [x, y, within = 1.3], veer = []) {
  async function gap() {
    const { position } = await hero.state();
    return Math.hypot(x - position.x, y - position.y);
  }
  const before = await gap();
  if (before <= within) return true;
  await face(hero, [x, y]);
  const keys = [...(before < WALKING_RANGE ? ["ShiftLeft"] : []), ...veer, "KeyW"];
  for (const key of keys) await hero.keyboard.down(key);
  await hero.page.evaluate(untilNear, [x, y]);
  for (const key of keys.reverse()) await hero.keyboard.up(key);
  await hero.settle();
  return (await gap()) <= within;
}

/** If two tries are not enough, something is in the way, and it sidesteps now left and now right. */
const VEERS = [[], [], ["KeyZ"], [], ["KeyC"], [], ["KeyZ"], [], []];

async function runTo(hero, waypoint) {
  for (const veer of VEERS) if (await tryToReach(hero, waypoint, veer)) return;
  const { position } = await hero.state();
  throw new Error(`Could not reach ${waypoint} from ${JSON.stringify(position)}.`);
}

/** Each waypoint is x and y within the landblock, and perhaps how near is near enough. */
export async function follow(hero, ...waypoints) {
  for (const waypoint of waypoints) await runTo(hero, waypoint);
}
