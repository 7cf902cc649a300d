import type { Gate, GateResult } from "../core/report/report";
import { counted, formatCount, formatNumber } from "./numbers";
import type { TextTable } from "./report-tables";

const requirement = ({ metric, operator, limit }: Gate) => `${metric} ${operator} ${limit}`;

/** In full where rounding would put the value on the limit or past it, and so seem to contradict the result. */
function measured({ value, limit, reason }: GateResult): string {
  if (value === null) return `undefined (${reason})`;
  const rounded = formatNumber(value);
  const side = (number: number) => Math.sign(number - limit);
  return side(Number(rounded.replaceAll(",", ""))) === side(value) ? rounded : String(value);
}

export function describeFailure(gate: GateResult): string {
  const failure = `Gate failed: ${requirement(gate)}, but for "${gate.model}"`;
  if (gate.value === null || !gate.reason) return `${failure} it is ${measured(gate)}.`;
  return `${failure} ${gate.reason}. To allow for that, add a gate such as 'scored>=0.9'.`;
}

/** Failures come first. */
export function gateTable(gates: GateResult[]): TextTable {
  const failed = gates.filter(({ passed }) => !passed);
  const rows = [...failed, ...gates.filter(({ passed }) => passed)].map((gate) => [
    requirement(gate),
    gate.model,
    measured(gate),
    gate.passed ? "passed" : gate.value !== null && gate.reason ? `FAILED: ${gate.reason}` : "FAILED",
  ]);
  const total = counted(gates.length, "gate");
  return {
    title: failed.length > 0 ? `${formatCount(failed.length)} of ${total} failed` : `${total} passed`,
    rows: [["Gate", "Model", "Value", "Result"], ...rows],
  };
}
