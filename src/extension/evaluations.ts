import type { Disposable, Uri } from "vscode";
import { Engine } from "../engine/worker/engine";
import type { ChoiceMemory } from "./choice-memory";
import { Evaluation } from "./evaluation";
import { conventionsFor } from "./settings";
import { sourceAt } from "./sources/source-at";
import type { TableSource } from "./sources/table-source";

/** Keeps one evaluation for each source, for as long as a view holds it. */
export class Evaluations implements Disposable {
  private readonly held = new Map<string, { evaluation: Evaluation; holders: number }>();

  constructor(
    private readonly workerPath: string,
    private readonly memory: ChoiceMemory,
  ) {}

  hold(uri: Uri): Disposable & { evaluation: Evaluation } {
    const id = uri.toString();
    const entry = this.held.get(id) ?? { evaluation: this.start(sourceAt(uri)), holders: 0 };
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

  private start(source: TableSource): Evaluation {
    const { memory, workerPath } = this;
    return new Evaluation(source, {
      startEngine: (content) => new Engine(workerPath, content),
      conventions: () => conventionsFor(source.files?.[0] ?? source.uri),
      choices: memory.recall(source.id),
      remember(choices) {
        // A file is opened for its own predictions, so nothing about a fit is remembered.
        if (source.isLasting && !choices.fit)
          void memory.remember(source.id, { ...choices, leaveOut: undefined, baseline: undefined });
      },
    });
  }
}
