import { againstNaive } from "../comparison/naive";
import { stretchesOf } from "../data/positions";
import { findMetric } from "../metrics/registry";
import type { Summary } from "../metrics/summary";
import type { Comparison, Finding, Independent, Leaderboard, ModelReport, Report } from "../report/report";
import { counted, formatCount, formatNumber, listed, quoted } from "../report/words";
import { centred, dot } from "../statistics/vectors";
import { describeAgainstNaive, describeLeaderAgainstNaive } from "./naive-verdict";
import { relativeTo } from "./phrases";

/** With fewer rows than this, only a glaring fault can be told from chance. */
const FEW_ROWS = 30;
/** The same of groups, or of stretches of time. */
const FEW_UNITS = 8;
/** A rival with this many times the error is not close, however little the rows can prove. */
const FAR_APART = 1.5;

function tooFew(rows: number, independent?: Independent): string | undefined {
  if (rows < FEW_ROWS) return "rows";
  if (!independent || independent.count >= FEW_UNITS) return undefined;
  return independent.of === "blocks" ? "forecast windows" : independent.of;
}

/** Series of different sizes make the overall mean absurdly easy to beat, so each is set against its own. */
function baselineSquares({ data: { actual, weight, series }, sst }: Summary): number {
  if (!series) return sst;
  return stretchesOf(series, actual.length).reduce((total, { from, to }) => {
    const deviations = centred(actual.subarray(from, to), weight?.subarray(from, to));
    return total + (dot(deviations, deviations, weight?.subarray(from, to)) || 0);
  }, 0);
}

export function unpredictedIn({ options: { judged } }: Summary): ModelReport["unpredicted"] {
  return judged && judged.predicted < judged.rows
    ? { rows: judged.rows - judged.predicted, of: judged.rows }
    : undefined;
}

export function describeUnpredicted({ rows, of }: NonNullable<ModelReport["unpredicted"]>): string {
  return `${formatCount(rows)} of ${counted(of, "row")} ${rows === 1 ? "has" : "have"} no usable prediction`;
}

const isFault = ({ kind }: Finding) => kind !== "trait";

function standing(summary: Summary): string {
  const unpredicted = unpredictedIn(summary);
  const scope = summary.options.scope ?? (unpredicted && "the rest");
  const lead = unpredicted && unpredicted.rows < unpredicted.of ? `${describeUnpredicted(unpredicted)}. ` : "";
  return lead + sizeOfErrors(summary, scope ? ` on ${scope}` : "");
}

function sizeOfErrors(summary: Summary, onRows: string): string {
  const { rmse, sse, actualIsConstant, data } = summary;
  if (!Number.isFinite(rmse)) return "The errors are too large or too small to square.";
  const size = `RMSE is ${formatNumber(rmse)}${onRows}`;
  const naive = summary.once(againstNaive);
  if (naive?.isHorizonKnown) return `${size}${describeAgainstNaive(naive, summary.rows)}`;
  const ratio = Math.sqrt(sse / baselineSquares(summary));
  // With no known horizon the rows may not be forecasts at all, and the harder baseline is the one worth naming.
  if (naive?.forecasts.some((score) => score.ratio > ratio))
    return `${size}${describeAgainstNaive(naive, summary.rows)}`;
  // The mean of the very rows that were forecast is no baseline that anyone could have had.
  if (data.horizon && data.naive)
    return `${size}. The table lacks the actual values that a naive forecast would repeat.`;
  if (actualIsConstant || !Number.isFinite(ratio)) return `${size}.`;
  return `${size}, ${relativeTo(ratio)} always predicting ${data.series ? "each series'" : "the"} mean.`;
}

export function modelVerdict(summary: Summary, all: Finding[], checks: number): string {
  const few = tooFew(summary.rows, summary.dependence?.independent);
  const findings = all.filter(isFault);
  if (findings.length > 0)
    return [
      findings[0].headline ?? [],
      standing(summary),
      `${counted(findings.length, "finding")}: ${listed(findings.map(({ title }) => title.toLowerCase()))}.`,
    ]
      .flat()
      .join(" ");
  const none = few
    ? `Too few ${few} to tell much about faults: ${counted(checks, "check")} found none.`
    : `${counted(checks, "check")} found no fault.`;
  return `${standing(summary)} ${none}`;
}

export function reportVerdict(
  models: ModelReport[],
  boards: Leaderboard[],
  comparisons: Comparison[],
): string | undefined {
  if (models.length === 1) return models[0].verdict;
  const [few] = models.flatMap(({ rows, independent }) => tooFew(rows, independent) ?? []);
  const caveat = few ? `, but the ${few} are too few to tell much` : "";
  const faulty = models.filter(({ findings }) => findings?.some(isFault)).length;
  const faults =
    faulty === 0
      ? `No fault was found in the ${models.length} models${caveat}.`
      : `${faulty} of ${models.length} models ${faulty === 1 ? "has" : "have"} findings.`;
  const leaders = boards.slice(0, 3).flatMap(({ metric, note, models: ranked }) => {
    const leader = ranked[0].name;
    const rivals = (isBeaten: boolean) =>
      comparisons.filter(({ a, better }) => a === leader && (better !== null) === isBeaten).map(({ b }) => b);
    const [beaten, close, { label }] = [rivals(true), rivals(false), findMetric(metric)];
    const values = ranked.filter(({ name }) => close.includes(name)).map(({ value }) => value);
    const tooClose = values.some((value) => value > FAR_APART * ranked[0].value)
      ? `against ${listed(close, 3)} chance cannot be ruled out`
      : `against ${listed(close, 3)} it is too close to call`;
    const ranking =
      beaten.length === 0
        ? `${leader} has the lowest ${label}, but ${tooClose}.`
        : `${leader} beats ${listed(beaten, 3)}${metric === "rmse" ? "" : ` by ${label}`}${close.length > 0 ? `; ${tooClose}` : ""}.`;
    const best = boards.length === 1 ? models.find(({ name }) => name === leader) : undefined;
    const naive = best?.naive && describeLeaderAgainstNaive(leader, best.naive, best.rows);
    return [naive ?? [], ranking, note ?? []].flat();
  });
  return [...leaders, faults].join(" ");
}

const MODELS_NAMED = 3;

/** Leads the verdict with the models that lack predictions, as all that follows is about the rows that have one. */
export function verdictWithGaps({ verdict, models, unscored = [], baseline }: Report): string | undefined {
  if (verdict === undefined) return undefined;
  const names = (list: { name: string }[]) =>
    listed(
      list.map(({ name }) => quoted(name)),
      MODELS_NAMED,
    );
  const gaps = models.flatMap(({ name, unpredicted }) =>
    unpredicted && models.length > 1 && name !== baseline?.model && unpredicted.rows < unpredicted.of
      ? { name, text: describeUnpredicted(unpredicted) }
      : [],
  );
  const isOneGap = gaps.every(({ text }) => text === gaps[0].text);
  return [
    unscored.length > 0 && `${names(unscored)} cannot be judged.`,
    gaps.length > 0 && `${isOneGap ? gaps[0].text : "Some rows have no usable prediction"} from ${names(gaps)}.`,
    verdict,
  ]
    .filter(Boolean)
    .join(" ");
}
