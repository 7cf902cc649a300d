import type { Disposable, Uri } from "vscode";
import type { ChoiceMemory } from "./choice-memory";
import { Evaluation } from "./evaluation";
import { sourceAt } from "./sources/source-at";

/** Keeps one evaluation for each source, for as long as a view holds it. */
export class Evaluations implements Disposable {
  private readonly held = new Map<string, { evaluation: Evaluation; holders: number }>();

  constructor(
    private readonly workerPath: string,
    private readonly memory: ChoiceMemory,
  ) {}

  hold(uri: Uri): Disposable & { evaluation: Evaluation } {
    const id = uri.toString();
    const entry = this.held.get(id) ?? {
      evaluation: new Evaluation(sourceAt(uri), this.workerPath, this.memory),
      holders: 0,
    };
    this.held.set(id, entry);
    entry.holders++;
    return {
      evaluation: entry.evaluation,
      dispose: () => {
        if (--entry.holders > 0) return;
        this.held.delete(id);
        entry.evaluation.dispose();
      },
    };
  }

  dispose(): void {
    for (const { evaluation } of this.held.values()) evaluation.dispose();
  }
}
