import type { Finding, ModelReport } from "../report/report";
import { listed } from "../report/words";
import { roundingNoise } from "../residuals/standardize";
import type { Feature } from "../segments/feature";
import { Case, type ModelContext } from "./case";
import type { Check } from "./check";
import { findDominantOutliers } from "./dominant-outliers";
import { CHECKS } from "./registry";
import { modelVerdict } from "./verdict";
import { describeSegment } from "./weak-segment";

/** A model with no fault gets any finding at all at most this often. */
const FALSE_ALARM_RATE = 0.05;
/** A fault that was already found needs less evidence to show that it is not a segment's doing. */
const ALPHA_TO_RECUR = 0.05;

const KINDS: Finding["kind"][] = ["cause", "pattern", "trait"];

type Known = Omit<ModelContext, "alpha" | "outliers">;
export type Diagnosis = Required<Pick<ModelReport, "verdict" | "findings" | "checked" | "unchecked" | "segments">>;

/** `features` are for the rows of the summary's sample. */
export function diagnose(known: Known, features: Feature[]): Diagnosis {
  // Bonferroni, over the checks that this table allows and that chance could set off.
  const alpha = FALSE_ALARM_RATE / testsFor(known, features);
  const outliers = findDominantOutliers(known.whole, alpha);
  const { sample } = known.whole;
  const { actual, predicted, weight } = sample.data;
  const isKept = (i: number) =>
    Math.abs(actual[i] - predicted[i]) < (outliers?.cutoff ?? Infinity) && weight?.[i] !== 0;
  const subject = Case.of(
    sample,
    features,
    { ...known, outliers, alpha },
    outliers || weight?.includes(0) ? isKept : undefined,
  );

  const checks = CHECKS.filter((check) => check.appliesTo?.(subject) ?? true);
  const lacks = checks.map((check) => ({ check, lack: lackOf(check, subject) }));
  const possible = lacks.filter(({ lack }) => !lack).map(({ check }) => check);
  const detected = possible.flatMap((check) => {
    const detection = check.detect(subject);
    return detection ? [{ check, kind: check.kind ?? "pattern", ...detection }] : [];
  });
  const unexplained = detected.filter(
    ({ check, importance, kind }) =>
      check.isIndependent ||
      !detected.some(
        (other) =>
          other.importance > importance && (kind !== "cause" || other.kind === "cause") && other.explains?.(check.id),
      ),
  );
  const segments = unexplained.flatMap((detection) => detection.segments ?? []);
  const isOutsideSegments = (i: number) => segments.every(({ isInside }) => !isInside[i]);
  const rest =
    segments.length > 0 &&
    Case.of(subject.sample, [], { ...subject.context, alpha: ALPHA_TO_RECUR }, isOutsideSegments);

  const findings = unexplained
    .filter(({ check }) => !rest || !check.recursIn || (!lackOf(check, rest) && check.recursIn(rest, subject)))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || b.importance - a.importance)
    .map(({ check, text, advice, kind, plot = check.plot, headline, columns, lag, repair }) => ({
      id: check.id,
      kind,
      title: check.title,
      headline,
      text: withScope(check, text, subject),
      advice,
      plot,
      columns,
      lag,
      repair,
    }));
  const titles = (some: Check[]) => [...new Set(some.map(({ title, listedAs }) => listedAs ?? title.toLowerCase()))];
  return {
    verdict: modelVerdict(known.whole, findings, titles(possible).length),
    findings,
    checked: titles(possible),
    unchecked: [...new Set(lacks.flatMap(({ lack }) => lack ?? []))].map((lack) => {
      const lacking = lacks.filter((entry) => entry.lack === lack).map(({ check }) => check);
      return `${listed(titles(lacking), Infinity)}: ${lacking.length === 1 ? "needs" : "need"} ${lack}`;
    }),
    segments: segments.map((found) => describeSegment(subject, found)),
  };
}

function withScope(check: Check, text: string, { context: { outliers } }: Case): string {
  if (!outliers || check.seesOutliers) return text;
  const rest = text.replace(/^[A-Z](?=[a-z])/, (initial) => initial.toLowerCase());
  return `Apart from the ${outliers.count === 1 ? "dominant outlier" : "dominant outliers"}, ${rest}`;
}

function testsFor(known: Known, features: Feature[]): number {
  const subject = new Case(known.whole.sample, features, { ...known, alpha: FALSE_ALARM_RATE });
  return CHECKS.filter((check) => !check.isRule && !check.needs?.(subject)).length;
}

function lackOf(check: Check, subject: Case): string | undefined {
  const lack = check.needs?.(subject) ?? (subject.rows < check.minRows ? "more rows" : undefined);
  const size = check.errorSize?.(subject.summary);
  if (lack || size === undefined) return lack;
  // Rounding error has patterns of its own.
  return size > roundingNoise(subject.summary) && size < Infinity ? undefined : "errors that vary";
}
