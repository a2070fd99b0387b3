import type { ComponentChild } from "preact";
import { KILLER_TIMES } from "../../../game/features/player-killing/state.ts";
import { STATUS_NAMES } from "../../../game/features/player-killing/status.ts";
import type { Seconds } from "../../../geometry/scalar.ts";
import { useGame } from "../../kit/context.ts";
import { Glyph } from "../../kit/glyph.tsx";

function Timer(props: { label: string; tip: string; left: Seconds }): ComponentChild {
  const whole = Math.ceil(props.left);
  if (whole === 0) return null;
  return (
    <p class="badge" role="timer" data-tip={props.tip}>
      {props.label} {Math.floor(whole / 60)}:{String(whole % 60).padStart(2, "0")}
    </p>
  );
}

function Timers(): ComponentChild {
  const { playerKilling } = useGame("playerKilling", "seconds");
  return (
    <>
      <Timer
        label="In a fight"
        tip={"You have just fought a player\nNo recall or portal works, and jumps cost more"}
        left={playerKilling.secondsInFight}
      />
      <Timer
        label="Slow logout"
        tip={`A logout would leave you standing helpless for ${KILLER_TIMES.logoutDelay} s`}
        left={playerKilling.secondsUntilSafeLogout}
      />
      <Timer
        label="Spared"
        tip="No player can hurt you until you are a player killer again"
        left={playerKilling.secondsOfRespite}
      />
    </>
  );
}

export function KillerBadges(): ComponentChild {
  const { status, secondsOfRespite } = useGame("playerKilling").playerKilling;
  if (status === "peaceful") return secondsOfRespite > 0 && <Timers />;
  return (
    <>
      <p class="badge bad">
        <Glyph of="swords" /> {STATUS_NAMES[status]}
      </p>
      <Timers />
    </>
  );
}

function Countdown(): ComponentChild {
  const left = Math.ceil(useGame("seconds").playerKilling.secondsUntilLogout ?? 0);
  return (
    left > 0 && (
      <div class="logout-delay panel">
        <h2>Logging out in {left} s</h2>
        <p role="alert">
          You have fought a player lately. Until you are gone you cannot move, and can be killed.
        </p>
      </div>
    )
  );
}

export function LogoutDelay(): ComponentChild {
  return useGame("playerKilling").playerKilling.leavesAt !== undefined && <Countdown />;
}
