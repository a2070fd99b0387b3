import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Panel, PanelRow } from "../../../game/plugin-panel.ts";
import { usePageState } from "../../kit/context.ts";
import { Figures } from "../../kit/figures.tsx";
import { Meter } from "../../kit/meter.tsx";
import { Window } from "../../kit/window.tsx";
import { PluginPanels } from "./panels.ts";

const REDRAW_MS = 250;
/** New windows line up across the screen, this far apart. */
const SPACING = 0.24;

function TextBox({ label, text, onChange }: Extract<PanelRow, { text: string }>): ComponentChild {
  // Redrawing must not undo what is being typed.
  const [draft, setDraft] = useState<string | undefined>(undefined);
  return (
    <label class="row">
      {label}
      <input
        class="grow"
        size={1}
        value={draft ?? String(text)}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

function Row({ row }: { readonly row: PanelRow }): ComponentChild {
  if (typeof row === "string") return <p>{row}</p>;
  const { label } = row;
  if ("text" in row) return <TextBox {...row} />;
  if ("meter" in row) {
    return <Meter label={label} value={row.meter} text={`${Math.round(100 * row.meter)}%`} />;
  }
  if ("onClick" in row) {
    return (
      <button type="button" onClick={() => row.onClick()}>
        {label}
      </button>
    );
  }
  if ("checked" in row) {
    return (
      <label class="check">
        <input
          type="checkbox"
          checked={row.checked}
          onChange={({ currentTarget }) => row.onChange(currentTarget.checked)}
        />
        {label}
      </label>
    );
  }
  return <Figures rows={[[label, String(row.value)]]} />;
}

function Rows({ panel }: { readonly panel: Panel }): ComponentChild {
  const [rows, setRows] = useState<readonly PanelRow[]>([]);
  useEffect(() => {
    const redraw = (): void => setRows(panel.rows());
    const timer = setInterval(redraw, REDRAW_MS);
    redraw();
    return () => clearInterval(timer);
  }, [panel]);
  return rows.map((row, index) => <Row key={index} row={row} />);
}

export function PluginWindows(): ComponentChild {
  const pluginPanels = usePageState(PluginPanels);
  return pluginPanels.all.value.map(
    (shown, index) =>
      shown.isOpen && (
        <Window
          key={shown.serial}
          id={`plugin ${shown.plugin} ${shown.panel.title}`}
          title={shown.panel.title}
          placement={{ x: (index * SPACING) % 1, y: 0.3, width: 16 }}
          onClose={() => pluginPanels.close(shown)}
        >
          <Rows panel={shown.panel} />
        </Window>
      ),
  );
}
