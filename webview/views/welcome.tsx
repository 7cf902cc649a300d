import { ActionButton } from "../controls/action-button";

export function Welcome() {
  return (
    <div class="notice">
      <p>Open a table of actual and predicted values to see how good the model is, and which rows it got most wrong.</p>
      <div class="actions">
        <ActionButton action="pickFile">Evaluate a file</ActionButton>
        <ActionButton action="trySample" secondary>
          Try the sample
        </ActionButton>
      </div>
    </div>
  );
}
