import type { Bytes } from "../bytes/bytes";
import type { NotebookSource } from "../source";
import type { Table, TableChoice } from "../table";
import { FrameTable, type Frame } from "../tables/frame-table";
import { withCellFound } from "./cell-marks";
import { cutError, cutQuestion, sliceError } from "./cut";
import { findTable } from "./find-table";
import { readIpynb } from "./ipynb";
import { readKernelFrame } from "./kernel-frame";
import { paired } from "./pairing";
import { wholeFrame } from "./whole-frame";

export function openIpynb(bytes: Bytes, choice: TableChoice = {}): Table {
  return openNotebook({ kind: "cells", cells: readIpynb(bytes) }, choice);
}

export function openNotebook(source: NotebookSource, choice: TableChoice): Table {
  if (source.kind === "kernel") return new FrameTable(paired(readKernelFrame(source.frame), choice.pairing));
  const found = findTable(source.cells, withCellFound(source.cells, choice));
  const { number, marks } = found.cell;
  if (found.isInDoubt && !choice.slice) throw sliceError(found.cell, found.table);
  const frame = frameOf(found, source.wholeFrame);
  const reading = choice.slice === "rows" ? "the table to score" : "a preview";
  const notes = found.isInDoubt ? [`As you chose, the rows that cell ${number} takes count as ${reading}.`] : [];
  return Object.assign(new FrameTable({ ...frame, notes: [...notes, ...frame.notes] }), { cell: { number, marks } });
}

function frameOf(found: ReturnType<typeof findTable>, fromKernel?: Uint8Array): Frame {
  const { cell, table, cut, rivals } = found;
  if (cut) {
    const live = fromKernel && readKernelFrame(fromKernel);
    const { isResult, variable } = cutQuestion(cell, table, cut);
    // A frame that was fetched for the other reading of a slice is not the one wanted now.
    if (live && live.isForResult === isResult && (isResult || variable !== undefined)) return wholeFrame(live, found);
    throw cutError(cell, table, cut);
  }
  const notes = [`The values are as cell ${cell.number} displays them, so they may be rounded.`, ...found.notes];
  if (rivals > 1) notes.push(`The cell shows ${rivals} such tables, and this is the last.`);
  return { ...table.frame, notes };
}
