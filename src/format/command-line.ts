import type { Choices, Condition } from "../core/choices/choices";
import { byRole, optionOf, type ByRole } from "../core/choices/roles";

/** An argument parser takes a value that starts with a dash for an option, and some shells drop an empty one. */
function option(name: string, value: string | number | null): string[] {
  const text = String(value ?? "");
  return text === "" || text.startsWith("-") ? [`--${name}=${text}`] : [`--${name}`, text];
}

const single = (name: string) => (value: string | number | null) => option(name, value);
const repeated = (name: string) => (values: string[]) => values.flatMap((value) => option(name, value));

function conditionTexts(condition: Condition): string[] {
  if ("level" in condition) return [`${condition.column}=${condition.level}`];
  const { column, above, atMost } = condition;
  return [
    ...(above === undefined ? [] : [`${column}>${above}`]),
    ...(atMost === undefined ? [] : [`${column}<=${atMost}`]),
  ];
}

type Chosen = Required<Choices>;

/** Has every choice, so that a new one does not compile until the command line can repeat it. */
const WRITERS: { [Name in keyof Chosen]: (value: Chosen[Name]) => string[] } = {
  fit: ({ target, features = [], testShare, seed }) => [
    ...Object.entries({ target, "test-share": testShare, seed }).flatMap(([name, value]) =>
      value === undefined ? [] : option(name, value),
    ),
    ...repeated("feature")(features),
  ],
  baseline: (isWanted) => (isWanted ? ["--baseline"] : []),
  key: single("key"),
  cell: single("cell"),
  cellMarks: () => [],
  slice: single("slice"),
  pairing: () => [],
  actual: single("actual"),
  predicted: repeated("predicted"),
  ...(byRole((role) => single(optionOf(role))) as Required<ByRole<ReturnType<typeof single>>>),
  ahead: single("ahead"),
  season: single("season"),
  rankBy: single("rank-by"),
  predictors: single("predictors"),
  decimal: (mark) => option("decimal", mark === "." ? "point" : "comma"),
  filter: (conditions) => repeated("where")(conditions.flatMap(conditionTexts)),
  leaveOut: (rows) => (rows.length > 0 ? option("leave-out", rows.join(",")) : []),
};

function written<Name extends keyof Chosen>(name: Name, value: Chosen[Name] | undefined): string[] {
  return value === undefined ? [] : WRITERS[name](value);
}

/** The arguments that make the command line evaluate these files with these choices. */
export function commandArguments(files: string[], truth: string | undefined, choices: Choices): string[] {
  const unusedInFit = { actual: undefined, predicted: undefined, modelColumn: undefined, baseline: undefined };
  const used: Choices = choices.fit ? { ...choices, ...unusedInFit } : choices;
  return [
    ...(choices.fit ? ["fit"] : []),
    // A bare name could be taken for an option, for standard input or for the `fit` command.
    ...files.map((file) => (file.startsWith("-") || file === "fit" ? `./${file}` : file)),
    ...(truth === undefined ? [] : option("truth", truth)),
    ...(Object.keys(WRITERS) as (keyof Chosen)[]).flatMap((name) => written(name, used[name])),
  ];
}
