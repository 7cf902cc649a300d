import type { ModelReport } from "../report/report";
import type { Feature } from "../segments/feature";
import { roundingNoise } from "../residuals/standardize";
import { listed } from "../report/words";
import { Case, type Circumstances } from "./case";
import type { Check } from "./check";
import { bias, curvature, drift, heteroscedasticity, scale } from "./mean-checks";
import { constantPrediction, intervalCoverage, overfitGap, suspiciouslyPerfect, worseThanMean } from "./model-checks";
import { heavyTails, outlierDominated } from "./tail-checks";
import { autocorrelation, worseThanNaive } from "./time-checks";
import { modelVerdict } from "./verdict";
import { describeSegment, weakSegment } from "./weak-segment";
import { findWildRows } from "./wild-rows";

export const CHECKS: Check[] = [
  ...[bias, scale, curvature, heteroscedasticity, heavyTails, outlierDominated],
  ...[autocorrelation, drift, worseThanNaive],
  ...[worseThanMean, constantPrediction, overfitGap, weakSegment, intervalCoverage, suspiciouslyPerfect],
];

/** A model with no fault gets any finding at all at most this often. */
const FALSE_ALARM_RATE = 0.05;
/** A fault that was already found needs less evidence to show that it is not a segment's doing. */
const ALPHA_TO_RECUR = 0.05;

type Known = Omit<Circumstances, "alpha" | "wild">;
export type Diagnosis = Required<Pick<ModelReport, "verdict" | "findings" | "checked" | "unchecked" | "segments">>;

/** `features` are for the rows of the summary's sample. */
export function diagnose(known: Known, features: Feature[]): Diagnosis {
  // Bonferroni, over the checks that this table allows and that chance could set off.
  const alpha = FALSE_ALARM_RATE / testsFor(known, features);
  const wild = findWildRows(known.whole, alpha);
  const { sample } = known.whole;
  const { actual, predicted, weight } = sample.data;
  const isKept = (i: number) => Math.abs(actual[i] - predicted[i]) < (wild?.cutoff ?? Infinity) && weight?.[i] !== 0;
  const subject = Case.of(
    sample,
    features,
    { ...known, wild, alpha },
    wild || weight?.includes(0) ? isKept : undefined,
  );

  const lacks = CHECKS.map((check) => ({ check, lack: lackOf(check, subject) }));
  const possible = lacks.filter(({ lack }) => !lack).map(({ check }) => check);
  const detected = possible.flatMap((check) => {
    const detection = check.detect(subject);
    return detection ? [{ check, ...detection }] : [];
  });
  const unexplained = detected.filter(
    ({ check, importance }) => !detected.some((other) => other.importance > importance && other.explains?.(check.id)),
  );
  const segments = unexplained.some(({ check }) => check === weakSegment) ? subject.segments : [];
  const isOutsideSegments = (i: number) => segments.every(({ isInside }) => !isInside[i]);
  const rest =
    segments.length > 0 &&
    Case.of(subject.sample, [], { ...subject.circumstances, alpha: ALPHA_TO_RECUR }, isOutsideSegments);

  const findings = unexplained
    .filter(({ check }) => !rest || !check.mayComeFromSegment || (!lackOf(check, rest) && recurs(check, subject, rest)))
    .sort((a, b) => b.importance - a.importance)
    .map(({ check, text, advice, plot = check.plot }) => ({
      id: check.id,
      title: check.title,
      text: withScope(check, text, subject),
      advice,
      plot,
    }));
  const titles = (checks: Check[]) => checks.map(({ title }) => title.toLowerCase());
  return {
    verdict: modelVerdict(known.whole, findings, possible.length),
    findings,
    checked: titles(possible),
    unchecked: [...new Set(lacks.flatMap(({ lack }) => lack ?? []))].map((lack) => {
      const checks = lacks.filter((entry) => entry.lack === lack).map(({ check }) => check);
      return `${listed(titles(checks), CHECKS.length)}: ${checks.length === 1 ? "needs" : "need"} ${lack}`;
    }),
    segments: segments.map((found) => describeSegment(subject, found)),
  };
}

/** These checks look at every row. The others leave the wild ones out, so their figures differ from the metrics. */
const SEE_WILD_ROWS = [outlierDominated, overfitGap, intervalCoverage];

function withScope(check: Check, text: string, { circumstances: { wild } }: Case): string {
  if (!wild || SEE_WILD_ROWS.includes(check)) return text;
  const rest = text.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
  return `Apart from the ${wild.count === 1 ? "dominant outlier" : "dominant outliers"}, ${rest}`;
}

function testsFor(known: Known, features: Feature[]): number {
  const subject = new Case(known.whole.sample, features, { ...known, alpha: FALSE_ALARM_RATE });
  return CHECKS.filter((check) => !check.isRule && !check.needs?.(subject)).length;
}

function lackOf(check: Check, subject: Case): string | undefined {
  const lack = check.needs?.(subject) ?? (subject.rows < check.minRows ? "more rows" : undefined);
  const isAboutPattern = check.mayComeFromSegment || check === weakSegment;
  if (lack || !isAboutPattern) return lack;
  // Rounding error has patterns of its own.
  const { summary } = subject;
  const size = check === bias ? summary.rmse : Math.sqrt(summary.residualSquares / summary.weight);
  return size > roundingNoise(summary) && size < Infinity ? undefined : "errors that vary";
}

function recurs(check: Check, subject: Case, rest: Case): boolean {
  // An offset one way in a segment and the other way in the rest is one fault, not two.
  const isReversed = check === bias && subject.mean.offset.coefficient * rest.mean.offset.coefficient < 0;
  return !isReversed && check.detect(rest) !== undefined;
}
