// Follows a VirindiTank route, and fights whatever comes near on the way.
//   acdream run examples/route-runner.ts [FILE.nav] [LAPS]
import { type Bot, GameError, readRoute, type Script } from "acdream";

const TOO_NEAR = 4;

export default async function routeRunner(bot: Bot, script: Script): Promise<void> {
  const [file = new URL("town-round.nav", import.meta.url), laps = "1"] = script.args;
  if (!(Number(laps) > 0)) throw new Error(`"${laps}" is not a number of laps.`);
  const route = await readRoute(file);

  await bot.followRoute(route, {
    laps: Number(laps),
    async onNode(node, index) {
      script.log(`Node ${index + 1} of ${route.nodes.length}: ${node.type}`);
      const [monster] = bot.objects({ kind: "monster", dead: false });
      if (!monster || monster.distance > TOO_NEAR) return;
      await bot.attack(monster).catch((error) => {
        if (!(error instanceof GameError)) throw error;
        script.log(`Left ${monster.name} be: ${error.message}`);
      });
    },
  });
  script.log("The route is done.");
}
