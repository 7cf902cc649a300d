import { fitsWidth, kindOf, type RowShape } from "./shape";

export interface CommentRule {
  delimiter: string;
  shape: RowShape;
  /** Whether the first column holds measurements or dates. They are no ids, so a `#` before one comments its row out. */
  startsWithValue: boolean;
}

const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])\s*$/;
const FRACTION_OR_DATE = /^\s*(-?\d*[.,]\d+(e[-+]?\d+)?\s*$|\d{1,4}([-/.])\d\d?\3\d|\d{4}-\d\d\s*$)/i;

/** Before the table's shape is known: all but a name, such as `#id`, in a record of the table's width. */
export function mayBeComment(cells: string[], width: number): boolean {
  if (!cells[0].startsWith("#") || SPREADSHEET_ERROR.test(cells[0])) return false;
  return cells.length !== width || /^#+(\s|[-\d.]*$)/.test(cells[0]);
}

/** `#1`, `#ff0000` and `#N/A` begin rows of data; `# note`, `#a,note` and a row that was commented out do not. */
export function isComment(cells: string[], { delimiter, shape, startsWithValue }: CommentRule): boolean {
  const [first] = cells;
  if (!first.startsWith("#") || SPREADSHEET_ERROR.test(first)) return false;
  // Between spaces, the space after a comment's `#` is gone.
  const isMark = /^#+\s|^##?$/.test(first) || (delimiter === " " && /^#+$/.test(first));
  if (isMark || startsWithValue || !fitsWidth(cells, shape)) return true;
  if (/^#\d+$/.test(first) && cells.length > 1) return false;
  const others = shape.numeric.filter((index) => index > 0);
  return !others.some((index) => kindOf(cells[index]) === "number");
}

export function holdsValues(firstCells: string[]): boolean {
  return firstCells.some((cell) => FRACTION_OR_DATE.test(cell));
}
