import type { NaiveReport, NaiveScore } from "../../src/core/report/report";
import { counted, formatCount, formatNumber } from "../../src/format/numbers";
import { ROWS_COLUMN } from "./breakdown-table";
import { SummaryTable, type Column } from "./summary-table";

const SERIES_WON: Column<NaiveScore> = {
  title: "Series won",
  meaning: "The series in which the model has the lower RMSE",
  text: ({ series }) => (series ? `${formatCount(series.won)} of ${formatCount(series.of)}` : ""),
};

function describeHorizon({ isHorizonKnown, winsFrom }: NaiveReport): string {
  if (isHorizonKnown) return "Each uses only what was known when the forecast was made.";
  const win = winsFrom ? ` The model would win if it forecasts ${counted(winsFrom, "step")} ahead.` : "";
  return `The horizon is not known, so each uses what was known one step before.${win}`;
}

export function NaiveTable({ naive }: { naive: NaiveReport }) {
  const hasSeries = naive.forecasts.some(({ series }) => series);
  return (
    <>
      <SummaryTable
        heading="Forecast"
        rows={naive.forecasts}
        labelOf={({ season }) => (season === 1 ? "Naive" : `Seasonal naive, ${counted(season, "step")}`)}
        columns={[
          ROWS_COLUMN,
          { title: "Its RMSE", text: ({ rmse }) => formatNumber(rmse) },
          { title: "Ratio", text: ({ ratio }) => formatNumber(ratio) },
          ...(hasSeries ? [SERIES_WON] : []),
        ]}
      />
      <p class="explanation">
        The ratio is the model's {hasSeries ? "RMSSE" : "RMSE"} over that forecast's, on those rows: below 1, the model
        is better. {describeHorizon(naive)}
      </p>
    </>
  );
}
