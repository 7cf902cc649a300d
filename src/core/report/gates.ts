import { describeUnpredicted } from "../findings/verdict";
import { SCORED } from "../metrics/further";
import { findMetric } from "../metrics/registry";
import { InputError } from "./outcome";
import type { Gate, GateResult, ModelReport, Report } from "./report";
import { quoted } from "./words";

const HOLDS: Record<Gate["operator"], (value: number, limit: number) => boolean> = {
  "<": (value, limit) => value < limit,
  "<=": (value, limit) => value <= limit,
  ">": (value, limit) => value > limit,
  ">=": (value, limit) => value >= limit,
};

const GATE = /^\s*([^<>=\s]+)\s*(<=|>=|<|>)\s*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(%?)\s*$/i;

/** Reads a requirement such as `rmse<5` or `mape <= 10%`. */
export function parseGate(text: string): Gate {
  const [, id, operator, limit, percent] = GATE.exec(text) ?? [];
  if (!id || !Number.isFinite(Number(limit))) {
    throw new InputError(
      `--require takes a metric, one of <, <=, > and >=, and a number, in quotes: 'rmse<5'. It cannot be ${quoted(text)}.`,
    );
  }
  const metric = findMetric(id);
  if (percent && metric.unit !== "percent")
    throw new InputError(`${metric.label} is not a percentage, so ${quoted(text)} is unclear. Give a plain number.`);
  return { metric: metric.id, operator: operator as Gate["operator"], limit: Number(limit) };
}

function judge(gate: Gate, { name, metrics, unpredicted }: ModelReport, allowsGaps: boolean): GateResult {
  const result = metrics[gate.metric] ?? { value: null, reason: "it does not apply to this table" };
  if (result.value === null) return { ...gate, model: name, value: null, passed: false, reason: result.reason };
  const judged = { ...gate, model: name, value: result.value, passed: HOLDS[gate.operator](result.value, gate.limit) };
  if (!judged.passed || !unpredicted || allowsGaps) return judged;
  return { ...judged, passed: false, reason: describeUnpredicted(unpredicted) };
}

/**
 * The report with each gate's result for each model. An undefined metric fails its gate. So do missing predictions,
 * which could hide the worst errors, unless a gate on `scored` says how many may be missing.
 */
export function withGates(report: Report, gates: Gate[]): Report {
  if (gates.length === 0) return report;
  const { unscored = [], baseline, fit } = report;
  const scored = report.models.filter((model) => !unscored.some(({ name }) => name === model.name));
  const allowsGaps = gates.some(({ metric }) => metric === SCORED.id);
  const results = gates.flatMap((gate) => [
    // Our own linear model cannot predict rows that lack a feature, or the first in time. That is no fault of the user's.
    ...scored.map((model) => judge(gate, model, allowsGaps || !!fit || model.name === baseline?.model)),
    ...unscored.map(({ name, reason }) => ({ ...gate, model: name, value: null, passed: false, reason })),
  ]);
  return { ...report, gates: results };
}
