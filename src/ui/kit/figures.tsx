import type { ComponentChild } from "preact";

export interface FiguresProps {
  readonly rows: readonly (readonly [label: string, value: ComponentChild])[];
}

export function Figures({ rows }: FiguresProps): ComponentChild {
  return (
    <dl class="figures">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
