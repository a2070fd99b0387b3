import { type ComponentChild, render } from "preact";
import { useState } from "preact/hooks";
import type { DatReport } from "../../launch/dat-report.ts";
import { FileList } from "./file-list.tsx";
import { FileButton, Landing, Progress, ServerName, useTask } from "./parts.tsx";

interface GatewayPageProps {
  /** The server's. */
  readonly name: string;
  /** If they can be played with, the login form follows. */
  pick(files: readonly File[], signal: AbortSignal): Promise<DatReport>;
}

function GatewayPage({ name, pick }: GatewayPageProps): ComponentChild {
  const [report, setReport] = useState<DatReport>();
  const task = useTask();
  const examine = (files: File[]): void =>
    task.run("Looking…", (signal) => pick(files, signal).then(setReport));
  return (
    <Landing>
      <section class="invitation">
        <ServerName name={name} />
        <p class="motto">Asheron's Call, in your browser</p>
      </section>
      <section class="panel lectern">
        <h2>Show where the game is</h2>
        <p>
          Choose the folder of your own copy of Asheron's Call, usually{" "}
          <code>C:\Turbine\Asheron's Call</code>.
        </p>
        {report && <FileList report={report} />}
        <div class="choices">
          <FileButton takes="folder" class="primary" onPick={examine}>
            Choose the folder
          </FileButton>
          <FileButton takes="files" accept=".dat" onPick={examine}>
            Choose the DAT files
          </FileButton>
        </div>
        <Progress task={task} />
        <p class="aside footnote">
          The files are read where they are. Your browser may speak of an upload, but nothing in
          them leaves your computer.
        </p>
      </section>
    </Landing>
  );
}

export function showGatewayPage(root: HTMLElement, props: GatewayPageProps): void {
  render(<GatewayPage {...props} />, root);
}
