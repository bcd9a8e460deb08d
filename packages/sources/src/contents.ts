// What a repository holds, for people who are choosing a source.
import { Mirror } from './git/mirror.ts';
import { listCharts } from './helm/helm-origin.ts';
import { pingRegistry } from './oci/ping.ts';
import type { Remote } from './remote/remote.ts';

export async function refNamesOf(remote: Remote): Promise<{ branches: string[]; tags: string[] }> {
  const names = [...(await Mirror.of(remote).refs(remote)).keys()].sort();
  const below = (prefix: string): string[] =>
    names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return { branches: below('refs/heads/'), tags: below('refs/tags/') };
}

export function isRegistry({ url, repository: { type, enableOCI } }: Remote): boolean {
  return type === 'oci' || url.startsWith('oci://') || (type === 'helm' && (!!enableOCI || !url.includes('://')));
}

/** Throws unless the host accepts the credentials, and answers as a repository of that type would. */
export async function checkAccess(remote: Remote): Promise<void> {
  if (isRegistry(remote)) await remote.measure('test-repo', '', () => pingRegistry(remote));
  else if (remote.repository.type === 'helm') await listCharts(remote);
  else await refNamesOf(remote);
}
