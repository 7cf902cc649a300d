import type { Choices } from "../core/choices/choices";
import type { Answer, Ask, Query, Timeline } from "../core/report/queries";
import type { ModelReport, Report } from "../core/report/report";
import { otherColumns } from "./columns";
import { answerTo, type Exportable } from "./export";
import { describeFeatured, featuredFirst } from "./featured-models";
import { DEFAULT_FLAG_RULE, type FlagRule } from "./flags";
import { counted, formatCount } from "./numbers";
import { shownModel } from "./overview";
import { spread } from "./spread";

/** A report with the answers that its views will ask for, so that they work with no engine. */
export interface Recording {
  title: string;
  report: Report;
  choices: Choices;
  /** The name of the model that the page opens on. */
  model: string;
  flagRule: FlagRule;
  /** By `answerKey`. */
  answers: Record<string, Answer>;
  /** By the place of each model that has answers, the columns that its errors can be shown by. */
  columns: Record<number, string[]>;
  /** Sentences on what was left out. */
  omissions: string[];
}

export const RECORDED_FLAGS = 100;
const MAX_MODELS = 8;
/** Shared out among the models, to bound the size of the file. */
const [MAX_COLUMNS, MAX_SERIES] = [12, 12];
/** For timelines of one horizon: how many for a series, and their points in all. */
const [MAX_HORIZONS, MAX_HORIZON_POINTS] = [12, 12_000];
/** Rows times models. Every plot is a pass over one model's rows. */
const MAX_PLOTTED_ROWS = 30_000_000;
/** Past this, the other columns are not in memory, and each would cost a reading of the whole file. */
const MAX_ROWS_BY_COLUMN = 200_000;

/** Leaves out what can be worked out from the recorded answer: a zoomed window, or a shorter list. */
export function answerKey(query: Query): string {
  const { plot, column, series, horizon } = query as Partial<Query<"scatter"> & Omit<Query<"timeline">, "kind">>;
  return JSON.stringify([query.kind, query.model, plot, column, series, horizon]);
}

/** Likeliest to tell something first. A first column of numbers is often only an id. */
function tellingColumns({ columns: { all, numeric, series }, models }: Report, { segments = [] }: ModelReport) {
  const others = otherColumns(all, models).filter((name) => name !== all[0] || !numeric.includes(name));
  return [...new Set([...segments.flatMap(({ columns }) => columns), ...(series ? [series] : []), ...others])];
}

function queriesFor(model: number, columns: string[], { report, flagRule }: Recording): Query[] {
  const scatter = { kind: "scatter", model, robust: flagRule.robust } as const;
  const plotted = columns.filter((column) => report.columns.numeric.includes(column));
  return [
    ...(["residuals", "standardized", "fit", "run"] as const).map((plot) => ({ ...scatter, plot })),
    ...plotted.map((column) => ({ ...scatter, plot: "feature" as const, column })),
    ...(["histogram", "qq", "autocorrelation"] as const).map((kind) => ({ kind, model })),
    ...(report.leaderboards?.length
      ? [{ kind: "distributions" as const, model, order: featuredFirst(report, model) }]
      : []),
    ...columns.map((column) => ({ kind: "breakdown" as const, model, column })),
    { kind: "flags", model, ...flagRule, limit: RECORDED_FLAGS },
  ];
}

type RecordedTimeline = [Query<"timeline">, Timeline];

/** The timelines of the first series and the worst ones. Each offers only those that were recorded. */
async function timelines(model: number, { series }: ModelReport, most: number, ask: Ask): Promise<RecordedTimeline[]> {
  const query = { kind: "timeline", model } as const;
  const first = await answerTo(query, ask);
  if (!first.series) return [[query, first]];
  const { shown, all: labels } = first.series;
  const worst = (series?.groups ?? []).flatMap(({ filter: [condition] }) =>
    "level" in condition ? condition.level : [],
  );
  const all = [...new Set([shown, ...worst.filter((label) => labels.includes(label)), ...labels])].slice(0, most);
  const recorded: RecordedTimeline[] = [[query, { ...first, series: { shown, all } }]];
  for (const label of all.slice(1)) {
    const next = { ...query, series: label };
    recorded.push([next, { ...(await answerTo(next, ask)), series: { shown: label, all } }]);
  }
  return recorded;
}

