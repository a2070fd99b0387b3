// The macro's part of the tour. Its meta goes by where the character is and what it carries.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { hex } from "../../src/common/hex.ts";
import type { Position } from "../../src/geometry/position.ts";
import { dataFolder } from "../../src/node/home.ts";
import { BEASTS } from "../../src/sandbox/content/objects/creatures.ts";
import { SPOILS } from "../../src/sandbox/content/objects/items/spoils.ts";
import { spots } from "../../src/sandbox/content/places.ts";

/** It is sold again, so that each lap ends with the same pack. */
export const TROPHY = SPOILS.ratTail.properties.name as string;
export const START_LINES = ["/vt meta load soak", "/vt opt set EnableMeta true", "/vt start"];

const PATTERN = `^${TROPHY}$`;
const PROFILE = ["UTL", 1, 1, "Trophies", "", "0;1;1", PATTERN.length + 5, PATTERN, 1, ""];

const isAt = ({ cell }: Position): string => `CellE ${hex(cell).slice(2)}
			Expr {isportaling[]==0}`;

function metaFor(ground: Position): string {
  return `STATE: {Default}
	IF: Always
		DO: DoAll
				Chat {/vt loot load soak}
				Chat {/vt opt set AttackDistance 10m}
				Chat {/vt opt set ApproachDistance 10m}
				SetOpt {EnableBuffing} {0}
				DoExpr {setvar[hunts,0]}
				SetState {Tour}
STATE: {Tour}
	IF: Always
		DO: DoAll
				SetOpt {EnableCombat} {0}
				SetOpt {EnableLooting} {0}
	IF: All
			${isAt(ground)}
			ItemCountLE 0 {${TROPHY}}
		DO: SetState {Hunt}
	IF: All
			${isAt(spots.insideShop)}
			ItemCountGE 1 {${TROPHY}}
		DO: SetState {Sell}
STATE: {Hunt}
	IF: Always
		DO: DoAll
				SetOpt {EnableCombat} {1}
				SetOpt {EnableLooting} {1}
	IF: NoMobsInDist 10
		DO: Chat {@create ${BEASTS.rat.className}}
	IF: ChatCapture {^(?<news>.*${BEASTS.rat.properties.name}.*)$} {}
		DO: DoExpr {setvar[news,getvar[capturegroup_news]]}
	IF: ItemCountGE 1 {${TROPHY}}
		DO: DoAll
				DoExpr {setvar[hunts,getvar[hunts]+1]}
				SetState {Tour}
	IF: SecsInStateGE 30
		DO: SetState {Hunt}
STATE: {Sell}
	IF: Always
		DO: Chat {/ub vendor open}
	IF: VendorOpen
		DO: DoAll
				Chat {/ub vendor addsell ${TROPHY}}
				Chat {/ub vendor sellall}
	IF: ItemCountLE 0 {${TROPHY}}
		DO: SetState {Tour}
	IF: SecsInStateGE 10
		DO: SetState {Sell}
`;
}

export async function writeMacroFiles(ground: Position): Promise<void> {
  const folder = join(dataFolder(), "vtank");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "soak.af"), metaFor(ground));
  await writeFile(join(folder, "soak.utl"), PROFILE.join("\r\n"));
}
