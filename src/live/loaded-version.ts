import type { Choices, Conventions } from "../core/choices/choices";
import type { Options } from "../core/choices/options";
import type { Trace } from "../core/choices/trace";
import type { InputError, Outcome, Progress } from "../core/report/outcome";
import type { Answer, Query, QueryKind } from "../core/report/queries";
import type { Input } from "../engine/input";
import type { Engine } from "../engine/worker/engine";
import { evaluateWithOldChoices, type Attempt } from "./outdated-choices";
import type { Look, Snapshot } from "./source";

export type StartEngine = (content: Input) => Pick<Engine, "evaluate" | "query" | "dispose">;

/** What a version takes from the last report of the one before. Other settings may mean other columns. */
export interface Inheritance {
  trace: Trace;
  conventions: Conventions;
}

interface Request {
  wanted: Choices;
  presets?: Choices;
  conventions: Conventions;
  /** The id of the version whose rows `wanted.leaveOut` numbers. */
  chosenOn?: string;
}

const areSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** One version of a source, and the engine that holds its columns. */
export class LoadedVersion {
  /** Row numbers mean nothing in a version with another id. */
  readonly id: string;
  private engine;
  private cellMarks: string[] | undefined;
  private isFromKernel = false;
  /** What the engine's report answers, until it is asked for another. */
  private answered: [Choices, Conventions] | undefined;

  constructor(
    private look: Look,
    private readonly snapshot: Snapshot,
    private readonly startEngine: StartEngine,
    private readonly inheritance?: Inheritance,
  ) {
    this.id = snapshot.hash ?? look.stamp();
    this.engine = startEngine(snapshot.content);
  }

  /** The one rule: a report is current while its version is what the source holds. */
  isWhatIsThere(look: Look): boolean {
    const isSameKernel = !this.isFromKernel || look.kernel === this.look.kernel;
    return isSameKernel && look.stamp(this.cellMarks) === this.look.stamp(this.cellMarks);
  }

  /** Takes a later look for its own if that read the same content, and tells whether it did. */
  absorbs(look: Look, { hash }: Snapshot): boolean {
    const isSame = hash !== undefined && hash === this.snapshot.hash;
    if (isSame) this.look = look;
    return isSame;
  }

  hasReportFor(wanted: Choices, conventions: Conventions): boolean {
    return areSame(this.answered, [wanted, conventions]);
  }

  /** Said by whoever shows the report, since one that comes too late is never shown. */
  confirmReport(wanted: Choices, conventions: Conventions): void {
    this.answered = [wanted, conventions];
  }

  forgetReport(): void {
    this.answered = undefined;
  }

  /** Once `signal` is aborted a later request has taken over, which this one must not disturb. */
  evaluate(
    { wanted, presets, conventions, chosenOn }: Request,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Attempt> {
    this.forgetReport();
    const earlier = areSame(this.inheritance?.conventions, conventions) ? this.inheritance?.trace : undefined;
    return evaluateWithOldChoices(wanted, chosenOn === this.id, (choices) =>
      this.outcomeOf({ ...presets, ...choices, conventions, earlier }, signal, onProgress),
    );
  }

  private async outcomeOf(
    options: Options,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome> {
    const run = async (): Promise<Outcome> => {
      if (signal.aborted) return { kind: "cancelled" };
      const outcome = await this.engine.evaluate(options, (progress) => signal.aborted || onProgress(progress));
      if (outcome.kind === "report") this.cellMarks = outcome.trace?.cell?.marks;
      return outcome;
    };
    const outcome = await run();
    if (outcome.kind !== "refusal" || outcome.question?.kind !== "cut" || !this.snapshot.uncut) return outcome;
    const whole = await this.snapshot.uncut(outcome.question, signal).catch((error: InputError) => error);
    if (signal.aborted) return { kind: "cancelled" };
    if (whole instanceof Error) {
      return {
        ...outcome,
        message: `${outcome.message}\n${whole.message}`,
        question: whole.question ?? outcome.question,
      };
    }
    this.engine.dispose();
    this.engine = this.startEngine(whole);
    this.isFromKernel = true;
    return run();
  }

  async query<Kind extends QueryKind>(query: Query<Kind>): Promise<Answer<Kind> | null> {
    return this.answered ? this.engine.query(query) : null;
  }

  /** A number cut short is still a number. What gives it away is a writer that ended its last line before, and has not now. */
  unfinishedLineIn({ endings = [] }: Look): string | undefined {
    const wasWhole = (name: string) => this.look.endings?.some((ending) => ending.name === name && ending.isWhole);
    const cut = endings.find(({ name, isWhole }) => !isWhole && wasWhole(name));
    return cut && `The last line of ${cut.name} has no line break, so it may be half written.`;
  }

  dispose(): void {
    this.engine.dispose();
  }
}
