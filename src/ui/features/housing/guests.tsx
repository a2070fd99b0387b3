import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { CLEARING_GUESTS } from "../../../game/features/housing/slash.ts";
import type { Guest } from "../../../game/features/housing/state.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame } from "../../kit/context.ts";
import { Glyph } from "../../kit/glyph.tsx";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { Check, Empty, NameForm } from "../../kit/parts.tsx";

function GuestRow({ guest: { name, mayUseStorage } }: { readonly guest: Guest }): ComponentChild {
  const attempt = useAttempt();
  return (
    <li>
      <span class="grow one-line">{name}</span>
      <Check
        isOn={mayUseStorage}
        onChange={(isOn) => attempt(({ housing }) => housing.setStorage(name, isOn))}
      >
        Storage<span class="unseen"> for {name}</span>
      </Check>
      <button
        type="button"
        class="quiet"
        aria-label={`Remove ${name}`}
        data-tip={`Remove ${name}`}
        onClick={() => attempt(({ housing }) => housing.removeGuest(name))}
      >
        <Glyph of="close" />
      </button>
    </li>
  );
}

export function Guests(): ComponentChild {
  const { housing } = useGame("housing");
  const attempt = useAttempt();
  // Another of the account's characters may have changed it.
  useEffect(() => void attempt(() => housing.listGuests()), [housing]);
  if (!housing.access) return <Empty>Asking the server…</Empty>;
  const { guests, isOpen, allegiance } = housing.access;
  const setStorage = (allowed: boolean): unknown =>
    attempt(() => housing.setStorageForAll(allowed));
  return (
    <div class="stack grow housing">
      {guests.length === 0 ? (
        <Empty>You have no guests.</Empty>
      ) : (
        <ul class="list grow" aria-label="Guests">
          {guests.map((guest) => (
            <GuestRow key={guest.id} guest={guest} />
          ))}
        </ul>
      )}
      <NameForm
        label="A guest's name"
        verb="Add"
        submit={(name) => attempt(() => housing.addGuest(name))}
      />
      <div class="row spread">
        <Check
          isOn={guests.length > 0 && guests.every(({ mayUseStorage }) => mayUseStorage)}
          disabled={guests.length === 0}
          onChange={setStorage}
        >
          Storage for every guest
        </Check>
        <GuardedButton
          verb="Remove all"
          question={CLEARING_GUESTS}
          disabled={guests.length === 0}
          onConfirm={() => attempt(() => housing.removeAllGuests())}
        />
      </div>
      <Check isOn={isOpen} onChange={(isOn) => attempt(() => housing.setOpen(isOn))}>
        Anyone may come in
      </Check>
      <Check
        isOn={allegiance !== "none"}
        onChange={(isOn) => attempt(() => housing.admitAllegiance(isOn ? "guests" : "none"))}
      >
        Your allegiance may come in
      </Check>
      <Check
        isOn={allegiance === "storage"}
        onChange={(isOn) => attempt(() => housing.admitAllegiance(isOn ? "storage" : "guests"))}
      >
        Your allegiance may use the storage
      </Check>
    </div>
  );
}
