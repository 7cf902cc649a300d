import type { Summary } from "../metrics/summary";
import type { Comparison, Finding, ModelReport } from "../report";
import { counted, formatNumber, listed } from "../words";
import { percent } from "./check";

/** With fewer rows than this, only a glaring fault can be told from chance. */
const FEW_ROWS = 30;

function standing({ rmse, sse, sst, actualIsConstant }: Summary): string {
  if (!Number.isFinite(rmse)) return "The errors are too large to square.";
  const size = `RMSE is ${formatNumber(rmse)}`;
  const ratio = Math.sqrt(sse / sst);
  if (actualIsConstant || !Number.isFinite(ratio)) return `${size}.`;
  if (Math.abs(ratio - 1) < 0.005) return `${size}, the same as always predicting the mean.`;
  const relation =
    ratio < 1
      ? `${percent(1 - ratio)} below`
      : ratio < 3
        ? `${percent(ratio - 1)} above`
        : `${formatNumber(ratio, 2)} times`;
  return `${size}, ${relation} that of always predicting the mean.`;
}

export function modelVerdict(summary: Summary, findings: Finding[], checks: number): string {
  const isFew = summary.rows < FEW_ROWS;
  if (findings.length > 0)
    return `${standing(summary)} ${counted(findings.length, "finding")}: ${listed(findings.map(({ title }) => title.toLowerCase()))}.`;
  const none = isFew
    ? `Too few rows to tell much about faults: ${counted(checks, "check")} found none.`
    : `${counted(checks, "check")} found no fault.`;
  return `${standing(summary)} ${none}`;
}

export function reportVerdict(models: ModelReport[], comparisons: Comparison[]): string | undefined {
  if (models.length === 1) return models[0].verdict;
  const faulty = models.filter(({ findings }) => findings?.length).length;
  const faults =
    faulty === 0
      ? `No fault was found in the ${models.length} models.`
      : `${faulty} of ${models.length} models ${faulty === 1 ? "has" : "have"} findings.`;
  const leaders = [...new Set(comparisons.map(({ a }) => a))].slice(0, 3).map((leader) => {
    const rivals = (isBeaten: boolean) =>
      comparisons.filter(({ a, better }) => a === leader && (better !== null) === isBeaten).map(({ b }) => b);
    const [beaten, close] = [rivals(true), rivals(false)];
    const tooClose = `against ${listed(close, 3)} it is too close to call`;
    if (beaten.length === 0) return `${leader} has the lowest RMSE, but ${tooClose}.`;
    return `${leader} beats ${listed(beaten, 3)}${close.length > 0 ? `; ${tooClose}` : ""}.`;
  });
  return [...leaders, faults].join(" ");
}
