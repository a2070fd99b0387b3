import type { Welcome } from "../../launch/offer.ts";
import { ROUTES } from "../../launch/routes.ts";
import { showLoading } from "../../ui/start/parts.tsx";
import { findLocalProcess, post } from "../local-process/address.ts";
import { chooseAtGateway } from "./gateway.ts";
import { chooseLocally } from "./local.ts";
import type { Venue } from "./venue.ts";

/** Shows the start page in `root`, unless the command line or the page's address has chosen already. */
export async function chooseVenue(root: HTMLElement): Promise<Venue> {
  // A later launch's address differs only in its fragment, so pasting it loads nothing by itself.
  addEventListener("hashchange", () => location.reload());
  // A page brought back from the browser's history has lost its connection, or is out of date.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  const site = findLocalProcess();
  const welcome: Welcome = await (await post(site, ROUTES.welcome)).json();
  const venue = await (welcome.host === "gateway"
    ? chooseAtGateway(root, site, welcome.name)
    : chooseLocally(root, site, welcome.ticket));
  showLoading(root);
  return venue;
}
