import { render, type ComponentType } from "preact";
import type { ViewState } from "../src/protocol/messages";
import { HostContext, type Host } from "./host/host";
import { Evaluation, type ReportProps } from "./views/evaluation";
import { Welcome } from "./views/welcome";

/** Fills the page with the host's states, showing their reports as `ReportView`. */
export function mount(name: string, host: Host, ReportView: ComponentType<ReportProps>): void {
  const root = document.getElementById("root") ?? document.body;
  host.connect((state: ViewState | null) =>
    render(
      <HostContext.Provider value={host}>
        <main data-view={name}>
          {state ? <Evaluation key={state.source} state={state} ReportView={ReportView} /> : <Welcome />}
        </main>
      </HostContext.Provider>,
      root,
    ),
  );
}
