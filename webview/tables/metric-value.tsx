import { useEffect, useState } from "preact/hooks";
import type { MetricCell } from "../../src/format/metric-table";

const FEEDBACK_MS = 1200;

/** A metric's value, which a click copies at full precision. */
export function MetricValue({ cell: { value, text, remark }, tabIndex }: { cell: MetricCell; tabIndex: number }) {
  const [feedback, setFeedback] = useState("");
  useEffect(() => {
    if (!feedback) return undefined;
    const timer = setTimeout(() => setFeedback(""), FEEDBACK_MS);
    return () => clearTimeout(timer);
  }, [feedback]);

  if (value === null) {
    return (
      <span class="undefined" title={remark} tabIndex={-1}>
        {text}
      </span>
    );
  }
  const copy = () =>
    void navigator.clipboard.writeText(String(value)).then(
      () => setFeedback("Copied"),
      () => setFeedback("Could not copy"),
    );
  return (
    <button class="value" title={`Copy ${value}`} tabIndex={tabIndex} onClick={copy}>
      {text}
      {feedback && (
        <span class="popup" role="status">
          {feedback}
        </span>
      )}
    </button>
  );
}
