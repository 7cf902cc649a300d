/** As contributed in package.json. */
export const COMMANDS = {
  evaluate: "residualLens.evaluate",
  evaluateCellOutput: "residualLens.evaluateCellOutput",
  evaluateVariable: "residualLens.evaluateVariable",
  evaluateFile: "residualLens.evaluateFile",
  trySample: "residualLens.trySample",
} as const;
