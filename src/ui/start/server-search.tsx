import type { ComponentChild, Ref } from "preact";
import { type KnownAccount, type KnownServer, serverKey } from "../../launch/profile.ts";

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The servers whose entry or accounts have every word, in any case and with or without accents. */
export function serversWith(
  wanted: string,
  servers: readonly KnownServer[],
  accounts: readonly KnownAccount[] = [],
): KnownServer[] {
  const words = plain(wanted).split(/\s+/);
  return servers.filter((server) => {
    const { name, emulator, description, tags = [] } = server;
    const key = serverKey(server);
    const people = accounts.flatMap((each) =>
      each.server === key ? [each.account, each.character] : [],
    );
    const text = plain([name, key, emulator, description, ...tags, ...people].join(" "));
    return words.every((word) => text.includes(word));
  });
}

interface SearchBoxProps {
  readonly label: string;
  readonly wanted: string;
  readonly inputRef?: Ref<HTMLInputElement>;
  setWanted(wanted: string): void;
}

export function SearchBox({ label, wanted, inputRef, setWanted }: SearchBoxProps): ComponentChild {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={wanted}
      ref={inputRef}
      onInput={({ currentTarget }) => setWanted(currentTarget.value)}
    />
  );
}
