import type { Answer, Flags, Query, QueryKind, Range, Scatter, Timeline } from "../../src/core/report/queries";
import { answerKey, type Recording } from "../../src/format/recording";
import { searchListed } from "../../src/format/series-order";
import type { ViewState } from "../../src/protocol/messages";
import type { Host } from "./host";

const isWithin = (value: number, [low, high]: Range) => value >= low && value <= high;

/** Keeps one step beyond each edge, so that the lines run out of the view. */
function stepsWithin<Step extends { x: number }>(steps: Step[], [low, high]: Range): Step[] {
  return steps.filter((step, at) => (steps[at + 1] ?? step).x >= low && (steps[at - 1] ?? step).x <= high);
}

/** The part of a recorded answer that a query asks for. */
function narrowed(answer: Answer, query: Query): Answer {
  if (query.kind === "flags") return { ...(answer as Flags), rows: (answer as Flags).rows.slice(0, query.limit) };
  if (query.kind === "timeline" && query.window) {
    const { points, means } = answer as Timeline;
    return {
      ...(answer as Timeline),
      points: stepsWithin(points, query.window),
      means: means && { ...means, points: stepsWithin(means.points, query.window) },
    };
  }
  if (query.kind !== "scatter" || !query.window) return answer;
  const [scatter, window] = [answer as Scatter, query.window];
  const points = scatter.points.filter(({ x, y }) => isWithin(x, window.x) && isWithin(y, window.y));
  // Shading stays over the window that it was counted in.
  return scatter.density ? { ...scatter, points } : { ...scatter, points, window, rows: points.length };
}

/** For an exported page, which has answers but no engine and no editor. */
export function createRecordedHost(recording: Recording): Host {
  const { title, report, choices, model, flagRule, answers } = recording;
  const saved = new Map<string, unknown>([["flagRule", flagRule]]);
  const outcome = { kind: "report", report } as const;
  const state: ViewState = {
    source: title,
    title,
    choices,
    model,
    outcome,
    staleBecause: report.outdated,
    revision: 0,
  };
  let show: ((state: ViewState) => void) | undefined;

  function recorded(query: Query): Answer | undefined {
    if (query.kind === "series") {
      const { series } = report.models[query.model];
      return series && searchListed(series, query);
    }
    // The series that a timeline starts on is recorded under no name.
    const unnamed = query.kind === "timeline" ? { ...query, series: undefined } : query;
    return answers[answerKey(query)] ?? answers[answerKey(unnamed)];
  }

  return {
    recording,
    connect(onState) {
      show = onState;
      show(state);
    },
    // Any other command needs the editor.
    send(command) {
      if (command.type === "selectModel") show?.({ ...state, model: command.model });
    },
    ask<Kind extends QueryKind>(query: Query<Kind>) {
      const answer = recorded(query as Query);
      return Promise.resolve(answer ? narrowed(answer, query as Query) : null);
    },
    recall: (key) => saved.get(key),
    save: (key, value) => void saved.set(key, value),
  };
}
