import { copyPosition, offsetBetween } from "../../src/geometry/position.ts";
import { headingOf, headingTowards, turnBetween } from "../../src/geometry/quaternion.ts";
import { clamp } from "../../src/geometry/scalar.ts";
import { addScaled, dot, length, subtract } from "../../src/geometry/vector.ts";
import { distance } from "./rig/whereabouts.ts";

const RECENT = 0.5;
const TACKS = 10;
/** Degrees to either side of the course. */
const SWING = 40;
const REST = 4;

function distanceToSegment(point, from, to) {
  const start = offsetBetween(point, from);
  const along = subtract(offsetBetween(point, to), start);
  const share = clamp(-dot(start, along) / dot(along, along) || 0, 0, 1);
  return length(addScaled(start, along, share));
}

async function turnTo(runner, heading, movement) {
  const left = () => turnBetween(headingOf(runner.game.player.position.orientation), heading);
  const way = Math.sign(left());
  runner.move({ ...movement, turn: way });
  await runner.until(() => left() * way <= 0);
}

function spreadOf(distances) {
  const sorted = distances.toSorted((a, b) => a - b);
  const percentile = (share) => sorted[Math.floor(share * (sorted.length - 1))];
  return { median: percentile(0.5), p99: percentile(0.99) };
}

/**
 * One player tacks to and fro past `centre`, resting after each leg. Gives how far the watcher had
 * it from the path of its last half second, which forgives lag; from where it was at that `moment`,
 * which does not; and at the worst of the rests.
 */
export async function watchZigzag({ runner, watcher, centre, legs, random }) {
  const seen = await watcher.sees(runner);
  const path = [];
  const errors = [];
  const momentErrors = [];
  const restingErrors = [];
  let isRunning = false;
  const stopRecording = runner.game.events.on("tick", () => {
    path.push({ time: runner.game.now, position: copyPosition(runner.game.player.position) });
    while (path[0].time < runner.game.now - RECENT - 1e-6) path.shift();
  });
  const stopWatching = watcher.game.events.on("tick", () => {
    if (!isRunning || path.length < 2) return;
    const segments = path.slice(1).map(({ position }, index) => [path[index].position, position]);
    errors.push(Math.min(...segments.map((ends) => distanceToSegment(seen.position, ...ends))));
    momentErrors.push(distance(runner, seen));
  });

  for (let leg = 0; leg < legs; leg++) {
    const { x, y } = offsetBetween(runner.game.player.position, centre);
    const course = headingTowards(x, y);
    await turnTo(runner, course + SWING, {});
    isRunning = true;
    for (let tack = 0; tack < TACKS; tack++) {
      runner.move({ forward: 1 });
      await runner.wait(0.3 + random());
      await turnTo(runner, course + (tack % 2 ? SWING : -SWING), { forward: 1 });
    }
    runner.move({});
    isRunning = false;
    await runner.wait(REST);
    restingErrors.push(distance(runner, seen));
  }
  stopRecording();
  stopWatching();
  return {
    ...spreadOf(errors),
    moment: spreadOf(momentErrors),
    resting: Math.max(...restingErrors),
  };
}
