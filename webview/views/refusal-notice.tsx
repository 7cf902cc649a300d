import type { Choices } from "../../src/core/choices";
import type { Refusal } from "../../src/core/outcome";
import type { ViewState } from "../../src/protocol/messages";
import { ActionButton } from "../controls/action-button";
import { ForgetChoices } from "../controls/forget-choices";
import { useHost } from "../host/host";
import { ColumnForm } from "./column-form";
import { DecimalForm } from "./decimal-form";
import { CellForm, CutRemedies } from "./notebook-remedies";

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
      {question?.kind === "decimal" && <DecimalForm question={question} onAnswer={answer} />}
      {question?.kind === "cell" && <CellForm question={question} onAnswer={answer} />}
      {question?.kind === "cut" && <CutRemedies question={question} choices={state.choices} />}
      {!question && (
        <div class="actions">
          <ActionButton action="retry">Try again</ActionButton>
          <ForgetChoices choices={state.choices} />
        </div>
      )}
    </div>
  );
}
