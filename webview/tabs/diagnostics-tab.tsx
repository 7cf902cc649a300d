import { AutocorrelationFigure } from "../charts/autocorrelation-figure";
import { QuantileFigure } from "../charts/quantile-figure";
import { ScatterFigure } from "../charts/scatter-figure";
import { TimelineFigure } from "../charts/timeline-figure";
import { useColumnPicker } from "../controls/use-column-picker";
import { useHost } from "../host/host";
import { Section } from "./section";
import type { TabProps } from "./tab";

export function DiagnosticsTab(props: TabProps) {
  const sections = [<ShapeSection key="shape" {...props} />, <OrderSection key="order" {...props} />];
  return <>{props.report.columns.order === undefined ? sections : sections.toReversed()}</>;
}

function ShapeSection({ report, subject, rule }: TabProps) {
  const [column, picker] = useColumnPicker("Residuals against", report.columns.numeric, report, subject.model);
  return (
    <Section title="Shape of the errors">
      <div class="plot-row">
        <QuantileFigure subject={subject} />
        {column !== undefined && (
          <ScatterFigure plot="feature" subject={subject} rule={rule} column={column} controls={picker} />
        )}
      </div>
    </Section>
  );
}

function OrderSection({ report: { columns }, subject }: TabProps) {
  const { recording } = useHost();
  return (
    <Section title={columns.order === undefined ? "In file order" : `In order of ${columns.order}`}>
      {columns.order === undefined && (
        <p class="explanation">
          There is no order column, so these plots follow the rows of the file, and sorting alone can make a pattern.
          {!recording && " Choose one under More columns."}
        </p>
      )}
      <div class="plot-row">
        <TimelineFigure subject={subject} />
        <AutocorrelationFigure subject={subject} />
      </div>
    </Section>
  );
}
