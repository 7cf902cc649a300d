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

/** Works a value out on first use. */
export function once<Value>(workOut: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => (known ??= { value: workOut() }).value;
}

/** Works each object's value out once, and forgets it with the object. */
export function rememberingWeakly<Key extends object, Value>(workOut: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, workOut(key))).get(key) as Value;
}
