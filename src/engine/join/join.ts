import type { DecimalMark } from "../../core/choices/choices";
import type { Matching } from "../../core/report/report";
import { listed, quoted } from "../../core/report/words";
import type { Profile } from "../../readers/cells/profile";
import type { JoinPlan } from "../../roles/files/join-plan";
import type { Settled } from "../../roles/plan";
import type { Pool } from "../../threads/pool";
import type { ColumnStore } from "../columns/column-store";
import type { JoinedSources } from "../input";
import { JoinedColumns, type OtherCases } from "./joined-columns";
import { checkSplits } from "./labels";
import type { Match } from "./match-by-key";
import { matchFiles } from "./match-files";
import { openFile, valuesOf, type FileColumn, type OpenedFile } from "./opened-file";
import { addActuals, addModels, withoutCopies } from "./scored-columns";

export interface Joined {
  store: ColumnStore;
  columns: Profile[];
  settled?: Settled;
  matching: Matching;
  otherCases: OtherCases[];
}

/** The first file, with the other files' predictions, the truth and their remaining columns as more columns. */
export async function openJoined(
  input: JoinedSources,
  planFor: (files: OpenedFile[], truth?: OpenedFile) => Promise<JoinPlan<OpenedFile>>,
  decimal: DecimalMark | undefined,
  pool: Pool,
): Promise<Joined> {
  const files = await Promise.all(input.predictions.map((source) => openFile(source, decimal, pool)));
  const truth = input.truth && (await openFile(input.truth, decimal, pool));
  const [first] = files;
  const all = truth ? [...files, truth] : files;
  const plan = await planFor(files, truth);
  const { reference, keys } = plan;
  const matches = await matchToFirst(all, plan);
  await checkSplits(first, matches, plan.split);

  const joined = new JoinedColumns(first, matches);
  const models = await withoutCopies(plan.models, reference, joined);
  /** The columns that hold a target's actual values, the reference's first. */
  const sourcesOf = (target: Profile): FileColumn[] => [
    { file: reference, profile: target },
    ...(truth ? [] : files.filter((file) => file !== reference)).flatMap((file) => {
      const profile = models.find((model) => model.file === file && model.target === target)?.actual;
      return profile ? { file, profile } : [];
    }),
  ];
  const targets = [...new Set(models.map(({ target }) => target))].map(sourcesOf);
  for (const sources of targets) await addActuals(joined, first, sources, matches);
  const pairs: Settled["pairs"] = [];
  for (const file of files) {
    const own = models.filter((model) => model.file === file);
    pairs.push(...(await addModels(joined, own, file === first, files.length > 1)));
  }

  const { store, columns, borrowed } = await joined.table();
  const chosen = plan.choosePairs(pairs, store.table.names, (name) => !!truth && borrowed.get(name) === truth);
  const ways = new Set(
    [...matches.values()].map(({ key }) =>
      key === undefined ? "by position, as their actual values agree" : `on ${quoted(key)}`,
    ),
  );
  const reason = `Actual values from ${reference.name}, and predictions from ${listed(files.map(({ name }) => name))}. Rows were matched ${listed([...ways])}.`;
  const otherCases = all.flatMap((file) => {
    const actuals = targets.flat().flatMap((source) => (source.file === file ? source.profile : []));
    const predictions = models.flatMap((model) => (model.file === file ? model.predicted : []));
    return actuals.length > 0 ? (joined.casesOf(file, actuals, predictions) ?? []) : [];
  });
  return {
    store,
    columns,
    settled: chosen && { pairs: chosen, reason, notModels: [...borrowed.keys()] },
    matching: { key: [...matches.values()].at(0)?.key, candidates: keys.question?.candidates ?? [] },
    otherCases,
  };
}

async function matchToFirst(files: OpenedFile[], plan: JoinPlan<OpenedFile>) {
  const { models } = plan;
  const [first, ...others] = files;
  // Numbers are quick to read and needed anyway, and tell whether there are too many rows before any key is read.
  for (const file of files)
    await valuesOf(file, models.find((model) => model.file === file)?.predicted ?? models[0].target);
  const matches = new Map<OpenedFile, Match>();
  for (const other of others) {
    const theirs = models.find(({ file, actual }) => file === other && actual);
    const mine = models.find(({ file, target }) => file === first && target === theirs?.target);
    const actuals: [Profile, Profile] | undefined = mine?.actual && theirs?.actual && [mine.actual, theirs.actual];
    matches.set(other, await matchFiles({ first, other, plan }, actuals));
  }
  return matches;
}
