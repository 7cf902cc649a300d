export type Shell = "POSIX" | "PowerShell";

/** One argument for a POSIX shell. Single quotes keep every other character as text. */
export function shellWord(text: string): string {
  return /^[\w./,:+@-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** PowerShell ends a string at a curly quote too, and would rewrite a bare word such as 007 or 1kb as a number. */
function powerShellWord(text: string): string {
  return /^(--[a-z-]+|[a-z_][\w./\\-]*|\d|[1-9]\d+)$/i.test(text) ? text : `'${text.replace(/['‘’‚‛]/g, "$&$&")}'`;
}

export function shellLine(words: string[], shell: Shell): string {
  return words.map(shell === "PowerShell" ? powerShellWord : shellWord).join(" ");
}

/** From the path of the terminal's program. Anything else is taken for POSIX, as Git Bash and WSL are. */
export function shellAt(path: string): Shell {
  return /(^|[\\/])(pwsh(-preview)?|powershell|cmd)(\.exe)?$/i.test(path) ? "PowerShell" : "POSIX";
}
