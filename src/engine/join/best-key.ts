import { InputError } from "../../core/report/outcome";
import { placeText, quoted } from "../../core/report/words";
import { codesUsed } from "./key-codes";
import { keysOf } from "./key-columns";
import { matchByKey, NoMatchError, type FilePair, type KeyMatch, type Match } from "./match-by-key";

const matchedCount = ({ rows }: Match) => rows.reduce((count, row) => count + +(row >= 0), 0);

function pairedDifferently({ first, other, plan }: FilePair, names: [string, string], row: number): InputError {
  const place = placeText(first.store.table.locate(row));
  return new InputError(
    `${names.map(quoted).join(" and ")} pair the rows of ${first.name} and ${other.name} differently, first on ${place}. ` +
      "Choose the key that names a case.",
    plan.keys.question,
  );
}

/** Refuses a counter when another column has a row's value elsewhere in the other file, and not in the row it is paired with. */
async function crossCheck(pair: FilePair, { key, rows }: KeyMatch): Promise<void> {
  for (const name of pair.plan.keys.crossChecks.filter((witness) => witness !== key)) {
    const [mine, theirs] = (await keysOf([pair.first, pair.other], name, "asMoments", pair.plan.keys.question)).keys;
    const isInOther = codesUsed(theirs);
    const row = mine.codes.findIndex((code, at) => {
      const paired = theirs.codes[rows[at]];
      return paired >= 0 && paired !== code && isInOther[code] === 1;
    });
    if (row >= 0) throw pairedDifferently(pair, [key, name], row);
  }
}

/** A data frame's index names cases when it has survived a split, and only the position when it was made afresh. */
function isKeptIndex({ first, other }: FilePair, match: KeyMatch): boolean {
  if (match.key.startsWith("(column") || match.isCounter.every(Boolean)) return false;
  const counting = match.isCounter.indexOf(true);
  if (counting < 0) return true;
  const sizes = [first, other].map(({ store }) => store.contents.rows);
  return sizes[counting] > sizes[1 - counting] && matchedCount(match) === sizes[1 - counting];
}

/**
 * A real id wins over an id that only counts the rows, and that over a row number. Real ids must agree.
 * `verify` throws for a match that the actual values contradict. Undefined when the files have no key.
 */
export async function matchOnBestKey(pair: FilePair, verify?: (match: Match) => void): Promise<Match | undefined> {
  const tryEach = async (names: string[]) => {
    const [matches, faults]: [KeyMatch[], InputError[]] = [[], []];
    for (const name of names) {
      try {
        const match = await matchByKey(pair, name);
        verify?.(match);
        matches.push(match);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.push(error);
      }
    }
    return { matches, faults };
  };
  const { matches, faults } = await tryEach(pair.plan.keys.ids);
  const real = matches.filter(({ isCounter }) => !isCounter.every(Boolean));
  if (real.length > 0) {
    const best = real.reduce((a, b) => (matchedCount(b) > matchedCount(a) ? b : a));
    for (const { key, rows } of real) {
      const row = rows.findIndex((theirs, at) => theirs >= 0 && best.rows[at] >= 0 && theirs !== best.rows[at]);
      if (row >= 0) throw pairedDifferently(pair, [best.key, key], row);
    }
    return best;
  }

  const counter =
    matches.at(0) ??
    (await tryEach(pair.plan.keys.rowNumbers)).matches.find((match) => verify ?? isKeptIndex(pair, match));
  if (!counter && faults.length > 0) throw faults[0];
  if (!counter || verify) return counter;
  // Counters always have values in common, even in files about different cases.
  const unrelated = faults.find((fault) => fault instanceof NoMatchError);
  if (unrelated) throw unrelated;
  await crossCheck(pair, counter);
  return counter;
}
