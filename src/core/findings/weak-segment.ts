import { describeFilter } from "../choices/conditions";
import { gather, positionsWhere } from "../data/positions";
import { MAX_UNSAMPLED_ROWS } from "../data/sample";
import type { Segment } from "../report/report";
import { counted } from "../report/words";
import type { FoundSegment } from "../segments/search";
import { mean, rootMeanSquare } from "../statistics/vectors";
import type { Case } from "./case";
import { residualSd, type Check } from "./check";
import { about } from "./phrases";

/** With a sample, the figures are estimates from it. */
export function describeSegment(subject: Case, { filter, isInside, p }: FoundSegment): Segment {
  const { weight } = subject.sample.data;
  const residuals = subject.inUnits(subject.residuals);
  const [inside, outside] = [1, 0].map((side) => {
    const positions = positionsWhere(subject.rows, (i) => isInside[i] === side);
    return [gather(residuals, positions), weight && gather(weight, positions)] as const;
  });
  return {
    columns: filter.map(({ column }) => column),
    label: describeFilter(filter),
    filter,
    rows: Math.round((inside[0].length * subject.summary.rows) / subject.rows),
    rmse: rootMeanSquare(...inside),
    restRmse: rootMeanSquare(...outside),
    bias: mean(...inside),
    p,
  };
}

export const weakSegment: Check = {
  id: "weak-segment",
  title: "Weak segment",
  plot: "segments",
  minRows: 40,
  errorSize: residualSd,
  needs: ({ features }) => (features.length > 0 ? undefined : "other columns"),
  detect(subject) {
    const found = subject.segments.at(0);
    if (!found) return undefined;
    const { label, rows, rmse, restRmse, bias } = describeSegment(subject, found);
    const isBiased = Math.abs(bias) > rmse / 2;
    const offset = `predictions are ${about(Math.abs(bias))} too ${bias > 0 ? "low" : "high"} on average`;
    const size =
      rmse > 1.1 * restRmse
        ? `RMSE is ${about(rmse)}, against ${about(restRmse)} elsewhere${isBiased ? `, and ${offset}` : ""}`
        : found.isOffset
          ? offset
          : `errors are ${about(found.ratio)} times as large as elsewhere, on each series' own scale`;
    return {
      text: `Where ${label} (${subject.context.whole.rows > MAX_UNSAMPLED_ROWS ? "about " : ""}${counted(rows, "row")}), ${size}.`,
      advice: isBiased
        ? "The model misses something about these rows. Give it these columns, or their interaction."
        : "Look for what sets these rows apart: fewer training examples, noisier values or a missing feature.",
      kind: isBiased || found.isOffset ? "pattern" : "trait",
      importance: found.share,
      segments: subject.segments,
    };
  },
};
