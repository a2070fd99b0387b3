import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { START_PAGE } from "../../launch/routes.ts";
import { Glyph } from "../kit/glyph.tsx";
import type { Commands, Screen } from "../page.ts";
import type { Accounts } from "./accounts.ts";
import { ForgetPatches } from "./forget-patches.tsx";
import { focusOnce, Landing, Problem, ServerName, useTask, withFields } from "./parts.tsx";

interface KnownAccountsProps {
  readonly accounts: Accounts;
  choose(account: string): void;
  onForget(account: string): void;
}

function KnownAccounts({ accounts, choose, onForget }: KnownAccountsProps): ComponentChild {
  const task = useTask();
  const known = accounts.known.value;
  function forget(account: string): void {
    onForget(account);
    task.run("Forgetting…", () => accounts.forget(account));
  }
  return (
    <>
      <ul class="chips" aria-label="Remembered accounts">
        {known.map(({ account, character }) => (
          <li key={account} class="chip">
            <button type="button" class="quiet" onClick={() => choose(account)}>
              {character} <span class={character && "aside"}>{account}</span>
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={`Forget ${account}`}
              onClick={() => forget(account)}
            >
              <Glyph of="close" />
            </button>
          </li>
        ))}
      </ul>
      <Problem text={task.problem} />
    </>
  );
}

interface LoginFormProps {
  readonly screen: Extract<Screen, { kind: "login" }>;
  readonly commands: Commands;
}

export function LoginForm({ screen, commands }: LoginFormProps): ComponentChild {
  const { server, login, accounts, hasStartPage, problem } = screen;
  const known = accounts.known.value;
  const [firstAccount] = useState(login.account || (known.at(0)?.account ?? ""));
  const [account, setAccount] = useState(firstAccount);
  const form = useRef<HTMLFormElement>(null);
  const isTyped = (name: string): boolean => name.toLowerCase() === account.trim().toLowerCase();
  const { character } = known.find((each) => isTyped(each.account)) ?? {};
  const fieldOf = (name: string): HTMLInputElement =>
    form.current?.elements.namedItem(name) as HTMLInputElement;
  // As an attribute, it would stay in the document whatever became of the field.
  useLayoutEffect(() => {
    fieldOf("password").value = login.password;
  }, [login]);

  function choose(chosen: string): void {
    setAccount(chosen);
    if (!isTyped(chosen)) fieldOf("password").value = "";
    fieldOf("password").focus();
  }

  function clearOf(forgotten: string): void {
    if (!isTyped(forgotten)) return;
    setAccount("");
    fieldOf("password").value = "";
    fieldOf("account").focus();
  }

  const logIn = withFields((field) => {
    const credentials = { account: field("account").trim(), password: field("password") };
    commands.logIn(credentials, field("character") || undefined);
  });

  return (
    <Landing>
      <section class="invitation">
        <ServerName name={server} />
        <nav aria-label="Other ways in">
          <button type="button" onClick={() => commands.explore()}>
            <Glyph of="map" /> Fly over the world
          </button>
          {hasStartPage && (
            <a class="button" href={START_PAGE}>
              <Glyph of="left" /> Back to the start
            </a>
          )}
          <ForgetPatches commands={commands} />
        </nav>
      </section>
      <form class="panel lectern narrow" method="post" ref={form} onSubmit={logIn}>
        <h2>Log in</h2>
        <Problem text={problem} />
        <KnownAccounts accounts={accounts} choose={choose} onForget={clearOf} />
        <label>
          Account
          <input
            name="account"
            autocomplete="username"
            spellcheck={false}
            value={account}
            onInput={({ currentTarget }) => setAccount(currentTarget.value)}
            ref={firstAccount ? null : focusOnce}
            required
          />
        </label>
        <label>
          Password
          <input
            name="password"
            type="password"
            autocomplete="current-password"
            ref={firstAccount ? focusOnce : null}
            required
          />
        </label>
        <div class="choices">
          {character && (
            <button type="submit" class="primary" name="character" value={character}>
              Play as {character}
            </button>
          )}
          <button type="submit" class={character ? undefined : "primary"}>
            Log in
          </button>
        </div>
        <p class="aside footnote">
          Most servers make an account at its first login. The game sends passwords unencrypted, so
          use one that you use nowhere else.
        </p>
      </form>
    </Landing>
  );
}
