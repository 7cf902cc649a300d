import { listed, quoted } from "../../core/report/words";
import type { LoadedColumn } from "./wanted";

/** With more rows than this beside its twin's, a label is one of its own: `a` and `A` can be two ids. */
const STRAY_SHARE = 0.2;

const looseForm = (label: string) => label.normalize("NFKC").toLowerCase().replace(/\.$/, "");

/** Reads a label that was typed another way in a few rows, such as `North.` among `north`, as its usual spelling. */
export function withoutStrays(column: LoadedColumn, notes: string[]): LoadedColumn {
  const { values, levels = [], name } = column;
  const forms = levels.map(looseForm);
  if (new Set(forms).size === levels.length) return column;
  const counts = new Uint32Array(levels.length);
  for (const code of values) counts[code]++;
  const usual = new Map<string, number>();
  for (const code of [...levels.keys()].sort((a, b) => counts[a] - counts[b])) usual.set(forms[code], code);
  const meant = levels.map((_, code) => {
    const twin = usual.get(forms[code]) ?? code;
    return counts[code] <= STRAY_SHARE * counts[twin] ? twin : code;
  });

  const strays = [...levels.keys()].filter((code) => meant[code] !== code);
  if (strays.length === 0) return column;
  notes.push(
    `In ${quoted(name)}, ${listed(strays.map((code) => `${quoted(levels[code])} was read as ${quoted(levels[meant[code]])}`))}.`,
  );
  const kept = [...levels.keys()].filter((code) => meant[code] === code);
  const newCodes = new Map(kept.map((code, at) => [code, at]));
  return {
    ...column,
    levels: kept.map((code) => levels[code]),
    values: values.map((code) => newCodes.get(meant[code]) ?? NaN),
  };
}
