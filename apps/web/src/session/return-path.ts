const HOME = '/applications';

/** The page of this UI that a `return_url` names, below the base. Anything else leads home. */
export function returnPath(wanted: string | null, baseUrl: string): string {
  // A path is taken from the base. A whole URL is what Argo CD's links carry.
  const reference = wanted?.replace(/^\/(?![/\\])/, './') ?? '';
  if (!URL.canParse(reference, baseUrl)) return HOME;
  const { href } = new URL(reference, baseUrl);
  const page = href.slice(baseUrl.length);
  return href.startsWith(baseUrl) && /^(?!login\b)\w/.test(page) ? `/${page}` : HOME;
}
