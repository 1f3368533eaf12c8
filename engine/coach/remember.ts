/** Wraps a function so that it keeps its latest results, by the JSON of its arguments. */
export function remembering<Args extends unknown[], Result>(
  most: number,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const latest = new Map<string, Result>();
  return (...args) => {
    const key = JSON.stringify(args);
    const result = latest.get(key) ?? work(...args);
    latest.set(key, result);
    if (latest.size > most) latest.delete(latest.keys().next().value as string);
    return result;
  };
}
