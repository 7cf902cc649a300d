import type { RowPlace } from "../../src/core/report/row-place";
import type { RowTarget } from "../../src/protocol/messages";

const EFFECTS: Record<RowTarget, string> = {
  line: "open its line",
  cell: "go to the notebook",
  position: "see its position",
};

/** What a click on a row does, to follow "Click to". Undefined if it does nothing. */
export function clickEffect(target: RowTarget | undefined, place?: RowPlace): string | undefined {
  // A folder's parts may be Parquet files, which only their rows give away.
  const lacksLine = target === "line" && place !== undefined && place.line === undefined;
  return target && !lacksLine ? EFFECTS[target] : undefined;
}
