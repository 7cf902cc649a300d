/** As contributed in package.json. */
export const COMMANDS = {
  evaluate: "residualLens.evaluate",
  evaluateFile: "residualLens.evaluateFile",
  trySample: "residualLens.trySample",
} as const;
