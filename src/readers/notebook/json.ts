import { MAX_DEPTH, tooDeep } from "./limits";

/** Undefined for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` takes any depth, but `JSON.stringify` recurses. */
export function jsonText(value: unknown): string {
  if (isDeeperThan(MAX_DEPTH, value)) throw tooDeep("An output's JSON");
  return JSON.stringify(value);
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
