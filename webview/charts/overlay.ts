import { counted } from "../../src/format/numbers";
import { shortName } from "../../src/format/short-name";
import type { Stroke } from "./chart-parts";
import type { Theme } from "./theme";

// How several models share one plot.

/** One for each curve, so that none is told apart by colour alone. */
const DASHES = [[], [7, 4], [2, 3], [9, 3, 2, 3], [14, 4], [4, 6], [2, 3, 2, 8], [9, 3, 2, 3, 2, 3]];

export const MAX_OVERLAID = DASHES.length;

/** The characters of a name that fit in a tooltip on a narrow plot. */
const NAME_LENGTH = 32;

export function strokeAt(place: number, { point, second, third, fourth }: Theme): Stroke {
  const colors = [point, second, third, fourth];
  return { color: colors[place % colors.length], dash: DASHES[place % DASHES.length] };
}

export function overlayLabels(models: { name: string }[]): string[] {
  const names = models.map(({ name }) => name);
  return names.map((name) => shortName(name, names, NAME_LENGTH));
}

/** For a picture, whose caption names only the shown model. */
export function describeOverlaid(count: number): string | undefined {
  return count > 1 ? `Drawn with ${counted(count - 1, "other model")}.` : undefined;
}
