import type { Choices } from "../../src/core/choices/choices";
import type { Refusal } from "../../src/core/report/outcome";
import type { ViewState } from "../../src/protocol/messages";
import { ActionButton } from "../controls/action-button";
import { ActiveFilter } from "../controls/active-filter";
import { ForgetChoices } from "../controls/forget-choices";
import { useHost } from "../host/host";
import { ColumnForm } from "./column-form";
import { DecimalForm } from "./decimal-form";
import { FitForm } from "./fit-form";
import { KeyForm } from "./key-form";
import { PutBack } from "./left-out";
import { CutRemedies, ReadingForm } from "./notebook-remedies";

export function RefusalNotice({ refusal: { message, question }, state }: { refusal: Refusal; state: ViewState }) {
  const host = useHost();
  const answer = (choices: Choices) => host.send({ type: "choose", choices: { ...state.choices, ...choices } });
  return (
    <div class="notice">
      <h1>{state.title}</h1>
      <p role="alert" class={question ? "message" : "message error"}>
        {message}
      </p>
      {question?.kind === "columns" && <ColumnForm question={question} onAnswer={answer} />}
      {question?.kind === "fit" && <FitForm question={question} choices={state.choices} onAnswer={answer} />}
      {question?.kind === "decimal" && <DecimalForm question={question} onAnswer={answer} />}
      {(question?.kind === "cell" || question?.kind === "slice" || question?.kind === "pairing") && (
        <ReadingForm question={question} onAnswer={answer} />
      )}
      {question?.kind === "cut" && <CutRemedies question={question} choices={state.choices} />}
      {question?.kind === "key" && <KeyForm question={question} onAnswer={answer} />}
      {state.canTakeTruth && (question?.kind === "truth" || question?.kind === "columns") && (
        <div class="actions">
          <span class="muted">Actual values in another file?</span>
          <ActionButton action="pickTruth" secondary={question.kind === "columns" && question.candidates.length > 2}>
            Evaluate Against Truth File…
          </ActionButton>
        </div>
      )}
      <ActiveFilter choices={state.choices} />
      <PutBack choices={state.choices} />
      {(!question || question.kind === "truth") && (
        <div class="actions">
          <ActionButton action="retry" secondary={question && state.canTakeTruth}>
            Try again
          </ActionButton>
          <ForgetChoices choices={state.choices} />
        </div>
      )}
    </div>
  );
}
