import type { Source } from "../readers/source";

/** What one evaluation is of. It crosses to a worker, so it is plain data. */
export type Input = Source | JoinedSources;

export interface NamedSource {
  /** As the user knows it: the file's name, with as much of its path as tells it from the others. */
  name: string;
  source: Source;
}

/** Files of predictions for the same cases, and perhaps a file of the actual values. The report's rows are the first file's. */
export interface JoinedSources {
  kind: "joined";
  predictions: NamedSource[];
  truth?: NamedSource;
}
