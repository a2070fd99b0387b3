import type { ComponentChild } from "preact";
import type { KnownServer } from "../../launch/profile.ts";

export function ServerSummary({ server }: { readonly server: KnownServer }): ComponentChild {
  const { name, host, port, emulator, tags = [], description } = server;
  const emulatorTag = emulator === "ACE" ? emulator : `${emulator}, untried`;
  return (
    <div class="grow server-summary">
      <h3>{name}</h3>
      <p class="aside">{[`${host}:${port}`, emulatorTag, ...tags].join(" · ")}</p>
      {description && (
        <p class="aside blurb" title={description}>
          {description}
        </p>
      )}
    </div>
  );
}
