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

/** Turns until the spot lies `aside` degrees to the right of straight ahead. */
export async function face(hero, [x, y], aside = 0) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { position, heading } = await hero.state();
    const turn = turnBetween(heading, headingTowards(x - position.x, y - position.y) - aside);
    if (Math.abs(turn) < CLOSE_ENOUGH) return;
    await steer(hero, turn);
  }
  throw new Error(`Could not turn towards ${x}, ${y}.`);
}

/** In the page. Ends when the spot is about to be passed, or is getting no nearer. */
async function untilNear([x, y]) {
  let [least, gainedAt, last] = [Infinity, performance.now(), undefined];
  for (let idleFrames = 0; idleFrames < 5 || performance.now() - gainedAt < 700; idleFrames++) {
    const { position, phase } = window.acdream.state();
    const gap = Math.hypot(x - position.x, y - position.y);
    const stride = (last ?? gap) - gap;
    // Letting go of the key takes a frame or two to tell.
    if (phase !== "world" || gap < 0.3 + 1.5 * stride || gap > least + 0.3) return;
    if (gap < least - 0.05) [least, gainedAt, idleFrames] = [gap, performance.now(), 0];
    last = gap;
    await new Promise(requestAnimationFrame);
  }
}

async function runTo(hero, [x, y, within = 1.3]) {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { position } = await hero.state();
    const gap = Math.hypot(x - position.x, y - position.y);
    if (gap <= within) return;
    await face(hero, [x, y]);
    // After two tries something is in the way, so it veers, now left and now right.
    const veer = tries >= 2 && tries % 2 === 0 ? [tries % 4 ? "KeyZ" : "KeyC"] : [];
    const keys = [...(gap < WALKING_RANGE ? ["ShiftLeft"] : []), ...veer, "KeyW"];
    for (const key of keys) await hero.keyboard.down(key);
    await hero.page.evaluate(untilNear, [x, y]);
    for (const key of keys.reverse()) await hero.keyboard.up(key);
    await hero.settle();
  }
  throw new Error(`Could not reach ${x}, ${y} from ${JSON.stringify((await hero.state()).position)}.`);
}

/** Each waypoint is x and y within the landblock, and perhaps how near is near enough. */
export async function follow(hero, ...waypoints) {
  for (const waypoint of waypoints) await runTo(hero, waypoint);
}
