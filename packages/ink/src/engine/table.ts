// A persistent hash table in plain JSON. A turn changes a few entries of a game's thousands, and copies only their buckets.

const BUCKETS = 32;

type Bucket<T> = Readonly<Record<string, T>>;

/** The keys of a bucket are in order, so two tables with the same entries are equal. */
export type Table<T> = readonly Bucket<T>[];

export const EMPTY_TABLE: Table<never> = Array.from({ length: BUCKETS }, () => ({}));

function bucketOf(key: string): number {
  let hash = 0;
  for (let at = 0; at < key.length; at++) hash = (hash * 37 + key.charCodeAt(at)) % 65_521;
  return hash % BUCKETS;
}

const byKey = <T>([a]: readonly [string, T], [b]: readonly [string, T]): number => (a < b ? -1 : 1);

const entryIn = <T>(bucket: Bucket<T> | undefined, key: string): T | undefined =>
  bucket && Object.hasOwn(bucket, key) ? bucket[key] : undefined;

export const lookUp = <T>(table: Table<T>, key: string): T | undefined => entryIn(table[bucketOf(key)], key);

/** A table with some entries changed. One that is given as `undefined` is removed. */
export function withEntries<T>(table: Table<T>, entries: Iterable<readonly [string, T | undefined]>): Table<T> {
  const changed = new Map<number, Map<string, T>>();
  for (const [key, value] of entries) {
    const index = bucketOf(key);
    if (!changed.has(index) && lookUp(table, key) === value) continue;
    const bucket = changed.get(index) ?? new Map(Object.entries(table[index] ?? {}));
    changed.set(index, bucket);
    if (value === undefined) bucket.delete(key);
    else bucket.set(key, value);
  }
  return table.map((bucket, index) => {
    const fresh = changed.get(index);
    return fresh ? Object.fromEntries([...fresh].sort(byKey)) : bucket;
  });
}

export const tableOf = <T>(record: Bucket<T>): Table<T> => withEntries<T>(EMPTY_TABLE, Object.entries(record));

/** A table as one object, in the order of its keys. */
export const recordOf = <T>(table: Table<T>): Record<string, T> =>
  Object.fromEntries(table.flatMap((bucket) => Object.entries(bucket)).sort(byKey));
