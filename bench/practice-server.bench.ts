import { type Position, positionAt, settleOutdoors } from "../src/geometry/position.ts";
import { STATE } from "../src/motion/commands.ts";
import { HoldKey } from "../src/protocol/messages/constants/movement.ts";
import { Practice } from "../test/practice-server/practice.ts";
import { type Result, reported } from "./result.ts";

const PLAYERS = 500;
const SECONDS = 10;
const TICKS_PER_SECOND = 20;
const CIRCUIT_RADIUS = 30;
const RADIANS_PER_SECOND = 0.25;
/** Far enough apart that no group sees another. */
const GROUP_SPACING = 0x0400_0000;

function onCircuit(player: number, groupSize: number, time: number): Position {
  const angle = player + time * RADIANS_PER_SECOND;
  const position = positionAt({
    cell: 0x0410_0001 + Math.floor(player / groupSize) * GROUP_SPACING,
    x: 96 + CIRCUIT_RADIUS * Math.cos(angle),
    y: 96 + CIRCUIT_RADIUS * Math.sin(angle),
    z: 0,
  });
  settleOutdoors(position);
  return position;
}

/** Each player reports its position and changes its controls once a second, as a busy client does. */
function shareOfCore(groupSize: number): number {
  const practice = new Practice();
  const players = Array.from({ length: PLAYERS / groupSize }).flatMap((_, group) =>
    practice.players(
      Array.from({ length: groupSize }, (_, member) => ({
        name: `Bot ${group} ${member}`,
        position: onCircuit(group * groupSize + member, groupSize, 0),
      })),
    ),
  );
  // Those who met at the starting point forget each other.
  practice.run(35);
  const tick = practice.server.tick.bind(practice.server);
  let spent = 0;
  practice.server.tick = (now) => {
    const start = performance.now();
    tick(now);
    spent += performance.now() - start;
  };

  for (let step = 0; step < SECONDS * TICKS_PER_SECOND; step++) {
    for (let index = step % TICKS_PER_SECOND; index < PLAYERS; index += TICKS_PER_SECOND) {
      const position = onCircuit(index, groupSize, step / TICKS_PER_SECOND);
      players[index].standAt(position);
      players[index].hold({ holdKey: HoldKey.run, forward: STATE.walk }, position);
      players[index].take();
    }
    practice.run(1 / TICKS_PER_SECOND);
  }
  return (100 * spent) / (1000 * SECONDS);
}

export default async function (): Promise<Result[]> {
  return [25, 100].map((groupSize) =>
    reported(
      `practice server, ${PLAYERS} moving players in groups of ${groupSize}, without sockets`,
      shareOfCore(groupSize),
      "% of a core",
    ),
  );
}
