import type { LoadedColumn } from "../columns/wanted";

/** Whether the last row has no label but holds the sum of each scored column. A fit makes no prediction there. */
export function endsInTotals({ pairs }: { pairs: { actual: LoadedColumn; predicted: LoadedColumn }[] }): boolean {
  const isTotal = ({ values }: LoadedColumn) => {
    const last = values[values.length - 1];
    // A total is larger than its neighbours, which rules nearly every table out without a pass.
    if (values.length < 6 || !values.subarray(-1000, -1).every((value) => !(Math.abs(value) >= Math.abs(last))))
      return false;
    const sum = values.subarray(0, -1).reduce((total, value) => (Number.isFinite(value) ? total + value : total), 0);
    return Math.abs(sum - last) <= 1e-4 * Math.abs(last);
  };
  return pairs.every(
    ({ actual, predicted }) => isTotal(actual) && (isTotal(predicted) || Number.isNaN(predicted.values.at(-1))),
  );
}
