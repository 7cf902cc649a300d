import { render } from "preact";
import type { Report } from "../../src/core/report/report";
import { DEFAULT_FLAG_RULE } from "../../src/format/flags";
import { counted } from "../../src/format/numbers";
import type { Picture, ViewState } from "../../src/protocol/messages";
import { HostContext, type Host } from "../host/host";
import { useSaved } from "../host/use-saved";
import { tabsOf } from "../tabs/registry";
import { useSubject } from "../views/use-subject";
import { pictureOf } from "./picture";

const ignore = () => {};
const HANDLERS = { onSelectModel: ignore, onRule: ignore, onOpenTab: ignore, onShow: ignore };

function EveryTab({ report, state }: { report: Report; state: ViewState }) {
  const [subject] = useSubject({ report, state });
  const [rule] = useSaved("flagRule", DEFAULT_FLAG_RULE);
  const { name, rows, scope } = subject.model;
  const source = `${state.title}${subject.isStale ? " (an earlier version)" : ""}`;
  const caption = `${source}: ${name}, on ${scope ?? counted(rows, "row")}. ${state.sourceNote ?? ""}`;
  const props = { report, choices: state.choices, subject: { ...subject, caption }, rule, ...HANDLERS };
  return (
    <>
      {tabsOf(report).map(({ id, View }) => (
        <View key={id} {...props} />
      ))}
    </>
  );
}

/** Draws every tab's plots out of sight, with the model, flags and zooms that the user has chosen. */
export async function capturePlots(host: Host, state: ViewState | null): Promise<Picture[]> {
  if (state?.outcome?.kind !== "report") return [];
  const pending: Promise<unknown>[] = [];
  const ask: Host["ask"] = (query) => {
    const answer = host.ask(query);
    pending.push(answer);
    return answer;
  };
  const stage = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "stage", inert: true }),
  );
  try {
    render(
      <HostContext.Provider value={{ ...host, ask }}>
        <EveryTab report={state.outcome.report} state={state} />
      </HostContext.Provider>,
      stage,
    );
    while (pending.length > 0) {
      await Promise.all(pending.splice(0));
      // Lets the views draw their answers.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [...stage.querySelectorAll("figure")].flatMap((figure) => pictureOf(figure) ?? []);
  } finally {
    render(null, stage);
    stage.remove();
  }
}
