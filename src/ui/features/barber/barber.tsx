import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { EFFECTS, type Style } from "../../../game/features/barber/styles.ts";
import type { Game } from "../../../game/game.ts";
import { Creator, NO_STYLE } from "../../../game/login/creator.ts";
import { previewOf } from "../../../game/login/preview.ts";
import type { NewCharacter } from "../../../protocol/messages/structures/new-character.ts";
import { FaceStep } from "../../creation/looks.tsx";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { useLoaded } from "../../kit/loading.ts";
import { once } from "../../kit/once.ts";
import { Check } from "../../kit/parts.tsx";
import { Portrait } from "../../kit/portrait.tsx";
import { Window } from "../../kit/window.tsx";

const PLACEMENT = { x: 0.5, y: 0.2, width: 56, height: 37 };

interface Sitting {
  readonly creator: Creator;
  /** Creation's choosers and its preview work on a new character, so one stands in. */
  readonly first: NewCharacter;
  readonly wasPlain: boolean;
}

async function sittingOf({ assets, barber, character }: Game): Promise<Sitting> {
  const [creator, style] = await Promise.all([Creator.load(assets), barber.currentStyle()]);
  const { hairShade: hair, skinShade: skin, plain, ...face } = style;
  const model = creator.begin(() => 0, character.integer("heritage"), character.integer("gender"));
  const clothes = { ...model.clothes, headgear: { style: NO_STYLE, colour: 0 } };
  const first = { ...model, face, clothes, shades: { ...model.shades, hair, skin } };
  return { creator, first, wasPlain: plain };
}

function Choices({ creator, first, wasPlain }: Sitting): ComponentChild {
  const { assets, barber } = useGame();
  const attempt = useAttempt();
  const [draft, change] = useState(first);
  const [plain, setPlain] = useState(wasPlain);
  const likeness = useLoaded(
    () => previewOf(assets.records, creator.genderOf(draft), draft),
    [draft],
  );
  const { face, shades, heritage } = draft;
  const style: Style = { ...face, hairShade: shades.hair, skinShade: shades.skin, plain };
  function undo(): void {
    change(first);
    setPlain(wasPlain);
  }
  return (
    <>
      <div class="barber grow">
        <div class="stack scroll">
          <FaceStep creator={creator} draft={draft} change={change} />
          {EFFECTS[heritage] && (
            <Check isOn={plain} onChange={setPlain}>
              No {EFFECTS[heritage]}, from your next login
            </Check>
          )}
        </div>
        <Portrait likeness={likeness} framing="face" isStill />
      </div>
      <div class="row ends">
        <button type="button" onClick={undo}>
          As I was
        </button>
        <button type="button" class="primary" {...once(() => attempt(() => barber.restyle(style)))}>
          Take this look
        </button>
      </div>
    </>
  );
}

function Chair(): ComponentChild {
  const game = useGame("barber");
  const sitting = useLoaded(() => sittingOf(game), []);
  return (
    <Window id="barber" title="Barber" placement={PLACEMENT} onClose={game.barber.leave}>
      {sitting && <Choices {...sitting} />}
    </Window>
  );
}

export function BarberWindow(): ComponentChild {
  return useGame("barber").barber.isSeated && <Chair />;
}
