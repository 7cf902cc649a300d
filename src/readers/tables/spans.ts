/** A run of a table's rows: a block of text, a row group or a part file. */
export interface Span {
  firstRow: number;
}

/** `spans` are in order, and cover the table. */
export function spanOf<Kind extends Span>(spans: Kind[], row: number): Kind {
  let [low, high] = [0, spans.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (spans[middle].firstRow <= row) low = middle;
    else high = middle - 1;
  }
  return spans[low];
}

/** Shares `rows` out, in the table's order. They then count from their span's start, and `places` says where each was given. */
export function bySpan<Kind extends Span>(spans: Kind[], rows: number[]) {
  const shares: { span: Kind; rows: number[]; places: number[] }[] = [];
  for (const place of [...rows.keys()].sort((a, b) => rows[a] - rows[b])) {
    const span = spanOf(spans, rows[place]);
    if (shares.at(-1)?.span !== span) shares.push({ span, rows: [], places: [] });
    const share = shares[shares.length - 1];
    share.rows.push(rows[place] - span.firstRow);
    share.places.push(place);
  }
  return shares;
}
