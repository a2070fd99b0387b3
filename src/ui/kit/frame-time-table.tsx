import type { ComponentChild } from "preact";
import type { Milliseconds, SectionTime } from "../../common/frame-time.ts";
import { useInterface } from "./context.ts";

function figure(time: Milliseconds | undefined): string {
  return time === undefined ? "" : time.toFixed(2);
}

function Row({ name, processor, gpu }: SectionTime): ComponentChild {
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{figure(processor)}</td>
      <td>{figure(gpu)}</td>
    </tr>
  );
}

/** Where the last few frames spent their time. */
export function FrameTimeTable(): ComponentChild {
  const time = useInterface().page.frameTime.value;
  if (!time) return null;
  return (
    <table class="frame-time" aria-label="The frame's time">
      <thead>
        <tr>
          <th scope="col">ms</th>
          <th scope="col">CPU</th>
          <th scope="col">GPU</th>
        </tr>
      </thead>
      <tbody>
        {time.sections.map((section) => (
          <Row key={section.name} {...section} />
        ))}
      </tbody>
      <tfoot>
        <Row name="frame" processor={time.processor} gpu={time.gpu} />
        {time.gpu === undefined && (
          <tr>
            <td colSpan={3}>The browser gives no GPU times.</td>
          </tr>
        )}
      </tfoot>
    </table>
  );
}
