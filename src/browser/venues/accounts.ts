import { signal } from "@preact/signals";
import { phaseOf } from "../../game/core.ts";
import type { Game } from "../../game/game.ts";
import { isSameName } from "../../game/text/sendable.ts";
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

/**
 * An account is remembered once the server has let it in, so a mistyped one never is. Its last
 * character is remembered for as long as the server lists it as one that can be played.
 */
export function rememberLogins(
  game: Game,
  account: string,
  accounts: Accounts,
  warn: (problem: unknown) => void,
): void {
  const known = accounts.known.peek();
  let lastPlayed = known.find(
    (each) => each.account.toLowerCase() === account.toLowerCase(),
  )?.character;
  let remembered: string | undefined;

  function offered(): string | undefined {
    const playing = game.player?.object.weenie.name;
    lastPlayed = playing ?? lastPlayed;
    if (phaseOf(game) !== "characters") return playing ?? remembered;
    const character = lastPlayed ?? "";
    const isThere = game.session.characters.some(
      ({ name, secondsUntilDeleted }) => !secondsUntilDeleted && isSameName(name, character),
    );
    return isThere ? character : "";
  }

  game.events.on("tick", () => {
    const character = offered();
    if (character === remembered) return;
    remembered = character;
    // With none to go by, whichever another tab has played since is left alone.
    accounts.remember(account, lastPlayed && character).catch(warn);
  });
}
