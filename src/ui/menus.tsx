import type { ComponentChild, ComponentChildren } from "preact";
import type { Commands, Screen } from "./page.ts";

interface ScreenProps<Kind extends Screen["kind"]> {
  readonly screen: Extract<Screen, { kind: Kind }>;
  readonly commands: Commands;
}

/** A submit handler that gives the form's fields, and keeps them out of the page's address. */
function withFields(use: (field: (name: string) => string) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    use((name) => String(fields.get(name)));
  };
}

export function Menu(props: { problem?: string; children?: ComponentChildren }): ComponentChild {
  return (
    <main class="menu">
      <div class="panel">
        <h1>acdream</h1>
        {props.problem && (
          <p role="alert" class="problem">
            {props.problem}
          </p>
        )}
        {props.children}
      </div>
    </main>
  );
}

function ExploreButton({ commands }: { commands: Commands }): ComponentChild {
  return (
    <button type="button" onClick={() => commands.explore()}>
      Fly over the world
    </button>
  );
}

export function SandboxMenu({ commands }: { commands: Commands }): ComponentChild {
  return (
    <Menu>
      <p>A small world of its own, with a practice server on this machine.</p>
      <button type="button" class="primary" onClick={() => commands.playSandbox()}>
        Play the sandbox
      </button>
      <ExploreButton commands={commands} />
      <p class="aside">
        To play on a server, start acdream with <code>--dat-dir</code> and <code>--host</code>.
      </p>
    </Menu>
  );
}

export function LoginForm({ screen, commands }: ScreenProps<"login">): ComponentChild {
  const { server, login, problem } = screen;
  const logIn = withFields((field) =>
    commands.logIn({ account: field("account").trim(), password: field("password") }),
  );
  return (
    <Menu problem={problem}>
      <p>Log in to {server}</p>
      <form method="post" onSubmit={logIn}>
        <label>
          Account
          <input name="account" autocomplete="username" defaultValue={login.account} required />
        </label>
        <label>
          Password
          <input
            name="password"
            type="password"
            autocomplete="current-password"
            defaultValue={login.password}
            required
          />
        </label>
        <button type="submit" class="primary">
          Log in
        </button>
      </form>
      <ExploreButton commands={commands} />
    </Menu>
  );
}
