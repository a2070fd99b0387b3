import type { ComponentChild } from "preact";
import { type DatReport, type FileReport, isPlayable } from "../../launch/dat-report.ts";
import { Glyph, type GlyphName } from "../kit/glyph.tsx";

const STATES: Readonly<Record<FileReport["state"], [GlyphName, tone: string, words: string]>> = {
  found: ["check", "good", "found"],
  optional: ["minus", "aside", "not there, and not needed"],
  missing: ["close", "bad", "missing"],
  unusable: ["warning", "bad", "cannot be used"],
};

/** Each of the game's files, and what is wrong with it. */
export function FileList({ report }: { readonly report: DatReport }): ComponentChild {
  return (
    <div class="well dat-files" role={isPlayable(report) ? undefined : "alert"}>
      {report.folder && <p class="path">{report.folder}</p>}
      <ul>
        {report.files.map(({ file, state, reason }) => {
          const [glyph, tone, words] = STATES[state];
          return (
            <li key={file}>
              <span class={tone}>
                <Glyph of={glyph} />
              </span>
              <code>{file}</code> <span class={tone}>{reason ? `${words}: ${reason}` : words}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
