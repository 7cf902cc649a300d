import type { Answer, Query, QueryKind } from "../../src/core/report/queries";
import { offerId } from "../../src/format/overview";
import type { FromView, Picture, Revival, ToView, ViewState } from "../../src/protocol/messages";
import type { Host } from "./host";

/** `capture` is for a page that has plots to export. */
export function createVsCodeHost(capture?: (host: Host, state: ViewState | null) => Promise<Picture[]>): Host {
  const vscode = acquireVsCodeApi<Record<string, unknown>>();
  const post = (message: FromView) => vscode.postMessage(message);
  const awaitingAnswer = new Map<number | string, (json: string) => void>();
  const arrivalOf = (id: number | string) => new Promise<string>((resolve) => awaitingAnswer.set(id, resolve));
  const offered = new Map<string, Promise<string>>();
  // A random start, so that an answer meant for the page before a reload matches no query of this one.
  let lastId = Math.floor(Math.random() * 2 ** 40);
  let saved = vscode.getState() ?? {};
  let state: ViewState | null = null;

  function replaceSaved(next: typeof saved) {
    saved = next;
    vscode.setState(saved);
  }

  /** The extension reads these to revive the panel. What was saved for another source does not apply. */
  function saveForRevival({ source, choices, model }: ViewState) {
    replaceSaved({ ...(source === saved.source && saved), ...({ source, choices, model } satisfies Revival) });
  }

  function request(query: Query): Promise<string> {
    post({ type: "query", id: ++lastId, query });
    return arrivalOf(lastId);
  }

  const host: Host = {
    connect(onState) {
      window.addEventListener("message", ({ data: message }: MessageEvent<ToView>) => {
        switch (message.type) {
          case "state":
            state = message.state;
            // An evaluation that has begun may have cut the offers short.
            if (message.offers || state?.progress) offered.clear();
            for (const id of message.offers ?? []) offered.set(id, arrivalOf(id));
            if (state) saveForRevival(state);
            onState(state);
            break;
          case "progress":
            if (state) onState({ ...state, progress: message.progress });
            break;
          case "openTab":
            if (message.id === saved.tabRequest) break;
            replaceSaved({ ...saved, tabRequest: message.id, tab: message.tab, scroll: 0 });
            host.onTabRequest?.(message.tab);
            break;
          case "capture":
            void capture?.(host, state)
              .catch(() => [])
              .then((pictures) => post({ type: "pictures", pictures }));
            break;
          case "answer":
            awaitingAnswer.get(message.id)?.(message.json);
            awaitingAnswer.delete(message.id);
        }
      });
      post({ type: "ready" });
    },
    send: (command) => post(command.type === "choose" ? { ...command, version: state?.version } : command),
    async ask<Kind extends QueryKind>(query: Query<Kind>) {
      const offer = offerId(state?.revision ?? 0, query as Query);
      const json = offered.get(offer) ?? request(query as Query);
      offered.delete(offer);
      return JSON.parse(await json) as Answer<Kind> | null;
    },
    recall: (key) => saved[key],
    save: (key, value) => replaceSaved({ ...saved, [key]: value }),
  };
  return host;
}
