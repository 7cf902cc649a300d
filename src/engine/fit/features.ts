import { scaledOn, type Design, type Term } from "../../core/regression/design";
import type { Solution } from "../../core/regression/least-squares";
import type { LeftOut } from "../../core/report/fit-report";
import { InputError } from "../../core/report/outcome";
import { counted, formatCount, listed, quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import { MAX_LEVELS, sift, TOO_MANY_LEVELS } from "../../roles/fit/objections";
import { asLabels, asNumbers, type LoadedColumn, type Wanted } from "../columns/wanted";

/** The work grows with the square of this. */
const MAX_TERMS = 500;

export const asFeature = (profile: Profile): Wanted => (profile.kind === "number" ? asNumbers : asLabels)(profile);

/** A whole column may have more labels than its preview showed. */
export function levelObjection({ levels = [] }: LoadedColumn): string | undefined {
  return levels.length > MAX_LEVELS ? TOO_MANY_LEVELS : undefined;
}

/** The codes of the labels that these rows have, in alphabetical order. */
function codesIn({ values, levels = [] }: LoadedColumn, rows: Uint32Array): number[] {
  const isSeen = new Uint8Array(levels.length);
  for (const row of rows) isSeen[values[row]] = 1;
  return [...levels.keys()].filter((code) => isSeen[code]).sort((a, b) => (levels[a] < levels[b] ? -1 : 1));
}

function termsOf(feature: LoadedColumn, rows: Uint32Array): Term[] {
  const { name, values, levels } = feature;
  const indicators = levels
    ? codesIn(feature, rows)
        .slice(1)
        .map((level) => ({ name: `${name} = ${levels[level]}`, column: name, values, level }))
    : [];
  // A column with one label stays a single term, to be found constant.
  return indicators.length > 0 ? indicators : [{ name, column: name, values }];
}

/** Centres and scales on these rows alone, and adds the terms that do not vary there to `leftOut`. */
export function designOn(
  rows: Uint32Array,
  target: LoadedColumn,
  features: LoadedColumn[],
  leftOut: LeftOut[],
): Design {
  if (rows.length < 3)
    throw new InputError(`There are too few complete rows to fit: ${rows.length}, and a line needs at least 3.`);
  const scaledTarget = scaledOn({ name: target.name, column: target.name, values: target.values }, rows);
  const scaleObjection = ({ scale }: { scale: number }) =>
    scale === 0 ? "is constant" : Number.isFinite(scale) ? undefined : "is too large to square";
  const fault = scaleObjection(scaledTarget);
  if (fault) throw new InputError(`${quoted(target.name)} ${fault} on the training rows. Choose another target.`);

  const candidates = features.flatMap((feature) => termsOf(feature, rows));
  if (candidates.length > MAX_TERMS) {
    throw new InputError(
      `The features give ${formatCount(candidates.length)} predictors, and the limit is ${MAX_TERMS}. Choose fewer.`,
    );
  }
  const terms = sift(
    candidates.map((term) => scaledOn(term, rows)),
    scaleObjection,
    leftOut,
  );
  if (terms.length === 0) {
    const message = `No column can serve as a feature for ${quoted(target.name)}.`;
    throw new InputError([message, ...leftOutNotes(leftOut)].join(" "));
  }
  if (rows.length < terms.length + 2) {
    throw new InputError(
      `There are too few rows: ${counted(terms.length, "predictor needs", "predictors need")} at least ${terms.length + 2} complete training rows, and there are ${rows.length}. Choose fewer features, or add rows.`,
    );
  }
  return { terms, target: scaledTarget };
}

/** The columns that a solution uses, and all that it does not. */
export function featuresOf({ terms, dependent }: Solution, leftOut: LeftOut[]) {
  const redundant = dependent.map(({ term, on }) => {
    const others = listed(on.map(({ name }) => quoted(name)));
    return { name: term.name, reason: on.length === 1 ? `repeats ${others}` : `is a linear combination of ${others}` };
  });
  return { features: [...new Set(terms.map(({ column }) => column))], leftOut: [...leftOut, ...redundant] };
}

export function leftOutNotes(leftOut: LeftOut[]): string[] {
  const reasons = leftOut.map(({ name, reason }) => `${quoted(name)} ${reason}`);
  const more = reasons.length > 10 ? [`and ${formatCount(reasons.length - 10)} more`] : [];
  return reasons.length > 0 ? [`Left out of the fit: ${[...reasons.slice(0, 10), ...more].join("; ")}.`] : [];
}

export function unseenLevelNotes(features: LoadedColumn[], train: Uint32Array, heldOut: Uint32Array): string[] {
  return features.flatMap((feature) => {
    const { name, values, levels } = feature;
    if (!levels) return [];
    const known = codesIn(feature, train);
    const unseen = codesIn(feature, heldOut).filter((code) => !known.includes(code));
    if (unseen.length === 0) return [];
    const rows = heldOut.filter((row) => unseen.includes(values[row])).length;
    const labels = listed(unseen.map((code) => quoted(levels[code])));
    return `No training row has ${labels} in ${quoted(name)}, so ${counted(rows, "held-out row is", "held-out rows are")} predicted as for ${quoted(levels[known[0]])}.`;
  });
}
