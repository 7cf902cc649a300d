import { useHost } from "../host/host";

/** Stands in for a plot or table whose query got no answer. */
export function Unanswered() {
  const host = useHost();
  if (host.recording) return <p class="muted">Left out of this file, to keep it small.</p>;
  return (
    <p class="muted">
      The rows are no longer loaded.{" "}
      <button class="link" onClick={() => host.send({ type: "action", action: "retry" })}>
        Evaluate again
      </button>
    </p>
  );
}
