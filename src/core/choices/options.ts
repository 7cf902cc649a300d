import type { Choices, Conventions } from "./choices";
import type { Trace } from "./trace";

/** All that an evaluation is asked. It goes into a plan, and the code that carries that out does not see it. */
export interface Options extends Choices {
  conventions?: Conventions;
  /** More conditions for the filter, as typed: `region=north`. */
  where?: string[];
  /** From the report of the source's last version, whose roles hold while their columns exist. */
  earlier?: Trace;
  /** Compute these metrics and nothing else. */
  metrics?: string[];
  /** Every plot will be asked for, so a large table may as well get them ready on every core. */
  expectsPlots?: boolean;
}
