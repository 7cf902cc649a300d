/** Work that any thread can do. Its input and output are plain data. */
export interface Job<Input, Output> {
  /** What a helper thread knows it by. */
  name: string;
  /** Its code is loaded on first use, so that other runs do not wait for it. */
  load(): Promise<(input: Input) => Output | Promise<Output>>;
  /** The arrays of an output that are moved to the calling thread, and not copied. */
  moved?(output: Output): ArrayBufferView[];
}

export type AnyJob = Job<never, unknown>;

export function defineJob<Input, Output>(
  name: string,
  load: Job<Input, Output>["load"],
  moved?: (output: NoInfer<Output>) => ArrayBufferView[],
): Job<Input, Output> {
  return { name, load, moved };
}
