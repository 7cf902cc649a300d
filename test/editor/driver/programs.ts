import fs from "node:fs";
import path from "node:path";

/** The real path of the program that the environment variable names, or else of `name` on PATH. */
export function findProgram(variable: string, name: string): string {
  const { [variable]: given, PATH = "" } = process.env;
  const candidates = given ? [given] : PATH.split(path.delimiter).map((folder) => path.join(folder, name));
  const found = candidates.find((candidate) => fs.existsSync(candidate));
  if (!found) throw new Error(`${given || name} was not found. Set ${variable}: see docs/contributing.md.`);
  return fs.realpathSync(found);
}
