import type { FlagRule } from "../../src/format/flags";
import { OUTLIER_Z } from "../../src/format/numbers";
import { clickEffect } from "../host/row-links";
import type { Subject } from "../host/use-answer";
import { useSelection } from "../selection/selection";
import { HistogramFigure } from "./histogram-figure";
import { ScatterFigure } from "./scatter-figure";

export function Plots({ subject, rule }: { subject: Subject; rule: FlagRule }) {
  const effect = clickEffect(subject.rowTarget, subject.model.outliers?.rows.at(0));
  const selection = useSelection();
  const shared = { subject, rule };
  const z = rule.robust ? "robust |z|" : "|z|";
  return (
    <section aria-labelledby="plots-title">
      <h2 id="plots-title" class="unseen">
        Plots
      </h2>
      <div class="plots">
        <ScatterFigure plot="residuals" {...shared} />
        <ScatterFigure plot="fit" {...shared} />
        <ScatterFigure plot="run" {...shared} />
        <HistogramFigure subject={subject} />
        <ScatterFigure plot="standardized" {...shared} />
      </div>
      <ul class="legend plots-key">
        {rule.threshold < OUTLIER_Z && (
          <li>
            <span class="mark unusual" />
            {z} &gt; {rule.threshold}
          </li>
        )}
        <li>
          <span class="mark outlier" />
          {z} &gt; {Math.max(rule.threshold, OUTLIER_Z)}
        </li>
        <li>Drag or Ctrl+scroll to zoom.{effect && ` Click a point to ${effect}.`}</li>
        {selection && (
          <li>
            <span class="mark ring" />
            Shift+drag selects rows, shaded ones too. So does Shift+click on a point, or Space on a flagged row.
          </li>
        )}
      </ul>
    </section>
  );
}
