/** As contributed in package.json. */
export const COMMANDS = {
  evaluate: "residualLens.evaluate",
  evaluateCellOutput: "residualLens.evaluateCellOutput",
  evaluateVariable: "residualLens.evaluateVariable",
  evaluateFile: "residualLens.evaluateFile",
  fitBaseline: "residualLens.fitBaseline",
  comparePredictions: "residualLens.comparePredictions",
  evaluateAgainstTruth: "residualLens.evaluateAgainstTruth",
  nextOutlier: "residualLens.nextOutlier",
  previousOutlier: "residualLens.previousOutlier",
  exportReport: "residualLens.exportReport",
  copyAsCommand: "residualLens.copyAsCommand",
  trySample: "residualLens.trySample",
} as const;
