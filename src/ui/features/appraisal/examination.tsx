import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../../common/errors.ts";
import { type Report, reportOf } from "../../../game/features/appraisal/report.ts";
import { nameOfStack } from "../../../game/things.ts";
import { ObjectFlag } from "../../../protocol/messages/constants/objects.ts";
import { examine } from "../../items/gestures.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface, usePageState } from "../../kit/context.ts";
import type { Draft } from "../../kit/drafts.ts";
import { Figures } from "../../kit/figures.tsx";
import { takeKeys } from "../../kit/focus.ts";
import { Icon } from "../../kit/icon.tsx";
import { once } from "../../kit/once.ts";
import { Changed, Empty } from "../../kit/parts.tsx";
import { Window } from "../../kit/window.tsx";
import { Examining } from "./examining.ts";

const PLACEMENT = { x: 0, y: 0.28, width: 20, height: 23 };

function Inscription({
  id,
  inscription,
}: { id: number } & Pick<Report, "inscription">): ComponentChild {
  const { page } = useInterface();
  const { inventory, objects, player } = useGame("inventory");
  const attempt = useAttempt();
  const drafts = page.stateOf(Examining).inscriptions;
  const draft = drafts.of(id);
  // Coming back to a draft shows it, but only asking to write takes the keys from the game.
  const [isWriting, setWriting] = useState(false);
  const isInscribable = (objects.get(id)?.weenie.flags ?? 0) & ObjectFlag.inscribable;
  const isOwnHand = !inscription || inscription.scribe === player?.object.weenie.name;

  async function save(event: Event): Promise<void> {
    event.preventDefault();
    const send = ({ text }: Draft): Promise<boolean> =>
      attempt((game) => game.reading.inscribe(id, text.trim()));
    if (!(await drafts.save(id, send))) return;
    setWriting(false);
    examine(page, id);
  }

  function discard(): void {
    drafts.discard(id);
    setWriting(false);
  }

  if (draft || isWriting) {
    return (
      <form onSubmit={save}>
        <textarea
          ref={isWriting ? takeKeys : null}
          aria-label="Inscription"
          rows={3}
          value={draft?.text ?? inscription?.text ?? ""}
          onInput={({ currentTarget }) => drafts.keep(id, { text: currentTarget.value })}
        />
        <div class="row ends">
          <button type="button" {...once(discard)}>
            Discard
          </button>
          <button type="submit" class="primary" {...once(() => undefined)}>
            Inscribe
          </button>
        </div>
      </form>
    );
  }
  return (
    <>
      {inscription && (
        <blockquote class="parchment">
          {inscription.text}
          {inscription.scribe && <cite>{inscription.scribe}</cite>}
        </blockquote>
      )}
      {Boolean(isInscribable) && isOwnHand && inventory.has(id) && (
        <button type="button" onClick={() => setWriting(true)}>
          {inscription ? "Change the inscription" : "Write an inscription"}
        </button>
      )}
    </>
  );
}

function Findings({ id, report }: { id: number; report: Report }): ComponentChild {
  const { spells } = useGame().assets.tables;
  return (
    <>
      {report.paragraphs.map((text) => (
        <p key={text} class="lore">
          {text}
        </p>
      ))}
      <Figures
        rows={report.facts.map(({ label, value, change }) => [
          label,
          <Changed key={label} change={change}>
            {value}
          </Changed>,
        ])}
      />
      {report.spells.map(({ id: spellId, name, description, isCast }) => (
        <div key={`${spellId} ${isCast}`} class="row">
          <Icon of={spells.get(spellId)} />
          <p>
            {name} {isCast && "(cast on it)"}
            <span class="aside beneath">{description}</span>
          </p>
        </div>
      ))}
      <Inscription key={id} id={id} inscription={report.inscription} />
    </>
  );
}

interface Outcome {
  readonly id: number;
  readonly report?: Report;
  readonly problem?: string;
}

function Examination({
  subject,
  close,
}: {
  subject: { id: number };
  close(): void;
}): ComponentChild {
  const game = useGame("inventory", "selection", "shopping");
  const [outcome, setOutcome] = useState<Outcome>();
  const { id } = subject;
  const weenie = game.appraisal.descriptionOf(id);

  useEffect(() => {
    if (!weenie) return close();
    const wanted = new AbortController();
    game.appraisal.appraise(id, wanted).then(
      (appraisal) => {
        const problem = appraisal.succeeded ? undefined : "You can make out little of it.";
        setOutcome({ id, report: reportOf(game.assets.tables, appraisal), problem });
      },
      (error) => wanted.signal.aborted || setOutcome({ id, problem: messageOf(error) }),
    );
    return () => wanted.abort();
  }, [subject, weenie]);

  if (!weenie) return null;
  const { report, problem } = outcome?.id === id ? outcome : { report: undefined, problem: "…" };
  return (
    <Window id="examination" title="Examine" placement={PLACEMENT} onClose={close}>
      <div class="row">
        <span class="slot">
          <Icon of={weenie} />
        </span>
        <h3>{nameOfStack(weenie)}</h3>
      </div>
      {problem && <Empty>{problem}</Empty>}
      {report && <Findings id={id} report={report} />}
    </Window>
  );
}

export function ExaminationWindow(): ComponentChild {
  const { subject } = usePageState(Examining);
  const { object } = useGame("selection").selection;
  function close(): void {
    subject.value = undefined;
  }
  // An open examination follows the selection, as retail's does.
  useEffect(() => {
    const shown = subject.peek();
    if (object && shown && shown.id !== object.id) subject.value = { id: object.id };
  }, [object]);
  useEffect(() => close, []);
  return subject.value && <Examination subject={subject.value} close={close} />;
}
