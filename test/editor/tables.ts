/** Every prediction is out by `error`, alternately high and low, so MAE and RMSE both equal it. */
export function tableWithError(error: number, header = "actual,predicted"): string {
  const rows = [10, 20, 30, 40, 50, 60].map((actual, row) => `${actual},${actual + (row % 2 ? error : -error)}`);
  return [header, ...rows, ""].join("\n");
}

/** RMSE is 1.5 for the guessed column, `predicted`, and 2.5 for the other one, which is named `other`. */
export function tableWithSecondColumn(other: string): string {
  return `actual,predicted,${other}\n10,11.5,12.5\n20,18.5,17.5\n30,31.5,32.5\n40,38.5,37.5\n`;
}