/** Those timelines, and each again for as many horizons as `mostPoints` has room for. They offer only those horizons. */
async function withHorizons(latest: RecordedTimeline[], mostPoints: number, ask: Ask) {
  const all = [...new Set(latest.flatMap(([, { horizons = [] }]) => horizons))].sort((a, b) => a - b);
  const points = latest.reduce((total, [, answer]) => total + answer.points.length, 0);
  const horizons = spread(all, Math.min(MAX_HORIZONS, Math.floor(mostPoints / points)));
  const recorded: RecordedTimeline[] = [];
  for (const [query, answer] of latest) {
    const offered = { series: answer.series, horizons: answer.horizons && horizons };
    recorded.push([query, { ...answer, ...offered }]);
    for (const horizon of horizons) {
      const next = { ...query, horizon };
      recorded.push([next, { ...(await answerTo(next, ask)), ...offered }]);
    }
  }
  return { recorded, lacksHorizons: horizons.length < all.length };
}

export async function record(subject: Omit<Exportable, "readBundle">): Promise<Recording> {
  const { title, report, choices, flagRule = DEFAULT_FLAG_RULE, ask } = subject;
  const shown = shownModel(report, subject.model);
  const recording: Recording = {
    title,
    report,
    choices,
    model: report.models[shown].name,
    flagRule,
    answers: {},
    columns: {},
    omissions: [],
  };
  // A report of only some metrics has no plots.
  if (report.verdict === undefined) return recording;

  const mostModels = Math.max(1, Math.min(MAX_MODELS, Math.floor(MAX_PLOTTED_ROWS / report.models[0].rows)));
  const places = featuredFirst(report, shown).slice(0, mostModels);
  const models = places.map((place) => report.models[place]);
  const [mostColumns, mostSeries] = [MAX_COLUMNS, MAX_SERIES].map((most) => Math.ceil(most / models.length));
  const isLarge = report.rows.read > MAX_ROWS_BY_COLUMN;
  let lacksHorizons = false;
  for (const index of places) {
    const model = report.models[index];
    const columns = isLarge ? [] : tellingColumns(report, model).slice(0, mostColumns);
    recording.columns[index] = columns;
    for (const query of queriesFor(index, columns, recording)) {
      recording.answers[answerKey(query)] = await answerTo(query, ask);
    }
    const latest = await timelines(index, model, mostSeries, ask);
    const drawn = await withHorizons(latest, MAX_HORIZON_POINTS / models.length, ask);
    for (const [query, answer] of drawn.recorded) recording.answers[answerKey(query)] = answer;
    lacksHorizons ||= drawn.lacksHorizons;
  }

  recording.omissions = [
    models.length < report.models.length &&
      `Plots and flagged rows are for ${describeFeatured(report, models[0], models.length)}.`,
    isLarge && `Errors by column are left out, as the table has over ${formatCount(MAX_ROWS_BY_COLUMN)} rows.`,
    !isLarge &&
      models.some((model) => tellingColumns(report, model).length > mostColumns) &&
      `Errors are shown by ${counted(mostColumns, "other column")} for each model.`,
    models.some(({ series }) => (series?.groups.length ?? 0) > mostSeries) &&
      `Timelines are of ${counted(mostSeries, "series", "series")} for each model.`,
    lacksHorizons && "Some horizons have no timeline of their own.",
    Object.values(recording.answers).some((answer) => "density" in answer && answer.density) &&
      "Zooming enlarges a shaded plot, but adds no rows to it.",
  ].filter((omission) => typeof omission === "string");
  return recording;
}
