export type Query = Record<string, string | number | boolean | readonly (string | number)[] | undefined>;

/** Where the browser sees the root: empty, or a prefix such as `/windlass`. */
export const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

/** A template tag that keeps each value to one segment of the path. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

/** A list repeats its parameter, and an undefined value leaves it out. */
export function apiUrl(route: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    [value ?? []].flat().map((each) => [key, String(each)]),
  );
  return BASE_PATH + route + (pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : '');
}
