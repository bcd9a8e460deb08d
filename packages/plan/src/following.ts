import { repositoryIdentity, type ApplicationSource, type Merge } from '@windlass/model';

type Located = Pick<ApplicationSource, 'repoURL' | 'targetRevision' | 'chart'>;

export function isSameRepository({ repoURL, chart }: Located, url: string): boolean {
  return !chart && !repoURL.startsWith('oci://') && repositoryIdentity(repoURL) === repositoryIdentity(url);
}

/** Whether a source reads the branch that the merge goes into. A tag or a commit stays where it is. */
export function follows(source: Located, merge: Merge): boolean {
  return merge.targets.includes(source.targetRevision ?? '') && isSameRepository(source, merge.repoURL);
}
