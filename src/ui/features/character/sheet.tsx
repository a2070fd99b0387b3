import type { ComponentChild } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { loadTitleNames } from "../../../game/features/character/advancement.ts";
import { luminanceOf } from "../../../game/features/character/augmentations.ts";
import { burdenOf, standingOf, vitaeDebtOf } from "../../../game/features/character/sheet.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { Glyph } from "../../kit/glyph.tsx";
import { useLoaded } from "../../kit/loading.ts";
import { LongList } from "../../kit/long-list.tsx";
import { Meter } from "../../kit/meter.tsx";
import { Empty, grouped } from "../../kit/parts.tsx";
import { useSearch } from "../../kit/search.tsx";
import { WindowTabs } from "../../kit/window-tabs.tsx";
import { RatingFigures } from "./ratings.tsx";

/** Gives the name of a title. The window loads them once, for its heading and its tabs. */
const TitleNames = createContext((_title: number): string => "");

function Heading(): ComponentChild {
  const nameOf = useContext(TitleNames);
  const game = useGame("character", "enchantments");
  const { level, unspentExperience, skillCredits, toNextLevel, progress } = standingOf(game);
  const { shownTitle } = game.character;
  const { available, maximum } = luminanceOf(game.character);
  return (
    <>
      <div class="row">
        <p class="medal">
          <small>Level</small> {level}
        </p>
        <div class="stack grow standing">
          <h3 class="one-line">
            {game.player?.object.weenie.name}{" "}
            {shownTitle !== 0 && <span class="lore">{nameOf(shownTitle)}</span>}
          </h3>
          <Meter
            label="Next level"
            value={progress}
            text={toNextLevel === undefined ? "None higher" : `${grouped(toNextLevel)} xp to go`}
          />
        </div>
      </div>
      <Figures
        rows={[
          ["Experience to spend", grouped(unspentExperience)],
          ...(maximum
            ? [["Luminance", `${grouped(available)} of ${grouped(maximum)}`] as const]
            : []),
          ["Skill credits", skillCredits],
        ]}
      />
    </>
  );
}

export function Titles(): ComponentChild {
  const nameOf = useContext(TitleNames);
  const { titles, shownTitle } = useGame("character", "enchantments").character;
  const attempt = useAttempt();
  const sorted = titles.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b)));
  const found = useSearch(sorted, { label: "Find a title", textOf: nameOf });
  const choose = (title: number): void => void attempt((game) => game.character.showTitle(title));
  if (titles.length === 0) return <Empty>You have won no titles yet.</Empty>;
  return (
    <>
      <p class="aside">Choose the title that others see.</p>
      <LongList
        label="Titles"
        {...found}
        keyOf={(title) => title}
        choice={{ chosen: shownTitle, choose, waitsForPress: true }}
      >
        {(title) => (
          <>
            <span class="grow">{nameOf(title)}</span>
            {title === shownTitle && <Glyph of="check" />}
          </>
        )}
      </LongList>
    </>
  );
}

function describeBurden(share: number): string {
  if (share >= 2) return "You are too laden to jump, and can barely move.";
  return share > 1
    ? "Your load slows you, and weakens your defence."
    : "Your load is no hindrance.";
}

export function Condition(): ComponentChild {
  const game = useGame("character", "enchantments");
  const { enchantments } = game;
  const { carried, capacity, share } = burdenOf(game);
  const penalty = Math.round(100 * (1 - enchantments.vitae));
  return (
    <>
      <Meter
        label="Burden"
        tone={share > 1 ? "health" : "gold"}
        value={share}
        text={`${grouped(carried)} of ${grouped(capacity)}`}
      />
      <p class="lore">{describeBurden(share)}</p>
      <Meter
        label="Vitae"
        tone={penalty ? "health" : "gold"}
        value={enchantments.vitae}
        text={`${100 - penalty}%`}
      />
      <p class="lore">
        {penalty
          ? `Death has taken ${penalty}% from your vitals and skills. ` +
            `Earn ${grouped(vitaeDebtOf(game))} experience to win back the next 1%.`
          : "No death weighs on you."}
      </p>
      <RatingFigures />
    </>
  );
}

export function CharacterWindow(): ComponentChild {
  const { records } = useGame().assets;
  const names = useLoaded(() => loadTitleNames(records), [records]);
  const nameOf = (title: number): string => (names ? (names.get(title) ?? `Title ${title}`) : "");
  return (
    <TitleNames.Provider value={nameOf}>
      <Heading />
      <WindowTabs window="character" />
    </TitleNames.Provider>
  );
}
