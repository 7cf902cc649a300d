import type { Report } from "../../src/core/report/report";
import { CompareTab } from "./compare-tab";
import { DiagnosticsTab } from "./diagnostics-tab";
import { FitTab } from "./fit-tab";
import { HorizonsTab } from "./horizons-tab";
import { MetricsTab } from "./metrics-tab";
import { OutliersTab } from "./outliers-tab";
import { OverviewTab } from "./overview-tab";
import { SegmentsTab } from "./segments-tab";
import type { Tab } from "./tab";

const TABS: Tab[] = [
  { id: "overview", label: "Overview", View: OverviewTab },
  { id: "fit", label: "Fit", View: FitTab, appliesTo: ({ fit }) => fit !== undefined },
  { id: "metrics", label: "Metrics", View: MetricsTab },
  {
    id: "horizons",
    label: "Horizons",
    View: HorizonsTab,
    appliesTo: ({ models }) => models.some(({ horizons }) => horizons),
  },
  {
    id: "outliers",
    label: "Outliers",
    View: OutliersTab,
    badge: ({ outliers }) => ({ count: outliers ? outliers.count + outliers.unusual : 0, noun: "flagged row" }),
  },
  { id: "diagnostics", label: "Diagnostics", View: DiagnosticsTab },
  {
    id: "segments",
    label: "Segments",
    View: SegmentsTab,
    badge: ({ segments = [] }) => ({ count: segments.length, noun: "weak segment" }),
  },
  { id: "compare", label: "Compare", View: CompareTab, appliesTo: ({ leaderboards = [] }) => leaderboards.length > 0 },
];

export const tabsOf = (report: Report) => TABS.filter(({ appliesTo }) => appliesTo?.(report) ?? true);
