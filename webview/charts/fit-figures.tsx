import type { FitReport } from "../../src/core/report/fit-report";
import { summarizeSquares } from "../../src/format/fit-text";
import { formatNumber } from "../../src/format/numbers";

// Drawn as rows of the page, not on a canvas, so that hundreds of names stay legible and can be searched.

export function CoefficientPlot({ fit }: { fit: FitReport }) {
  const terms = fit.coefficients
    .slice(1)
    .map(({ name, standardized = 0, standardizedLow = 0, standardizedHigh = 0 }) => ({
      name,
      estimate: standardized,
      low: standardizedLow,
      high: standardizedHigh,
    }))
    .sort((a, b) => Math.abs(b.estimate) - Math.abs(a.estimate));
  const reach = Math.max(...terms.flatMap(({ low, high }) => [-low, high]));
  const place = (value: number) => `${50 + (50 * value) / reach}%`;
  return (
    <figure class="forest" data-plot="coefficients">
      <ul>
        {terms.map(({ name, estimate, low, high }) => {
          const text = `${formatNumber(estimate)} (${formatNumber(low)} to ${formatNumber(high)})`;
          return (
            <li key={name} title={`${name}: ${text}`} class={low <= 0 && high >= 0 ? "unproven" : undefined}>
              <span>{name}</span>
              <span class="track" role="img" aria-label={text}>
                <span class="interval" style={{ left: place(low), right: place(-high) }} />
                <span class="estimate" style={{ left: place(estimate) }} />
              </span>
            </li>
          );
        })}
      </ul>
      <div class="scale muted" aria-hidden="true">
        {[-reach, 0, reach].map((tick) => (
          <span key={tick}>{formatNumber(tick, 3)}</span>
        ))}
      </div>
      <figcaption class="explanation">
        The change in {fit.target} for one standard deviation of each feature, with its 95% interval. A hollow mark's
        interval includes 0.
      </figcaption>
    </figure>
  );
}

export function SquaresBar({ fit }: { fit: FitReport }) {
  return (
    <figure class="squares" data-plot="squares">
      <figcaption>{summarizeSquares(fit)}</figcaption>
      <div class="whole" aria-hidden="true">
        <span style={{ width: `${100 * fit.r2}%` }} />
      </div>
      <div class="parts muted">
        <span>Explained (SSR)</span>
        <span>Residual (SSE)</span>
      </div>
    </figure>
  );
}
