import { InputError } from "../../core/report/outcome";

/** The last parts of each path, as few as tell the files apart. */
export function shortNames(parts: string[][]): string[] {
  for (let kept = 1; kept <= Math.max(...parts.map(({ length }) => length)); kept++) {
    const names = parts.map((path) => path.slice(-kept).join("/"));
    if (new Set(names).size === names.length) return names;
  }
  throw new InputError("The same file is given twice.");
}
