/** Works each key's value out once. Past `limit` keys it starts afresh, which bounds its memory. */
export function remembering<Key, Value>(workOut: (key: Key) => Value, limit = 200_000): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      if (known.size > limit) known.clear();
      known.set(key, (value = workOut(key)));
    }
    return value;
  };
}
