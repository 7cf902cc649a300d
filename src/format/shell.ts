/** One argument for a POSIX shell. Single quotes keep every other character as text. */
export function shellWord(text: string): string {
  return /^[\w./,:+@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}
