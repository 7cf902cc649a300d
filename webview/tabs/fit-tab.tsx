import { useState } from "preact/hooks";
import type { FitReport } from "../../src/core/report/fit-report";
import {
  coefficientColumns,
  INFLUENCE_COLUMNS,
  STAR_KEY,
  summarizeFit,
  summarizeInfluence,
} from "../../src/format/fit-text";
import { capitalized, counted, placeName, placeNoun } from "../../src/format/numbers";
import type { RowTarget } from "../../src/protocol/messages";
import { CoefficientPlot, SquaresBar } from "../charts/fit-figures";
import { Disclosure } from "../controls/disclosure";
import { useHost } from "../host/host";
import { clickEffect } from "../host/row-links";
import { SummaryTable } from "../tables/summary-table";
import { Section } from "./section";
import type { TabProps } from "./tab";

const FIRST_SHOWN = 10;

export function FitTab({ report: { fit }, subject }: TabProps) {
  if (!fit) return null;
  return (
    <>
      <Section title={`Fit on ${counted(fit.trainRows, "training row")}`}>
        <p data-fit="summary">{summarizeFit(fit)}</p>
        <SquaresBar fit={fit} />
      </Section>
      <div class="fit-columns">
        <Section title="Coefficients" exhibit="coefficients" controls={<span class="muted">{STAR_KEY}</span>}>
          <SummaryTable
            heading="Term"
            rows={fit.coefficients}
            labelOf={({ name }) => name}
            columns={coefficientColumns(fit)}
          />
        </Section>
        <Section title="Standardized coefficients">
          <CoefficientPlot fit={fit} />
        </Section>
      </div>
      <InfluentialRows fit={fit} rowTarget={subject.rowTarget} />
    </>
  );
}

function InfluentialRows({ fit, rowTarget }: { fit: FitReport; rowTarget: RowTarget | undefined }) {
  const host = useHost();
  const [unfolded, setUnfolded] = useState(false);
  const { rows } = fit.influence;
  return (
    <Section title="Influential rows">
      <p class="explanation">{summarizeInfluence(fit)}</p>
      {rows.length > 0 && (
        <SummaryTable
          heading={capitalized(placeNoun(rows[0]))}
          rows={unfolded ? rows : rows.slice(0, FIRST_SHOWN)}
          labelOf={placeName}
          columns={INFLUENCE_COLUMNS}
          onPick={clickEffect(rowTarget, rows[0]) ? (place) => host.send({ type: "reveal", place }) : undefined}
        />
      )}
      {rows.length > FIRST_SHOWN && (
        <div class="actions">
          <Disclosure open={unfolded} onToggle={setUnfolded}>
            {counted(rows.length - FIRST_SHOWN, "more row")}
          </Disclosure>
        </div>
      )}
    </Section>
  );
}
