import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { messageOf } from "../../common/errors.ts";
import { Creator } from "../../game/login/creator.ts";
import { deleteCharacter, restoreCharacter } from "../../game/login/enter.ts";
import type { ListedCharacter } from "../../protocol/messages/topics/login.ts";
import { useGame, useInterface } from "../kit/context.ts";
import { useLoaded } from "../kit/loading.ts";
import { Empty } from "../kit/parts.tsx";
import { Creation } from "./creation.tsx";
import { type Unfinished, unfinishedOf } from "./draft.ts";
import "./creation.css";
import { GuardedButton } from "../kit/guarded-button.tsx";
import { chooseByArrows } from "../kit/roving.ts";

function Choices(props: {
  readonly chosen: ListedCharacter;
  run(request: () => Promise<void>): void;
}): ComponentChild {
  const { commands } = useInterface();
  const game = useGame("session");
  const { id, name, secondsUntilDeleted } = props.chosen;
  const isBusy = game.session.stage.kind !== "choosing";
  if (secondsUntilDeleted) {
    return (
      <button
        type="button"
        class="primary grow"
        disabled={isBusy}
        onClick={() => props.run(() => restoreCharacter(game, id))}
      >
        Restore
      </button>
    );
  }
  return (
    <>
      <button
        type="button"
        class="primary grow"
        disabled={isBusy}
        onClick={() => commands.enter(name)}
      >
        Enter the world
      </button>
      <GuardedButton
        verb="Delete"
        question={`Delete ${name}, with all that they own? They can be restored only for a short while.`}
        password={name.replace(/^\+/, "")}
        disabled={isBusy}
        onConfirm={() => props.run(() => deleteCharacter(game, id))}
      />
    </>
  );
}

/** The account's characters, and the making of a new one. `refusal` is why it is back here. */
export function CharacterScreen({ refusal }: { readonly refusal?: string }): ComponentChild {
  const { page, commands } = useInterface();
  const { session, assets } = useGame("session");
  const { characters, slots, serverName, playersOnline } = session;
  const creator = useLoaded(() => Creator.load(assets), [assets]);
  const unfinished = unfinishedOf(session.account);
  const [chosenId, choose] = useState<number>();
  const [problem, setProblem] = useState(refusal);
  const chosen = characters.find(({ id }) => id === chosenId) ?? characters.at(0);
  const isFull = slots > 0 && characters.length >= slots;

  function run(request: () => Promise<void>): void {
    setProblem(undefined);
    request().catch((error) => setProblem(messageOf(error)));
  }

  function keep(latest: Unfinished | undefined): void {
    unfinished.value = latest;
  }

  function begin(): void {
    page.windows.tabOf("creation").value = undefined;
    keep(creator && { draft: creator.begin(Math.random) });
  }

  // The connection may have been lost after the server had made it, and before it had said so.
  useLayoutEffect(() => {
    const elders = unfinished.peek()?.elders;
    if (elders && characters.some(({ id }) => !elders.includes(id))) keep(undefined);
  }, []);

  if (unfinished.value && creator)
    return <Creation creator={creator} unfinished={unfinished.value} keep={keep} />;
  return (
    <main class="hall">
      <section class="panel roster stack" aria-label="Characters">
        <header>
          <h1 class="one-line">{serverName}</h1>
          <p class="aside">
            {slots > 0 ? `${characters.length} of ${slots} characters` : "Your characters"}
          </p>
          {playersOnline > 0 && <p class="aside">{playersOnline} in the world</p>}
        </header>
        {problem && (
          <p role="alert" class="problem">
            {problem}
          </p>
        )}
        {characters.length === 0 ? (
          <Empty glyph="helmet">Your story has not begun yet.</Empty>
        ) : (
          <div class="list grow" role="listbox" aria-label="Characters" onKeyDown={chooseByArrows}>
            {characters.map(({ id, name, secondsUntilDeleted }) => (
              <button
                key={id}
                type="button"
                role="option"
                aria-selected={id === chosen?.id}
                tabIndex={id === chosen?.id ? 0 : -1}
                onClick={() => choose(id)}
                onDblClick={() => secondsUntilDeleted || commands.enter(name)}
                onKeyDown={({ key }) =>
                  key === "Enter" && !secondsUntilDeleted && commands.enter(name)
                }
              >
                <span class="medal" aria-hidden="true">
                  {/\p{L}/u.exec(name)}
                </span>
                <span class="grow one-line">{secondsUntilDeleted ? <s>{name}</s> : name}</span>
                {secondsUntilDeleted > 0 && <span class="aside bad">deleted</span>}
              </button>
            ))}
          </div>
        )}
        <div class="row">{chosen && <Choices chosen={chosen} run={run} />}</div>
        <div class="row">
          <button
            type="button"
            class={chosen ? "grow" : "grow primary"}
            disabled={isFull || !creator}
            onClick={begin}
          >
            Create a character
          </button>
          <button type="button" onClick={() => commands.leave()}>
            Disconnect
          </button>
        </div>
      </section>
    </main>
  );
}
