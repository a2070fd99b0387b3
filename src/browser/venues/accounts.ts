import { signal } from "@preact/signals";
import { type Game, phaseOf } from "../../game/game.ts";
import { type KnownAccount, withLogin, withoutAccount } from "../../launch/profile.ts";
import type { Accounts } from "../../ui/start/accounts.ts";

export interface AccountStore {
  remember(login: KnownAccount): Promise<void>;
  forget(account: KnownAccount): Promise<void>;
}

export function accountsOn(
  server: string,
  stored: readonly KnownAccount[],
  store: AccountStore,
): Accounts {
  const known = signal<readonly KnownAccount[]>(stored.filter((each) => each.server === server));
  return {
    known,
    remember(account, character) {
      known.value = withLogin(known.value, { server, account, character });
      return store.remember({ server, account, character });
    },
    forget(account) {
      known.value = withoutAccount(known.value, { server, account });
      return store.forget({ server, account });
    },
  };
}

/** An account is remembered once the server has let it in, so a mistyped one never is. */
export function rememberLogins(
  game: Game,
  account: string,
  accounts: Accounts,
  warn: (problem: unknown) => void,
): void {
  const remember = (character?: string): void =>
    void accounts.remember(account, character).catch((error) => warn(error));
  const stopWaiting = game.events.on("tick", () => {
    if (phaseOf(game) !== "characters") return;
    stopWaiting();
    remember();
  });
  let lastPlayed: string | undefined;
  game.events.on("tick", () => {
    const playing = game.player?.object.weenie.name;
    if (playing && playing !== lastPlayed) remember(playing);
    lastPlayed = playing;
  });
}
