import type { ComponentType } from "preact";
import type { Choices } from "../../src/core/choices/choices";
import type { Exhibit, Group, ModelReport, Report } from "../../src/core/report/report";
import type { FlagRule } from "../../src/format/flags";
import type { TabId } from "../../src/protocol/messages";
import type { Subject } from "../host/use-answer";

export type { TabId };

export interface Tab {
  id: TabId;
  label: string;
  View: ComponentType<TabProps>;
  /** Absent from a tab that every report has. */
  appliesTo?: (report: Report) => boolean;
  /** How many things wait there to be looked at. */
  badge?: (model: ModelReport) => { count: number; noun: string };
}

export interface TabProps {
  report: Report;
  choices: Choices;
  subject: Subject;
  onSelectModel: (index: number) => void;
  rule: FlagRule;
  onRule: (rule: FlagRule) => void;
  onOpenTab: (id: TabId) => void;
  /** Goes to the view, on whichever tab it is. */
  onShow: (exhibit: Exhibit) => void;
  /** Narrows the whole report to the group's rows. Absent where that cannot be done. */
  onFilter?: (group: Group) => void;
}
