import type { ModelReport } from "../../src/core/report/report";
import { counted, formatCount } from "../../src/format/numbers";
import type { Tab, TabId } from "./tab";
import { tabAfterKey } from "./tab-keys";

export const TAB_PANEL_ID = "tab-panel";
export const tabElementId = (id: TabId) => `tab-${id}`;

interface Props {
  tabs: Tab[];
  current: Tab;
  model: ModelReport;
  onOpen: (id: TabId) => void;
}

export function TabList({ tabs, current, model, onOpen }: Props) {
  function moveByKey(event: KeyboardEvent) {
    const next = tabAfterKey(event.key, tabs.indexOf(current), tabs.length);
    if (next === undefined) return;
    event.preventDefault();
    onOpen(tabs[next].id);
  }
  return (
    <div role="tablist" aria-label="Parts of the report" onKeyDown={moveByKey}>
      {tabs.map(({ id, label, badge }) => (
        <button
          key={id}
          id={tabElementId(id)}
          role="tab"
          aria-selected={id === current.id}
          aria-controls={TAB_PANEL_ID}
          tabIndex={id === current.id ? 0 : -1}
          onClick={() => onOpen(id)}
        >
          {label}
          {badge && <Badge {...badge(model)} />}
        </button>
      ))}
    </div>
  );
}

function Badge({ count, noun }: { count: number; noun: string }) {
  if (count === 0) return null;
  return (
    <span class="badge" role="img" aria-label={counted(count, noun)} title={counted(count, noun)}>
      {formatCount(count)}
    </span>
  );
}
