import { remembering } from "../data/remembering";
import { PHRASES, VOCABULARY, type Meaning } from "./vocabulary";

export interface Word {
  text: string;
  meanings: Meaning[];
}

const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hiragana}\p{sc=Hangul}\p{sc=Thai}]/u;

function fold(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .toLowerCase();
  return plain.replace(/ı/g, "i").replace(/ł/g, "l").replace(/đ/g, "d");
}

const wholeWords = new Map<string, Meaning[]>();
const stems: { text: string; anywhere: boolean; meaning: Meaning }[] = [];
for (const [meaning, entries] of Object.entries(VOCABULARY) as [Meaning, string][]) {
  for (const entry of fold(entries).split(/\s+/)) {
    const text = entry.replaceAll("*", "");
    const anywhere = entry.startsWith("*") || (text.charCodeAt(0) > 0xdff && UNSPACED_SCRIPT.test(text));
    if (anywhere || entry.endsWith("*")) stems.push({ text, anywhere, meaning });
    else wholeWords.set(text, [...(wholeWords.get(text) ?? []), meaning]);
  }
}
stems.sort((a, b) => b.text.length - a.text.length);

/** The short role words that people fuse with another: `ypred`, `Qobs`, `simflow`. */
const FUSABLE = [...wholeWords]
  .filter(
    ([text, meanings]) =>
      text.length > 2 && meanings.some((meaning) => /^(actual|predicted|likelyPredicted)$/.test(meaning)),
  )
  .map(([text]) => text)
  .sort((a, b) => b.length - a.length);
/** What may follow a stem without being a word of its own. */
const ENDING = /^(t?(ed|ions?|ing|ive|s|e|es)|ion(es|en)?|ations?|ements?|[值値값]|结果)(?=$|.{3})/;

/** A name's words and numbers, in lower case and without accents: `ETS-lo-97.5` has ets, lo and 97.5. */
export function tokensOf(name: string): string[] {
  // A hat over a letter is a word of its own, and folding would drop it.
  const spaced = name
    .slice(0, 200)
    .normalize("NFD")
    .replace(/(?<=^|[^a-z])([yY])\u0302/g, "$1 hat ")
    .normalize()
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L})(?=\d)|(?<=\d)(?=\p{L})/gu, " ");
  return fold(spaced).match(/\d+\.\d+|[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The tokens, with phrases made one word. */
function split(name: string): string[] {
  const words = tokensOf(name).join(" ").replaceAll(".", " ");
  return PHRASES.reduce((text, [pattern, word]) => text.replace(pattern, word), words)
    .split(" ")
    .filter(Boolean);
}

function interpret(text: string, isKnownRest: (rest: string, role: string) => boolean): Word[] {
  if (text === "") return [];
  const whole = /^\d+$/.test(text) ? [] : wholeWords.get(text);
  if (whole) return [{ text, meanings: whole }];
  const stem = stems.find((entry) => (entry.anywhere ? text.includes(entry.text) : text.startsWith(entry.text)));
  if (stem) {
    const meanings = stems.filter((entry) => entry.text === stem.text).map(({ meaning }) => meaning);
    if (!stem.anywhere) return [{ text, meanings }];
    const at = text.indexOf(stem.text);
    const after = text.slice(at + stem.text.length).replace(ENDING, "");
    return [
      ...interpret(text.slice(0, at), isKnownRest),
      { text: stem.text, meanings },
      ...interpret(after, isKnownRest),
    ];
  }
  for (const role of FUSABLE) {
    const rest = text.startsWith(role)
      ? text.slice(role.length)
      : text.endsWith(role)
        ? text.slice(0, -role.length)
        : "";
    if (rest && isKnownRest(rest, role)) return [rest, role].flatMap((part) => interpret(part, isKnownRest));
  }
  const afterY = /^y(.{3,})/.exec(text)?.[1];
  return afterY && wholeWords.has(afterY)
    ? ["y", afterY].flatMap((part) => interpret(part, isKnownRest))
    : [{ text, meanings: [] }];
}

/**
 * Splits names into words, and gives each its meanings. Names are read together, since a fused word
 * shows only beside its twin: `simflow` is two words next to `obsflow` or `flow`, and `simple` never is.
 */
export function readNames(names: string[]): Word[][] {
  // `p5` is a percentile beside `p95`, and otherwise may be the fifth of anything.
  const hasP95 = names.some((name) => /p95$/i.test(name));
  const splits = names.map((name) => split(hasP95 ? name.replace(/(?<=p)5$/i, "05") : name));
  const everyWord = new Set(splits.flat());
  const isKnownRest = (rest: string, role: string) =>
    /^(y|q|val|vals|value|values)$/.test(rest) ||
    (rest.length > 1 && everyWord.has(rest)) ||
    FUSABLE.some((other) => other !== role && (everyWord.has(rest + other) || everyWord.has(other + rest)));
  const readings = new Map([...everyWord].map((text) => [text, interpret(text, isKnownRest)]));
  if (isPrevAForecast(splits, [...readings.values()].flat())) {
    readings.set("prev", [{ text: "prev", meanings: ["predicted"] }]);
  }
  return splits.map((texts) => texts.flatMap((text) => readings.get(text) ?? []));
}

/** `prev` is short for "previsto" or "prévu" when it mirrors `real` or `obs`, and nothing else is a prediction. */
function isPrevAForecast(splits: string[][], words: Word[]): boolean {
  if (means(words, "predicted", "method", "likelyPredicted")) return false;
  const names = new Set(splits.map((texts) => texts.join(" ")));
  return [...names].some((name) => {
    const mirrored = name.replace(/\b(real|reel|obs)\b/, "prev");
    return mirrored !== name && names.has(mirrored);
  });
}

export function means(words: Word[], ...meanings: Meaning[]): boolean {
  return words.some((word) => word.meanings.some((meaning) => meanings.includes(meaning)));
}

/** A number that is usual as the level of a bound. */
export function isPercentile({ text }: Word): boolean {
  return /^(0?5|10|20|25|75|80|90|95)$/.test(text);
}

/** Every rule asks about every column's name. */
export const wordsOf = remembering((name: string) => readNames([name])[0], 20_000);

export function namesARole(name: string): boolean {
  const words = wordsOf(name);
  return words.length < 8 && means(words, "actual", "likelyActual", "predicted");
}
