/** A CSV from rows with the same fields. */
export const table = (rows) => `${[Object.keys(rows[0]), ...rows.map(Object.values)].join("\n")}\n`;
