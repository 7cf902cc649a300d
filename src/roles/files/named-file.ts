import type { Profile } from "../../readers/cells/profile";

/** One of several files, as its preview shows it. */
export interface NamedFile {
  name: string;
  columns: Profile[];
}

export function columnNamed({ columns }: NamedFile, name: string | undefined): Profile | undefined {
  return (
    columns.find((column) => column.name === name) ??
    columns.find((column) => column.name.toLowerCase() === name?.toLowerCase())
  );
}
