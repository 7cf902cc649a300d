import { useLayoutEffect, useState } from "preact/hooks";
import type { Exhibit, Group } from "../../src/core/report/report";
import { DEFAULT_FLAG_RULE } from "../../src/format/flags";
import { ActiveFilter } from "../controls/active-filter";
import { withConditions } from "../filter";
import { useHost } from "../host/host";
import { useSaved } from "../host/use-saved";
import { PutBack } from "../views/left-out";
import { EXHIBITS, spotlight } from "./exhibits";
import { tabsOf } from "./registry";
import type { TabId, TabProps } from "./tab";
import { TAB_PANEL_ID, tabElementId, TabList } from "./tab-list";

/** Only the open tab is rendered, so only it asks queries. */
export function ReportTabs(props: Pick<TabProps, "report" | "choices" | "subject" | "onSelectModel">) {
  const { report, choices, subject } = props;
  const host = useHost();
  const [rule, setRule] = useSaved("flagRule", DEFAULT_FLAG_RULE);
  const [savedId, setSavedId] = useSaved<TabId>("tab", "overview");
  // A new object for each request, so that the same link works twice.
  const [request, setRequest] = useState<{ exhibit: Exhibit }>();
  useLayoutEffect(() => request && spotlight(request.exhibit), [request]);

  const { name: model } = subject.model;
  useLayoutEffect(() => host.send({ type: "flagging", flagging: { model, ...rule } }), [host, model, rule]);

  const tabs = tabsOf(report);
  const current = tabs.find(({ id }) => id === savedId) ?? tabs[0];

  function open(id: TabId) {
    setSavedId(id);
    window.scrollTo(0, 0);
    document.getElementById(tabElementId(id))?.focus();
  }
  useLayoutEffect(() => {
    host.onTabRequest = open;
    return () => (host.onTabRequest = undefined);
  }, [host]);
  function show(exhibit: Exhibit) {
    setSavedId(EXHIBITS[exhibit].tab);
    setRequest({ exhibit });
  }
  function filterTo({ filter }: Group) {
    host.send({ type: "choose", choices: withConditions(choices, filter) });
    open("overview");
  }

  return (
    <>
      <div class="tab-bar">
        <TabList tabs={tabs} current={current} model={subject.model} onOpen={open} />
        {subject.isStale && <span class="stale-tag">Earlier version</span>}
        <ActiveFilter choices={choices} />
        <PutBack choices={choices} />
      </div>
      <div id={TAB_PANEL_ID} role="tabpanel" aria-labelledby={tabElementId(current.id)}>
        <current.View
          {...props}
          rule={rule}
          onRule={setRule}
          onOpenTab={open}
          onShow={show}
          onFilter={host.recording ? undefined : filterTo}
        />
      </div>
    </>
  );
}
