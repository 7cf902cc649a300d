import type { TableSource } from "../sources/table-source";

/** What the names of a source's exports start with: "boston" for boston.csv.gz. */
export function exportStem({ title }: TableSource): string {
  return (
    title
      .replace(/\.[a-z]+(\.gz)?\b/gi, "")
      .replace(/[^\p{L}\p{N}_.-]+/gu, "-")
      .slice(0, 80) || "predictions"
  );
}
