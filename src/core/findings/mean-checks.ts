import { gather } from "../data/positions";
import { absolute, centred, correlation, mean, plus, times } from "../statistics/vectors";
import type { Case } from "./case";
import { needsOrder, needsVariation, RESIDUAL_PATTERN, type Check, type Detection } from "./check";
import type { Term } from "./mean-fit";
import { about } from "./phrases";
import { inTypicalSeries } from "./series-scale";
import type { SpreadTrend } from "./spread-fit";
import { MIN_RATIO, MIN_SHARE } from "./thresholds";

/** The terms with evidence, if together they hold enough of the squared error. */
function evident(subject: Case, terms: Term[], tests = terms.length): Term[] | undefined {
  const found = terms.filter(({ p }) => p * tests < subject.context.alpha);
  return shareOf(found) >= MIN_SHARE ? found : undefined;
}

const shareOf = (terms: Term[]) => terms.reduce((total, { share }) => total + share, 0);
const within = ({ scale }: Case) => (scale ? " within each series" : "");

function gain(subject: Case, terms: Term[], remedy: string): string {
  const [before, after] = [subject.summary.rmse, subject.rmseWithout(terms)];
  // Across series the largest ones decide the RMSE, and they may not share the fault.
  if (!(after < 0.99 * before)) return "";
  return ` ${remedy} would cut RMSE from ${about(before)} to ${about(after < 1e-9 * before ? 0 : after)}.`;
}

export const bias: Check = {
  id: "bias",
  title: "Bias",
  plot: "residuals",
  minRows: 4,
  errorSize: ({ rmse }) => rmse,
  // An offset one way in a segment and the other way in the rest is one fault, not two.
  recursIn: (rest, subject) =>
    subject.mean.offset.coefficient * rest.mean.offset.coefficient >= 0 && bias.detect(rest) !== undefined,
  detect(subject) {
    const { summary, scale } = subject;
    const { offset } = subject.mean;
    if (!evident(subject, [offset])) return undefined;
    const side = offset.coefficient > 0 ? "too low" : "too high";
    const { data } = subject.sample;
    const errors = subject.inUnits(subject.residuals);
    const typical =
      scale &&
      inTypicalSeries(data, ({ from, to }) => mean(errors.subarray(from, to), data.weight?.subarray(from, to)));
    if (typical && !(typical.value * offset.coefficient > 0)) return undefined;
    const size = typical
      ? `${about(Math.abs(typical.value))}${typical.unit} ${side} on average in the median series`
      : `${about(Math.abs(summary.meanResidual))} ${side} on average`;
    const isOnlyFault = summary.sse > summary.sst && summary.residualSquares < summary.sst / 2;
    return {
      text: `${isOnlyFault ? "The pattern is right and the mean is wrong: predictions" : "Predictions"} are ${size}.${gain(subject, [offset], "Removing that")}`,
      advice:
        "Look for a shift between the training rows and these, or a transform that was not undone. Otherwise add the offset.",
      importance: offset.share,
    };
  },
};

export const scale: Check = {
  id: "scale",
  title: "Wrong scale",
  plot: "fit",
  minRows: 10,
  needs: needsVariation,
  ...RESIDUAL_PATTERN,
  detect(subject) {
    const { slope } = subject.mean;
    if (!slope || !evident(subject, [slope])) return undefined;
    const calibration = 1 + slope.coefficient;
    const isTimid = calibration > 1;
    const kind = isTimid ? "too timid" : calibration > -0.2 ? "too bold" : "the wrong way round";
    return {
      text:
        `Predictions are ${kind}${within(subject)}: when one rises by 1, the actual value moves by ${about(calibration)} on average.` +
        gain(subject, [slope], "Rescaling them"),
      advice: isTimid
        ? "Try less regularization or longer training, or recalibrate with a line fitted on held-out rows."
        : "Check the units and signs, try more regularization, or recalibrate with a line fitted on held-out rows.",
      importance: slope.share,
    };
  },
};

/** With an offset or a slope too, a quadratic's ends and middle need not lie on opposite sides of zero. */
function describeBow(subject: Case, side: number): string {
  const sideOf = (from: number, to: number) => Math.sign(subject.meanResidualBetween(from, to));
  if (sideOf(0, 0.1) !== side || sideOf(0.9, 1) !== side || sideOf(1 / 3, 2 / 3) !== -side) {
    return "they follow a curve along the predictions";
  }
  const [ends, middle] = side > 0 ? ["low", "high"] : ["high", "low"];
  return `predictions are too ${ends} at both ends and too ${middle} in the middle`;
}

export const curvature: Check = {
  id: "curvature",
  title: "Curvature",
  plot: "residuals",
  minRows: 20,
  ...RESIDUAL_PATTERN,
  detect(subject) {
    const { bends } = subject.mean;
    const found = evident(subject, bends);
    if (!found) return undefined;
    const isBow = found[0] === bends[0] && bends[0].share >= shareOf(found) / 2;
    const shape = isBow
      ? describeBow(subject, Math.sign(bends[0].coefficient))
      : "they rise and fall along the predictions";
    return {
      text: `The residuals bend${within(subject)}: ${shape}.${gain(subject, found, "Straightening that")}`,
      advice: "Add nonlinear terms or interactions, transform the target, or try a more flexible model.",
      importance: shareOf(found),
    };
  },
};

