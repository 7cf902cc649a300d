/** At most `most` of the items, evenly spaced. Given room for two, they include the first and the last. */
export function spread<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  const gap = (items.length - 1) / Math.max(1, most - 1);
  return Array.from({ length: most }, (_, at) => items[Math.round(at * gap)]);
}
