import { allocate } from "../../core/data/memory";
import { movedInto, tabulate } from "../../core/statistics/vectors";
import { labelCoder } from "../cells/cell-reader";
import { unusualCells } from "../cells/numbers";
import type { Column, ColumnRequest } from "../table";

function keyLister() {
  const levels: string[] = [];
  return { levels, codeOf: (label: string) => levels.push(label) - 1 };
}

/** Joins stretches of columns, in order, into whole ones. Each stretch has labels of its own. */
export class ColumnJoiner {
  rows = 0;
  private readonly values: Float64Array[];
  private readonly labels;
  private readonly unusual;

  constructor(requests: ColumnRequest[]) {
    this.values = requests.map(() => new Float64Array(0));
    this.labels = requests.map(({ format }) =>
      format.kind !== "label" ? undefined : format.isKey ? keyLister() : labelCoder(),
    );
    this.unusual = requests.map(unusualCells);
  }

  /** `expectedRows` is a guess at the length of the whole. */
  add(stretch: { rows: number; columns: Column[] }, expectedRows: number): void {
    const rows = this.rows + stretch.rows;
    stretch.columns.forEach(({ values, levels }, at) => {
      // Room that is never written to takes no memory, so a generous guess is cheaper than growing.
      if (rows > this.values[at].length) {
        this.values[at] = movedInto(allocate(Math.ceil(1.25 * expectedRows)), this.values[at].subarray(0, this.rows));
      }
      const codes = this.labels[at] && levels.map(this.labels[at].codeOf);
      if (!codes) for (const cell of levels) this.unusual[at].note(cell);
      this.values[at].set(
        codes ? tabulate(values.length, (row) => (Number.isNaN(values[row]) ? NaN : codes[values[row]])) : values,
        this.rows,
      );
    });
    this.rows = rows;
  }

  columns(): Column[] {
    return this.values.map((values, at) => ({
      values: values.subarray(0, this.rows),
      levels: this.labels[at]?.levels ?? this.unusual[at].cells,
    }));
  }
}
