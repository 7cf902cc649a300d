// An ESLint rule. That of eslint-plugin-import passes over imports of types, and those tangle files just as much.
const { existsSync, readFileSync, statSync } = require("node:fs");
const { dirname, relative, resolve } = require("node:path");
const { preProcessFile } = require("typescript");

const known = new Map();

function importsIn(file, text) {
  return preProcessFile(text).importedFiles.flatMap(({ fileName, pos }) => {
    const paths = fileName.startsWith(".") ? [".ts", ".tsx"].map((end) => resolve(dirname(file), fileName + end)) : [];
    return paths.filter(existsSync).map((path) => ({ path, pos }));
  });
}

function importsOf(file) {
  const { mtimeMs } = statSync(file);
  if (known.get(file)?.mtimeMs !== mtimeMs)
    known.set(file, { mtimeMs, imports: importsIn(file, readFileSync(file, "utf8")) });
  return known.get(file).imports;
}

function route(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  for (const { path } of importsOf(from)) {
    const rest = route(path, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

module.exports = {
  meta: { type: "problem", messages: { cycle: "Import cycle: {{files}}." } },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      const seen = new Set();
      for (const { path, pos } of importsIn(filename, sourceCode.text)) {
        const files = route(path, filename, seen)?.map((file) => relative(cwd, file));
        if (files)
          context.report({
            loc: sourceCode.getLocFromIndex(pos),
            messageId: "cycle",
            data: { files: files.join(" → ") },
          });
      }
    },
  }),
};
