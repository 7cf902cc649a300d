import type { Options } from "../../core/choices";
import { FrameTable } from "../frame-table";
import type { NotebookSource } from "../source";
import type { Table } from "../table";
import { withCellFound } from "./cell-marks";
import { cutError } from "./cut";
import { findTable } from "./find-table";
import { readKernelFrame } from "./kernel-frame";
import { wholeFrame } from "./whole-frame";

export { readIpynb } from "./ipynb";

export function openNotebook(source: NotebookSource, options: Options): Table {
  if (source.kind === "kernel") return new FrameTable(readKernelFrame(source.frame));
  const found = findTable(source.cells, withCellFound(source.cells, options));
  const { number, marks } = found.cell;
  return Object.assign(tableIn(found, source.wholeFrame), { cell: { number, marks } });
}

function tableIn(found: ReturnType<typeof findTable>, fromKernel?: Uint8Array): Table {
  const { cell, table, cut, rivals } = found;
  if (cut && fromKernel) return new FrameTable(wholeFrame(readKernelFrame(fromKernel), found));
  if (cut) throw cutError(cell, table, cut);
  const notes = [`The values are as cell ${cell.number} displays them, so they may be rounded.`, ...found.notes];
  if (rivals > 1) notes.push(`The cell shows ${rivals} such tables, and this is the last.`);
  return new FrameTable({ ...table.frame, notes });
}
