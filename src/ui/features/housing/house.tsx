import type { ComponentChild } from "preact";
import { capitalised } from "../../../common/text.ts";
import { ABANDONING, describeWait } from "../../../game/features/housing/dealing.ts";
import {
  describeRent,
  formatDate,
  isRentOwed,
  timeUntil,
  WARNING_TIME,
} from "../../../game/features/housing/rent.ts";
import { countForSale, whereForSale } from "../../../game/features/housing/slash.ts";
import {
  coordinatesOf,
  KINDS_OF_HOUSE,
  type OwnHouse,
} from "../../../game/features/housing/state.ts";
import { useAttempt } from "../../kit/attempt.ts";
import { useGame, useInterface } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { Glyph } from "../../kit/glyph.tsx";
import { GuardedButton } from "../../kit/guarded-button.tsx";
import { Empty, NameForm } from "../../kit/parts.tsx";
import { Tabs } from "../../kit/tabs.tsx";
import { Guests } from "./guests.tsx";

function Home({ house }: { readonly house: OwnHouse }): ComponentChild {
  const game = useGame("seconds");
  const { housing, recalls, date } = game;
  const attempt = useAttempt();
  const button = (label: string, act: () => unknown): ComponentChild => (
    <button type="button" onClick={() => attempt(act)}>
      {label}
    </button>
  );
  return (
    <div class="stack grow housing">
      <Figures
        rows={[
          [capitalised(house.kind), coordinatesOf(house) ?? "Underground"],
          // ACE does not keep the day on which an apartment was bought.
          ...(house.kind === "apartment" ? [] : [["Bought", formatDate(house.boughtAt)] as const]),
        ]}
      />
      <p class={`grow ${isRentOwed(house) ? "bad" : "good"}`}>{describeRent(house, date())}</p>
      <div class="row">
        {button("Show hooks", () => housing.showHooks(true))}
        {button("Hide hooks", () => housing.showHooks(false))}
      </div>
      <NameForm
        label="A visitor to put out"
        verb="Boot"
        submit={(name) => attempt(() => housing.boot(name))}
      />
      <div class="row spread">
        {button("Recall", () => recalls.recall("house"))}
        {button("Boot everyone", () => housing.bootAll())}
        <GuardedButton
          verb="Abandon"
          question={`${ABANDONING} ${describeWait(game)}`.trimEnd()}
          password="abandon"
          onConfirm={() => attempt(() => housing.abandon())}
        />
      </div>
    </div>
  );
}

function ForSale(): ComponentChild {
  const game = useGame("housing", "character");
  const { housing, player } = game;
  const wait = describeWait(game);
  const attempt = useAttempt();
  const { forSale, own } = housing;
  const places = forSale ? whereForSale(forSale, player?.position) : [];
  return (
    <div class="stack grow housing">
      <div class="row kinds">
        {KINDS_OF_HOUSE.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-pressed={kind === forSale?.kind}
            onClick={() => attempt(() => housing.listForSale(kind))}
          >
            {capitalised(kind)}s
          </button>
        ))}
      </div>
      {wait && <p class="aside">{wait}</p>}
      <p role="status">{forSale && countForSale(forSale)}</p>
      {places.length > 0 && (
        <ul class="list grow places" aria-label="Houses for sale, nearest first">
          {places.map((place) => (
            <li key={place}>{place}</li>
          ))}
        </ul>
      )}
      {!forSale && (
        <Empty>
          {!own && "You have no house. "}Choose a kind to see where they are for sale. One is bought
          at its covenant crystal.
        </Empty>
      )}
    </div>
  );
}

export function HouseTab(): ComponentChild {
  const { own } = useGame("housing").housing;
  if (!own) return <ForSale />;
  const tabs = [
    { id: "home", label: "Home", body: <Home house={own} /> },
    { id: "guests", label: "Guests", body: <Guests /> },
    { id: "sale", label: "For sale", body: <ForSale /> },
  ];
  return <Tabs group="house" label="Your house" tabs={tabs} />;
}

function Countdown({ house }: { readonly house: OwnHouse }): ComponentChild {
  const { windows } = useInterface().page;
  const left = house.dueAt - useGame("seconds").date();
  if (left > WARNING_TIME) return null;
  function show(): void {
    windows.tabOf("house").value = "home";
    windows.show("company", "house");
  }
  return (
    <button
      type="button"
      class="badge bad"
      data-tip={`Unpaid, you lose your ${house.kind}`}
      onClick={show}
    >
      <Glyph of="warning" /> Rent due {timeUntil(left)}
    </button>
  );
}

export function RentWarning(): ComponentChild {
  const { own } = useGame("housing").housing;
  return own && isRentOwed(own) && <Countdown house={own} />;
}
