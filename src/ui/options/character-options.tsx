import type { ComponentChild } from "preact";
import type { OptionName } from "../../protocol/messages/constants/options.ts";
import { useAttempt } from "../kit/attempt.ts";
import { useGame } from "../kit/context.ts";
import { Switch } from "./controls.tsx";

/** Those that this client or the server acts on. */
const GROUPS: Readonly<Record<string, Partial<Record<OptionName, string>>>> = {
  Combat: {
    repeatAttacks: "Repeat attacks",
    autoTarget: "Select attackers, and the next monster",
    trackTarget: "Keep the selection in view",
    advancedCombat: "Hold an attack's key to build its power",
    chargeAttacks: "Charge at distant targets",
    leadTargets: "Aim missiles ahead of moving targets",
    fastMissiles: "Shoot faster missiles",
  },
  Interface: {
    vividTarget: "Mark the selection in the world",
    coordinates: "Show coordinates under the radar",
    spellDurations: "Show how long enchantments last",
    timestamps: "Show the time of each chat line",
    stayInChat: "Stay in chat after sending a line",
    lockInterface: "Lock the main screen's parts in place",
  },
  Company: {
    ignoreFellowshipRequests: "Ignore fellowship requests",
    acceptFellowships: "Accept fellowship requests without asking",
    shareExperience: "Share experience with fellows",
    shareLoot: "Share loot with fellows",
    ignoreAllegianceRequests: "Ignore allegiance requests",
    allegianceLogins: "Announce allegiance logins",
    appearOffline: "Appear offline",
  },
  Items: {
    ignoreTradeRequests: "Ignore trade requests",
    dragToTrade: "Dragging an item to a player begins a trade",
    acceptGifts: "Accept items from other players",
    acceptLootPermits: "Accept leave to loot corpses",
    confirmCrafts: "Ask before any craft that may fail, not only a tinker",
    confirmRares: "Ask before using a rare gem",
  },
  Channels: {
    hearGeneral: "Listen to General",
    hearTrade: "Listen to Trade",
    hearLookingForGroup: "Listen to LFG",
    hearRoleplay: "Listen to Roleplay",
    hearAllegiance: "Listen to Allegiance",
    hearSociety: "Listen to Society",
  },
  "What others see": {
    showHelm: "Show your headgear",
    showCloak: "Show your cloak",
    deceive: "Try to deceive those who examine you",
    showBirth: "Show your date of birth",
    showAge: "Show your age",
    showDeaths: "Show your number of deaths",
    showTitleCount: "Show your number of titles",
    showChessRank: "Show your chess rank",
    showFishing: "Show your fishing skill",
  },
};

export function CharacterOptions(): ComponentChild {
  const { options } = useGame("options");
  const attempt = useAttempt();
  return (
    <>
      <p class="aside">The server keeps these with your character.</p>
      {Object.entries(GROUPS).map(([heading, labels]) => (
        <section key={heading} class="switches">
          <h3>{heading}</h3>
          {(Object.entries(labels) as [OptionName, string][]).map(([name, label]) => (
            <Switch
              key={name}
              label={label}
              value={options.isOn(name)}
              onChange={(isOn) => attempt(() => options.set(name, isOn))}
            />
          ))}
        </section>
      ))}
    </>
  );
}
