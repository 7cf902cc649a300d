import { formatNumber } from "./numbers";

const SMALLEST_SHOWN = 0.001;

export function formatP(p: number): string {
  return p < SMALLEST_SHOWN ? `< ${SMALLEST_SHOWN}` : formatNumber(p, 2);
}
