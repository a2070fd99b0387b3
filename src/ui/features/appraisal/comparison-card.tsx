// Pointing at something that can be worn shows it beside what it would replace.
import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Cell, compare } from "../../../game/features/appraisal/comparison.ts";
import { spellsOf } from "../../../game/features/appraisal/report.ts";
import type { Subject } from "../../../game/features/appraisal/rows.ts";
import { nameOf } from "../../../game/things.ts";
import { GameError } from "../../../game/waiting.ts";
import { clamp } from "../../../geometry/scalar.ts";
import { useGame } from "../../kit/context.ts";
import { FactValue } from "./fact-value.tsx";

/** Milliseconds. A pointer on its way across a pack asks the server nothing. */
const DWELL = 250;
/** A robe can replace nine pieces, and there is room for these. */
const MOST_RIVALS = 3;
const GAP = 8;

/** The element with a `data-item` on which the pointer or the keyboard's focus rests. */
function useRestedOn(): HTMLElement | undefined {
  const [rested, setRested] = useState<HTMLElement>();
  useEffect(() => {
    const listening = new AbortController();
    let owner: HTMLElement | null = null;
    let timer: number | undefined;
    function turnTo(next: HTMLElement | null): void {
      if (next === owner) return;
      owner = next;
      clearTimeout(timer);
      setRested(undefined);
      if (next) timer = window.setTimeout(() => setRested(next), DWELL);
    }
    function point({ target, buttons }: Event & { buttons?: number }): void {
      turnTo(
        buttons ? null : (target as Element).closest(":is(:hover, :focus-visible)[data-item]"),
      );
    }
    const options = { signal: listening.signal, capture: true };
    for (const type of ["pointermove", "focusin"]) addEventListener(type, point, options);
    for (const type of ["pointerdown", "keydown", "focusout", "wheel"]) {
      addEventListener(type, () => turnTo(null), options);
    }
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return rested;
}

/** Beside its window if there is room, so that the other items stay in sight. */
function place(card: HTMLElement, owner: Element): void {
  const { offsetWidth: width, offsetHeight: height } = card;
  const own = owner.getBoundingClientRect();
  const frame = (owner.closest(".window") ?? owner).getBoundingClientRect();
  const places = [frame, own].flatMap(({ left, right }) => [left - width - GAP, right + GAP]);
  const x = places.find((left) => left >= 0 && left + width <= innerWidth) ?? 0;
  const y = clamp(own.top - height / 3, GAP, Math.max(GAP, innerHeight - height - GAP));
  card.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

const VERDICT_CLASSES = { better: "good", worse: "bad" };

function Figure({ cell: { facts, difference, verdict } }: { cell: Cell }): ComponentChild {
  return (
    <td>
      {facts.map((fact, index) => (
        <div key={index}>
          <FactValue fact={fact} />
        </div>
      ))}
      {facts.length === 0 && <div class="aside">–</div>}
      {difference && <b class={verdict ? VERDICT_CLASSES[verdict] : "aside"}>{difference}</b>}
    </td>
  );
}

function Table({ subjects }: { subjects: readonly Subject[] }): ComponentChild {
  const spells = subjects.map((subject) => spellsOf(subject).filter(({ isCast }) => !isCast));
  const lines = compare(subjects);
  const isEnchanted = lines.some(({ cells }) => cells.some(({ facts }) => facts[0]?.change));
  return (
    <>
      <table>
        <thead>
          <tr>
            <td />
            {subjects.map(({ weenie }, column) => (
              <th key={column} scope="col">
                {column > 0 && <span class="aside beneath">In place of</span>}
                {nameOf(weenie)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ label, cells }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {cells.map((cell, column) => (
                <Figure key={column} cell={cell} />
              ))}
            </tr>
          ))}
          {spells.flat().length > 0 && (
            <tr>
              <th scope="row">Spells</th>
              {spells.map((own, column) => (
                <td key={column}>{own.map(({ name }) => name).join(", ") || "–"}</td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
      {isEnchanted && <p class="aside">▲ ▼ Spells have changed these figures.</p>}
    </>
  );
}

function Card({ owner, id }: { owner: HTMLElement; id: number }): ComponentChild {
  const game = useGame("inventory");
  const card = useRef<HTMLDivElement>(null);
  const [subjects, setSubjects] = useState<readonly Subject[]>();
  const rivals = game.appraisal.rivalsOf(id);
  const shownIds = rivals.slice(0, MOST_RIVALS).map((rival) => rival.id);

  useEffect(() => {
    const wanted = new AbortController();
    // The item goes last: a server's commands act on what was last examined.
    Promise.all([...shownIds, id].map((each) => game.appraisal.examine(each, wanted))).then(
      (all) => setSubjects([...all.slice(-1), ...all.slice(0, -1)]),
      // Nobody asked in so many words, so the plain tooltip just stays.
      (error) => error instanceof GameError || wanted.signal.aborted || game.warn(error),
    );
    return () => wanted.abort();
  }, [shownIds.join()]);

  useLayoutEffect(() => {
    if (!card.current) return undefined;
    place(card.current, owner);
    document.body.classList.add("comparing");
    return () => document.body.classList.remove("comparing");
  }, [subjects]);

  if (!subjects) return null;
  const others = rivals.slice(MOST_RIVALS).map(({ weenie }) => nameOf(weenie));
  return (
    <div ref={card} class="comparison" role="tooltip" aria-label="Comparison">
      <Table subjects={subjects} />
      {others.length > 0 && <p class="aside">It would also replace {others.join(", ")}.</p>}
    </div>
  );
}

export function ComparisonCard(): ComponentChild {
  const owner = useRestedOn();
  // An item can go, and its window close, under a pointer that is still.
  const { appraisal } = useGame("inventory", "shopping");
  const id = Number(owner?.dataset.item);
  if (!owner?.isConnected || !appraisal.descriptionOf(id)?.validSlots) return null;
  return <Card key={id} owner={owner} id={id} />;
}
