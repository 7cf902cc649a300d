/** Too long for any control, and alike but for the middle. */
export const modelName = (depth: number) =>
  `pred_gradient_boosting_regressor_depth_${depth}_learning_rate_0.05_seed_42`;

/**
 * Twelve models, of depths 1 to 12, with RMSEs from 12 down to 1: the last column wins. Each has 30 errors of ±⅔ of its
 * RMSE, and ±(28 / 3)^½ times it on lines 2 and 3.
 */
export function manyModels(): string {
  const depths = Array.from({ length: 12 }, (_, at) => at + 1);
  const rows = Array.from({ length: 32 }, (_, row) => {
    const error = (row % 2 ? 1 : -1) * (row < 2 ? Math.sqrt(28 / 3) : 2 / 3);
    return [100 + 10 * row, ...depths.map((depth) => 100 + 10 * row + (13 - depth) * error), row % 5];
  });
  return [["actual", ...depths.map(modelName), "size"], ...rows, ""].join("\n");
}
