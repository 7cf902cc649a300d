import type { Flags } from "../../src/core/report/queries";
import { DEFAULT_FLAG_RULE } from "../../src/format/flags";
import { formatCount, formatNumber, OUTLIER_Z, UNUSUAL_Z } from "../../src/format/numbers";
import { RECORDED_FLAGS } from "../../src/format/recording";
import { describeZScale } from "../../src/format/series-text";
import { NumberField } from "../controls/number-field";
import { Button, Checkbox } from "../controls/toolkit";
import { Unanswered } from "../controls/unanswered";
import { useHost } from "../host/host";
import { useAnswer, type Reply } from "../host/use-answer";
import { useSaved } from "../host/use-saved";
import { OutlierTable } from "../tables/outlier-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

/** How many rows each "Show more" leads to. The engine lists no more than the last. */
const LIMITS = [20, 100, 300, 1000];

export function OutliersTab({ report, subject, rule, onRule }: TabProps) {
  const [limit, setLimit] = useSaved("outlierLimit", LIMITS[0]);
  const reply = useAnswer(subject, { kind: "flags", model: subject.index, ...rule, limit });
  const { recording } = useHost();
  const nextLimit = LIMITS.find((larger) => larger > limit && (!recording || larger <= RECORDED_FLAGS));
  const shown = reply?.answer.rows.length ?? 0;
  const flagged = reply?.answer.beyond.count ?? 0;

  const controls = (
    <>
      <NumberField
        label="Threshold"
        value={rule.threshold}
        placeholder={String(DEFAULT_FLAG_RULE.threshold)}
        hint="Enter a size of z, 0 or more."
        onChange={(threshold = DEFAULT_FLAG_RULE.threshold) => onRule({ ...rule, threshold })}
      />
      <span title="Measures z by the median and the MAD, so that one huge error cannot hide the others.">
        <Checkbox label="Robust z" checked={rule.robust} onChange={(robust) => onRule({ ...rule, robust })} />
      </span>
    </>
  );
  return (
    <Section
      title={report.models.length > 1 ? `Outliers of ${subject.model.name}` : "Outliers"}
      controls={recording ? rule.robust && <span class="muted">by robust z</span> : controls}
    >
      {reply === null && <Unanswered />}
      {reply && <Counts reply={reply} />}
      {reply && shown > 0 && <OutlierTable reply={reply} rowTarget={subject.rowTarget} />}
      {shown < flagged && (
        <div class="actions">
          {nextLimit && (
            <Button secondary onClick={() => setLimit(nextLimit)}>
              Show more
            </Button>
          )}
          <span class="muted">
            The worst {formatCount(shown)} of {formatCount(flagged)}
          </span>
        </div>
      )}
    </Section>
  );
}

function Counts({ reply: { answer, query, model } }: { reply: Reply<"flags"> }) {
  const { count, unusual, expected, beyond, note } = answer;
  const scale = describeZScale(model);
  const ownThreshold = query.threshold !== UNUSUAL_Z && query.threshold !== OUTLIER_Z;
  return (
    <div role="status">
      <ul class="flag-counts">
        <Count mark="outlier" label={`Outliers, |z| > ${OUTLIER_Z}`} count={count} expected={expected.count} />
        <Count
          mark="unusual"
          label={`Unusual, ${UNUSUAL_Z} < |z| ≤ ${OUTLIER_Z}`}
          count={unusual}
          expected={expected.unusual}
        />
        {ownThreshold && <Count label={`All with |z| > ${query.threshold}`} {...beyond} />}
      </ul>
      {scale && <p class="explanation">{scale}</p>}
      {note && <p>{note}</p>}
      {!note && beyond.count === 0 && <p class="muted">No row has |z| above {query.threshold}.</p>}
    </div>
  );
}

function Count({ mark, label, count, expected }: Flags["beyond"] & { mark?: string; label: string }) {
  return (
    <li>
      {mark && <span class={`mark ${mark}`} />}
      {label}: <strong>{formatCount(count)}</strong>
      <div class="muted">
        normal errors would give {expected < 10 ? formatNumber(expected, 2) : formatCount(expected)}
      </div>
    </li>
  );
}
