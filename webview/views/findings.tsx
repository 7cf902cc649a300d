import { useState } from "preact/hooks";
import type { Exhibit, Finding, ModelReport, Report } from "../../src/core/report/report";
import { findingTitle, isFault } from "../../src/format/findings";
import { capitalized, counted, listed } from "../../src/format/numbers";
import { Disclosure } from "../controls/disclosure";
import { EXHIBITS } from "../tabs/exhibits";

/** More would push the plots off the first screen. */
const FIRST_SHOWN = 3;

interface Props {
  report: Report;
  model: ModelReport;
  onShow: (exhibit: Exhibit) => void;
}

export function Findings({ report, model, onShow }: Props) {
  const [unfolded, setUnfolded] = useState(false);
  const { findings = [] } = model;
  const folded = findings.slice(FIRST_SHOWN);
  const foldsAnything = folded.length > 0 || findings.some(isFault);
  return (
    <section class="diagnosis" aria-label="Findings">
      <Verdict report={report} model={model} />
      <ul class="findings">
        {findings.slice(0, unfolded ? undefined : FIRST_SHOWN).map((finding) => (
          <FindingItem key={finding.id} finding={finding} onShow={onShow} />
        ))}
      </ul>
      {foldsAnything && (
        <Disclosure open={unfolded} onToggle={setUnfolded}>
          {describeFolded(folded)}
        </Disclosure>
      )}
      {(unfolded || !foldsAnything) && <Checks model={model} />}
    </section>
  );
}

function describeFolded(folded: Finding[]): string {
  const faults = folded.filter(isFault).length;
  const counts = [
    ...(faults > 0 ? [counted(faults, "more finding")] : []),
    ...(folded.length > faults ? [counted(folded.length - faults, "note")] : []),
  ];
  return counts.length > 0 ? `${counts.join(", ")}, and what was checked` : "What was checked";
}

/** For the sidebar: titles, which unfold. */
export function BriefFindings({ report, model }: Omit<Props, "onShow">) {
  return (
    <section class="diagnosis" aria-label="Findings">
      <Verdict report={report} model={model} />
      {model.findings?.map((finding) => (
        <details key={finding.id} data-finding={finding.id} data-kind={finding.kind}>
          <summary>{findingTitle(finding)}</summary>
          <p>{finding.text}</p>
          <p class="muted">{finding.advice}</p>
        </details>
      ))}
    </section>
  );
}

/** With several models, the verdict on the whole comes before the one on the selected model. */
function Verdict({ report, model }: Omit<Props, "onShow">) {
  if (report.models.length === 1) return <p class="verdict">{report.verdict}</p>;
  return (
    <>
      <p class="verdict">{report.verdict}</p>
      <p>
        <strong>{model.name}:</strong> {model.verdict}
      </p>
    </>
  );
}

function FindingItem({ finding, onShow }: { finding: Finding } & Pick<Props, "onShow">) {
  const { id, kind, text, advice, plot } = finding;
  const [advised, setAdvised] = useState(false);
  return (
    <li data-finding={id} data-kind={kind}>
      <strong>{findingTitle(finding)}.</strong> {text}{" "}
      <span class="finding-links">
        <button class="link" onClick={() => onShow(plot)}>
          {EXHIBITS[plot].link}
        </button>
        <Disclosure open={advised} onToggle={setAdvised}>
          What to try
        </Disclosure>
      </span>
      {advised && <p class="advice">{advice}</p>}
    </li>
  );
}

function Checks({ model: { checked = [], unchecked = [] } }: { model: ModelReport }) {
  return (
    <div class="checks muted">
      {checked.length > 0 && <p>Checked: {listed(checked, Infinity)}.</p>}
      {unchecked.length > 0 && (
        <details>
          <summary>Not checked ({unchecked.length})</summary>
          <ul>
            {unchecked.map((reason) => (
              <li key={reason}>{capitalized(reason)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
