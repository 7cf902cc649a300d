import type { Choices, Conventions } from "../core/choices";
import type { InputError, Outcome, Progress } from "../core/outcome";
import type { Answer, Query, QueryKind } from "../core/queries";
import { Engine } from "../engine/engine";
import type { Snapshot } from "./sources/table-source";

/** Each cell of a notebook is a table of its own. */
export function versionId({ version }: Snapshot, { cell }: Choices): string {
  return JSON.stringify([version, cell]);
}

/** One version of a source, and the engine that holds its columns. */
export class LoadedVersion {
  private engine: Engine;
  private isDisposed = false;

  constructor(
    readonly id: string,
    private readonly snapshot: Snapshot,
    private readonly workerPath: string,
  ) {
    this.engine = new Engine(workerPath, snapshot.content);
  }

  /** `isWanted` turns false once a later request has taken over, which this one must then not disturb. */
  async evaluate(
    options: Choices & { conventions: Conventions },
    isWanted: () => boolean,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome> {
    const isLive = () => isWanted() && !this.isDisposed;
    const run = async (): Promise<Outcome> =>
      isLive() ? this.engine.evaluate(options, (progress) => isLive() && onProgress(progress)) : { kind: "cancelled" };
    const outcome = await run();
    if (outcome.kind !== "refusal" || outcome.question?.kind !== "cut" || !this.snapshot.uncut) return outcome;
    const whole = await this.snapshot.uncut(outcome.question).catch((error: InputError) => error);
    if (whole instanceof Error) {
      return {
        ...outcome,
        message: `${outcome.message}\n${whole.message}`,
        question: whole.question ?? outcome.question,
      };
    }
    if (isLive()) {
      this.engine.dispose();
      this.engine = new Engine(this.workerPath, whole);
    }
    return run();
  }

  query<Kind extends QueryKind>(query: Query<Kind>): Promise<Answer<Kind> | null> {
    return this.engine.query(query);
  }

  /** A number cut short is still a number. What gives it away is a writer that ended its last line before, and has not now. */
  unfinishedLineIn({ endings = [] }: Snapshot): string | undefined {
    const wasWhole = (name: string) => this.snapshot.endings?.some((ending) => ending.name === name && ending.isWhole);
    const cut = endings.find(({ name, isWhole }) => !isWhole && wasWhole(name));
    return cut && `The last line of ${cut.name} has no line break, so it may be half written.`;
  }

  dispose(): void {
    this.isDisposed = true;
    this.engine.dispose();
  }
}
