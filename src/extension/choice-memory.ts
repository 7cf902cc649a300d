import type { Memento } from "vscode";
import type { Choices } from "../core/choices/choices";

const KEY = "choices";
const FORMAT_VERSION = 1;
const MOST_SOURCES = 200;
const MOST_CHARACTERS_EACH = 4000;

type Entry = [source: string, choices: Choices];

interface Stored {
  version: number;
  /** The most recently changed comes last. */
  entries: Entry[];
}

/** What the user chose for each source, kept across windows and restarts. */
export class ChoiceMemory {
  constructor(private readonly storage: Pick<Memento, "get" | "update">) {}

  recall(source: string): Choices {
    return this.entries().find(([name]) => name === source)?.[1] ?? {};
  }

  async remember(source: string, choices: Choices): Promise<void> {
    const entries = this.entries().filter(([name]) => name !== source);
    const entry: Entry = [source, choices];
    const hasChoices = Object.values(choices).some((choice) => choice !== undefined);
    if (hasChoices && JSON.stringify(entry).length <= MOST_CHARACTERS_EACH) entries.push(entry);
    await this.storage.update(KEY, { version: FORMAT_VERSION, entries: entries.slice(-MOST_SOURCES) } satisfies Stored);
  }

  private entries(): Entry[] {
    const stored = this.storage.get<Stored>(KEY);
    return stored?.version === FORMAT_VERSION ? stored.entries : [];
  }
}
