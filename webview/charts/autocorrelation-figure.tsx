import type { Range } from "../../src/core/report/queries";
import { describeLaggedErrors, lagNoun, summarizeAutocorrelation } from "../../src/format/diagnostic-text";
import { counted, formatNumber } from "../../src/format/numbers";
import { axisTitles } from "../../src/format/plot-text";
import type { Reply, Subject } from "../host/use-answer";
import type { Patch } from "./backdrop";
import { around, baseOptions, level, line, tooltip } from "./chart-parts";
import { Figure, type Blank, type Drawing } from "./figure";
import type { LegendEntry } from "./legend";
import { faded, type Theme } from "./theme";

/** The least that the axis spans either way, so that trifling correlations look trifling however many the rows. */
const LEAST_REACH = 0.25;

function draw({ answer, model }: Reply<"autocorrelation">, theme: Theme): Drawing | Blank {
  const { values, bound, ahead } = answer;
  if (values.length === 0) return "This needs a series with enough steps, and residuals that vary.";
  const titles = axisTitles("autocorrelation", model);
  const lags: Range = [0.5, values.length + 0.5];
  const reach = Math.max(LEAST_REACH, 1.2 * bound);
  const heights = around([...values, -reach, reach]);
  const naturalLags = ahead?.naturalLags ?? 0;
  const natural: Patch[] =
    naturalLags > 0 ? [{ window: { x: [0.5, naturalLags + 0.5], y: heights }, fill: faded(theme.point, 0.25) }] : [];
  const bars = {
    data: values.map((y, index) => ({ x: index + 1, y })),
    backgroundColor: theme.point,
    maxBarThickness: 10,
  };
  const bounds = [-bound, bound].map((y) => line(level(lags, y), "dashed", theme));
  return {
    summary: summarizeAutocorrelation(answer),
    note: describeLaggedErrors(answer),
    legend: [...natural.map((): LegendEntry => ["band", "natural within the horizon"]), ["dashed", "95% by chance"]],
    config: {
      type: "bar",
      data: { datasets: [...bounds, line(level(lags, 0), "guide", theme), bars] },
      options: {
        ...baseOptions(
          { title: `${lagNoun(answer)}s apart`, range: lags, whole: true },
          { title: titles.y, range: heights },
          theme,
        ),
        plugins: {
          backdrop: { patches: natural },
          tooltip: tooltip(theme, ({ x, y }) => [
            `${counted(x, lagNoun(answer))} apart`,
            `Correlation: ${formatNumber(y, 2)}`,
            ...(x <= naturalLags ? ["Natural within the horizon"] : []),
          ]),
        },
      },
    },
  };
}

export function AutocorrelationFigure({ subject }: { subject: Subject }) {
  const query = { kind: "autocorrelation", model: subject.index } as const;
  return <Figure plot="autocorrelation" subject={subject} query={query} draw={draw} />;
}
