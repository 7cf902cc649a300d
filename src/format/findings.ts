import type { Finding } from "../core/report/report";

export const isFault = ({ kind }: Finding) => kind !== "trait";

/** A trait is told from a fault in words too, for a terminal and a screen reader. */
export function findingTitle(finding: Finding): string {
  return isFault(finding) ? finding.title : `Note: ${finding.title}`;
}
