import type { Answer, Query, QueryKind } from "../../src/core/queries";
import type { FromView, Picture, ToView, ViewState } from "../../src/protocol/messages";
import type { Host } from "./host";

/** `capture` is for a page that has plots to export. */
export function createVsCodeHost(capture?: (host: Host, state: ViewState | null) => Promise<Picture[]>): Host {
  const vscode = acquireVsCodeApi<Record<string, unknown>>();
  const post = (message: FromView) => vscode.postMessage(message);
  const awaitingAnswer = new Map<number, (answer: Answer | null) => void>();
  // A random start, so that an answer meant for the page before a reload matches no query of this one.
  let lastId = Math.floor(Math.random() * 2 ** 40);
  let saved = vscode.getState() ?? {};
  let state: ViewState | null = null;

  function replaceSaved(next: typeof saved) {
    saved = next;
    vscode.setState(saved);
  }

  const host: Host = {
    connect(onState) {
      window.addEventListener("message", ({ data: message }: MessageEvent<ToView>) => {
        switch (message.type) {
          case "state":
            state = message.state;
            // The extension reads `source` to revive the panel. What was saved for another source does not apply.
            if (state && state.source !== saved.source) replaceSaved({ source: state.source });
            onState(state);
            break;
          case "progress":
            if (state) onState({ ...state, progress: message.progress });
            break;
          case "capture":
            void capture?.(host, state)
              .catch(() => [])
              .then((pictures) => post({ type: "pictures", pictures }));
            break;
          case "answer":
            awaitingAnswer.get(message.id)?.(JSON.parse(message.json) as Answer | null);
            awaitingAnswer.delete(message.id);
        }
      });
      post({ type: "ready" });
    },
    send: (command) => post(command.type === "choose" ? { ...command, version: state?.version } : command),
    ask: <Kind extends QueryKind>(query: Query<Kind>) =>
      new Promise<Answer<Kind> | null>((resolve) => {
        awaitingAnswer.set(++lastId, resolve);
        post({ type: "query", id: lastId, query: query as Query });
      }),
    recall: (key) => saved[key],
    save: (key, value) => replaceSaved({ ...saved, [key]: value }),
  };
  return host;
}
