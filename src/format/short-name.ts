/** How many characters on each side of a difference are kept before the name's ends are. */
const CONTEXT = 3;

function firstDifference(characters: string[], other: string): number {
  return [...other, ""].findIndex((character, at) => character !== characters[at]);
}

/**
 * A name in about `length` characters. It keeps its ends, and the places where it parts from each of `others`, so that
 * names which are nearly the same can still be told apart.
 */
export function shortName(name: string, others: string[], length: number): string {
  const characters = [...name];
  if (characters.length <= length) return name;
  const partings = new Set(others.filter((other) => other !== name).map((other) => firstDifference(characters, other)));
  const distances = characters.map((_, at) =>
    Math.min(at, characters.length - 1 - at, ...[...partings].map((parting) => Math.abs(at - parting) - CONTEXT)),
  );
  const nearestFirst = [...characters.keys()].sort((a, b) => distances[a] - distances[b]);
  for (let count = length; ; count--) {
    const kept = new Set(nearestFirst.slice(0, count));
    const short = characters.flatMap((character, at) =>
      kept.has(at) ? character : at === 0 || kept.has(at - 1) ? "…" : [],
    );
    if (short.length <= length || count <= partings.size) return short.join("");
  }
}
