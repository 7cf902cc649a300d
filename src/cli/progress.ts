import type { Progress } from "../core/report/outcome";
import { printToStderr } from "./streams";

const QUIET_MILLISECONDS = 500;

/** One line on a terminal's standard error, once the work has lasted long enough to need it. */
export function terminalProgress(): { show: (progress: Progress) => void; clear: () => void } {
  let shown = "";
  const write = (line: string) => {
    if (line !== shown) void printToStderr(`\r\x1b[K${(shown = line)}`);
  };
  return {
    show: ({ stage, fraction }) => {
      if (performance.now() > QUIET_MILLISECONDS && process.stderr.isTTY)
        write(`${stage}… ${Math.floor(100 * fraction)}%`);
    },
    clear: () => write(""),
  };
}
