import type { ComponentChild } from "preact";
import { ALL_GROUPS, LINE_GROUPS } from "../../../game/text/line-groups.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useInterface, usePageState } from "../../kit/context.ts";
import { once } from "../../kit/once.ts";
import { Check } from "../../kit/parts.tsx";
import { MAIN_CHAT } from "../../options.ts";
import { ChatWindows, LONGEST_TITLE } from "./chat-windows.ts";
import { eraseLog, saveLog } from "./held-log.ts";

function WindowOptions({ id }: { readonly id: string }): ComponentChild {
  const windows = usePageState(ChatWindows);
  const { title, shows, isOpen } = windows.get(id);
  function show(group: string, isOn: boolean): void {
    const others = shows.filter((each) => each !== group);
    windows.change(id, { shows: isOn ? [...others, group] : others });
  }
  return (
    <>
      <label class="setting">
        Title
        <input
          autocomplete="off"
          maxLength={LONGEST_TITLE}
          value={title}
          onInput={({ currentTarget }) => windows.change(id, { title: currentTarget.value })}
        />
      </label>
      <fieldset class="line-groups">
        <legend class="divider">Shows</legend>
        {ALL_GROUPS.map((group) => (
          <Check key={group} isOn={shows.includes(group)} onChange={(isOn) => show(group, isOn)}>
            {LINE_GROUPS[group].label}
          </Check>
        ))}
      </fieldset>
      {id !== MAIN_CHAT && (
        <div class="row spread">
          <Check isOn={isOpen} onChange={() => windows.toggle(id)}>
            On the screen
          </Check>
          <button type="button" {...once(() => windows.remove(id))}>
            Remove this window
          </button>
        </div>
      )}
    </>
  );
}

function LogOptions(): ComponentChild {
  const { page } = useInterface();
  const attempt = useAttempt();
  return (
    <>
      <h3>Log</h3>
      <div class="row">
        <span class="grow">
          <Check
            isOn={page.options.value.logsChat}
            onChange={(logsChat) => page.changeOptions({ logsChat })}
          >
            Keep a log for each character
          </Check>
        </span>
        {page.heldLogs && (
          <>
            <button type="button" {...once(() => attempt((game) => saveLog(page, game)))}>
              Save as a file
            </button>
            <button type="button" {...once(() => attempt((game) => eraseLog(page, game)))}>
              Erase…
            </button>
          </>
        )}
      </div>
      <p class="aside">Typing /log shows where it is.</p>
    </>
  );
}

export function ChatOptions(): ComponentChild {
  const windows = usePageState(ChatWindows);
  const attempt = useAttempt();
  const { ids, edited } = windows;
  const id = ids.includes(edited.value) ? edited.value : MAIN_CHAT;
  function add(): void {
    edited.value = windows.add();
  }
  return (
    <>
      <h3>Windows</h3>
      <div class="row">
        <select
          class="grow"
          aria-label="Chat window"
          value={id}
          onChange={({ currentTarget }) => {
            edited.value = currentTarget.value;
          }}
        >
          {ids.map((each) => (
            <option key={each} value={each}>
              {windows.get(each).title}
            </option>
          ))}
        </select>
        <button type="button" {...once(() => attempt(add))}>
          Add a window
        </button>
      </div>
      <WindowOptions id={id} />
      <LogOptions />
    </>
  );
}
