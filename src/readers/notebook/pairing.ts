import type { Choices } from "../../core/choices/choices";
import { InputError } from "../../core/report/outcome";
import type { Cells, Frame } from "../tables/frame-table";
import type { KernelFrame } from "./kernel-frame";

/** Settles how two Series go together when they have the same labels in different orders. */
export function paired({ byLabel, hasDefaultIndex, ...frame }: KernelFrame, choice: Choices["pairing"]): Frame {
  if (!byLabel) return frame;
  const [actual, predicted] = frame.columns;
  const lead = `${actual.name} and ${predicted.name} have the same index labels in different orders.`;
  // Labels of 0 to n−1 are what a Series gets when it is given none. Yet they may be meant, if they fit better.
  const isPlain = hasDefaultIndex && distance(actual.cells, predicted.cells) <= distance(actual.cells, byLabel);
  if (!choice && !isPlain) throw new InputError(`${lead} How do their values go together?`, { kind: "pairing" });
  const reason = choice ? "as you chose" : "since one has only the default index";
  const note = `${lead} They were paired by ${choice ?? "position"}, ${reason}.`;
  return {
    ...frame,
    columns: [actual, choice === "label" ? { ...predicted, cells: byLabel } : predicted],
    notes: [note],
  };
}

function distance(actual: Cells, predicted: Cells): number {
  let sum = 0;
  for (let row = 0; row < actual.length; row++)
    sum += Math.abs(Number(actual.at(row)) - Number(predicted.at(row))) || 0;
  return sum;
}
