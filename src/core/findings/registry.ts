import { echoesPast, rowsMisaligned } from "./causes/alignment";
import { cappedPredictions, cappedTarget, fallbackValue, impossiblePredictions } from "./causes/bounds";
import { leakedRows } from "./causes/leaked-rows";
import { missedFeature } from "./causes/missed-feature";
import { missingPredictions } from "./causes/missing-predictions";
import { transformNotUndone } from "./causes/transform";
import type { Check } from "./check";
import { intervalCoverage } from "./interval-checks";
import { bias, curvature, drift, heteroscedasticity, scale } from "./mean-checks";
import { constantPrediction, suspiciouslyPerfect, worseThanMean } from "./model-checks";
import { multicollinearity } from "./multicollinearity";
import { worseThanNaive } from "./naive-check";
import { overfitGap } from "./overfit-checks";
import { heavyTails, outlierDominated } from "./tail-checks";
import { autocorrelation } from "./time-checks";
import { weakSegment } from "./weak-segment";

/** In the order in which a report lists what it checked. */
export const CHECKS: Check[] = [
  ...[bias, scale, curvature, heteroscedasticity, heavyTails, outlierDominated],
  ...[autocorrelation, drift, worseThanNaive],
  ...[worseThanMean, constantPrediction, overfitGap, weakSegment, intervalCoverage, suspiciouslyPerfect],
  multicollinearity,
  ...[transformNotUndone, rowsMisaligned, echoesPast, leakedRows],
  ...[cappedPredictions, fallbackValue, cappedTarget, impossiblePredictions, missingPredictions, missedFeature],
];
