import { DEFAULT_SERVER_PORT } from "../../launch/addresses.ts";
import type { SettingValues } from "../../launch/calls.ts";
import { type DatReport, isPlayable } from "../../launch/dat-report.ts";
import { type KnownAccount, withLogin, withoutAccount } from "../../launch/profile.ts";
import { showGatewayPage } from "../../ui/start/gateway-page.tsx";
import type { LocalProcess } from "../local-process/address.ts";
import { openRelay, relayUrl } from "../local-process/relay.ts";
import { accountsOn } from "./accounts.ts";
import { BrowserStore } from "./browser-store.ts";
import { examinePicked } from "./picked-files.ts";
import type { Venue } from "./venue.ts";

const GATEWAY_GONE = "The gateway cannot be reached. Try again in a moment.";

const isRecord = (value: unknown): boolean => value instanceof Object && !Array.isArray(value);
const isAccountList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((each) => typeof each?.account === "string");

function venueWith(picked: readonly File[], site: LocalProcess, name: string): Venue {
  const settings = new BrowserStore<SettingValues>("settings", {}, isRecord);
  const accounts = new BrowserStore<readonly KnownAccount[]>("accounts", [], isAccountList);
  const [values, known] = [settings.read(), accounts.read()];
  // The relay maps any pair of ports onto its server's, so the page need not know where that is.
  const server = { address: location.hostname, port: DEFAULT_SERVER_PORT };
  return {
    offer: { kind: "server", name, server, credentials: { account: "", password: "" } },
    files: { picked },
    local: undefined,
    settings: {
      values,
      problem: settings.problem ?? accounts.problem,
      save: (changes) => settings.update((stored) => ({ ...stored, ...changes })),
    },
    accounts: accountsOn(site.origin, known, {
      remember: (login) => accounts.update((stored) => withLogin(stored, login)),
      forget: (account) => accounts.update((stored) => withoutAccount(stored, account)),
    }),
    openRelay: (to) => openRelay(site, to, GATEWAY_GONE),
  };
}

export function chooseAtGateway(
  root: HTMLElement,
  site: LocalProcess,
  name: string,
): Promise<Venue> {
  // Refuses an unencrypted relay now, before anyone has typed a password.
  relayUrl(site);
  return new Promise((resolve) => {
    async function pick(files: readonly File[]): Promise<DatReport> {
      const { picked, report } = await examinePicked(files);
      if (isPlayable(report)) resolve(venueWith(picked, site, name));
      return report;
    }
    showGatewayPage(root, { name, pick });
  });
}