/** How the errors' size differs between the two ends of a trend, if that is evident and large. */
function unevenSpread(subject: Case, trend: SpreadTrend | undefined, tests: number, [first, last]: string[]) {
  if (!trend || trend.p * tests >= subject.context.alpha) return undefined;
  const factor = Math.max(trend.ratio, 1 / trend.ratio);
  const [bottom, top] = [trend.bottom, trend.top].map((third) =>
    mean(absolute(gather(subject.inUnits(subject.residuals), third))),
  );
  // A fault in the mean can outweigh the spread, and the plain errors then run the other way.
  const isPlain =
    !subject.scale && (top > bottom ? top / bottom : -bottom / top) * Math.sign(trend.ratio - 1) >= MIN_RATIO;
  if (factor < MIN_RATIO) return undefined;
  const [wide, narrow] = trend.ratio > 1 ? [last, first] : [first, last];
  return {
    verb: trend.ratio > 1 ? "grow" : "shrink",
    sizes: isPlain
      ? `they average ${about(bottom)} in ${first} and ${about(top)} in ${last}`
      : `they scatter ${factor < 1000 ? about(factor) : "over 1,000"} times as widely in ${wide} as in ${narrow}`,
    importance: 0.3 * (1 - 1 / factor) ** 2,
  };
}

export const heteroscedasticity: Check = {
  id: "heteroscedasticity",
  title: "Uneven errors",
  kind: "trait",
  plot: "residuals",
  minRows: 20,
  ...RESIDUAL_PATTERN,
  detect(subject) {
    const found = unevenSpread(subject, subject.spread.byLevel, 1, [
      "the lowest third of predictions",
      "the highest third",
    ]);
    return (
      found && {
        text: `Errors ${found.verb} with the prediction${within(subject)}: ${found.sizes}.`,
        advice:
          found.verb === "grow"
            ? "One RMSE does not describe every row. Try a log target or a Poisson or gamma loss, and let intervals widen."
            : "One RMSE does not describe every row. Look at what the model lacks for low values, and let intervals vary.",
        importance: found.importance,
        // The pooled plot would show only that the series differ in size.
        plot: subject.scale && "timeline",
      }
    );
  },
};

/** A drift that appears only once a slope is regressed out is an artefact of that, and no run chart would show it. */
function showsInTime({ time, residuals }: Case): boolean {
  const steady = centred(time ?? residuals);
  return correlation(steady, residuals) ** 2 + correlation(times(steady, steady), residuals) ** 2 >= MIN_SHARE / 2;
}

function driftInMean(subject: Case, found: Term[]): Omit<Detection, "advice"> {
  const { offset, drifts } = subject.mean;
  const { order = subject.residuals } = subject.sample.data;
  const path = found.reduce<Float64Array>(
    (total, { shape, coefficient }) => plus(total, shape, coefficient),
    offset.shape.map(() => offset.coefficient),
  );
  const [start, end] = [-1, 1].map(
    (side) => path[order.reduce((best, time, i) => (side * (time - order[best]) > 0 ? i : best), 0)],
  );
  const { scale, sample } = subject;
  const { value: size, unit } = scale
    ? inTypicalSeries(sample.data, ({ from }) => scale[from])
    : { value: 1, unit: "" };
  const course =
    found[0] === drifts[0] && drifts[0].share >= shareOf(found) / 2
      ? `the mean residual goes from about ${about(size * start)}${unit} at the start to ${about(size * end)}${unit} at the end${scale ? ", in the median series" : ""}`
      : `predictions are ${found[found.length - 1].coefficient > 0 ? "higher" : "lower"}, against the actual values, in the middle of the period than at its ends`;
  // Errors that start near zero and drift away are off on average too.
  const causes =
    Math.min(Math.abs(start), Math.abs(end)) < Math.abs(offset.coefficient) * 0.6 || start * end < 0
      ? [offset, ...found]
      : found;
  return {
    text: `Errors drift over time: ${course}.${gain(subject, causes, "Removing that")}`,
    importance: shareOf(causes),
    explains: (id) => id === bias.id && causes.includes(offset),
  };
}

export const drift: Check = {
  id: "drift",
  title: "Drift",
  plot: "run",
  minRows: 15,
  ...RESIDUAL_PATTERN,
  needs: needsOrder,
  detect(subject) {
    const tests = subject.mean.drifts.length + 1;
    const found = evident(subject, subject.mean.drifts, tests);
    const advice = "The data may have changed since training. Retrain on recent rows, or give the model a trend.";
    if (found && showsInTime(subject)) return { ...driftInMean(subject, found), advice };
    const spread = unevenSpread(subject, subject.spread.byTime, tests, ["the first third", "the last third"]);
    return (
      spread && {
        text: `Errors ${spread.verb} over time${within(subject)}: ${spread.sizes}.`,
        advice,
        importance: spread.importance,
      }
    );
  },
};
