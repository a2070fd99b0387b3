import type { ClientMessageOf } from "../../../protocol/messages/message.ts";
import type { ServerMessage } from "../../../protocol/messages/server.ts";
import { BOOT_REASONS } from "../../../protocol/messages/wording/ace-wording.ts";
import type { Facts } from "../facts.ts";

const ENGLISH = 1;

export const VERSION_QUERY: ServerMessage = {
  type: "QueryDataVersions",
  region: 1,
  namingLanguage: ENGLISH,
  product: 1,
  languages: [0, ENGLISH],
};

/** Why a client's files will not do, in the words by which clients know ACE's reasons; if they won't. */
export function versionMismatch(
  { archives }: ClientMessageOf<"DataVersions">,
  own: Facts["dataVersions"],
): string | undefined {
  const leads = archives.map(({ archive, iterations }) => {
    const total = iterations.reduce((sum, { count }) => sum + count, 0);
    const isOptional = archive === "highres" || archive === "cell";
    const isCompared = own.get(archive) && (total > 0 || !isOptional);
    return isCompared ? total - (own.get(archive) ?? 0) : 0;
  });
  if (leads.some((lead) => lead > 0)) return BOOT_REASONS.newerFiles;
  if (leads.some((lead) => lead < 0)) return BOOT_REASONS.olderFiles;
  return undefined;
}
