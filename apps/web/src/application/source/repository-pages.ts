import { webUrl } from '../../ui/web-url.ts';

/** Where the public hosts show a commit, below the repository's page. */
const COMMIT_PAGES = new Map([
  ['github.com', 'commit'],
  ['gitlab.com', '-/commit'],
  ['bitbucket.org', 'commits'],
]);

/** `host/owner/name`: the URL without its scheme, user or ending. */
export function repositoryName(url: string): string {
  return url
    .replace(/^[\w.-]+@([^:/]+):/, '$1/')
    .replace(/^[a-z+]+:\/\/([^/]*@)?/i, '')
    .replace(/(\.git)?\/?$/, '');
}

/** An SSH address has a page only on a host that is known to serve one. */
export function repositoryPage(url: string): string | undefined {
  const name = repositoryName(url);
  if (COMMIT_PAGES.has(hostOf(name))) return `https://${name}`;
  return webUrl(url) && `${new URL(url).protocol}//${name}`;
}

export function commitPage(url: string, revision: string): string | undefined {
  const name = repositoryName(url);
  const below = COMMIT_PAGES.get(hostOf(name));
  return below && /^[\da-f]{40,64}$/.test(revision) ? `https://${name}/${below}/${revision}` : undefined;
}

function hostOf(name: string): string {
  return name.split('/')[0] ?? '';
}
