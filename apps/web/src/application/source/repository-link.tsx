import type { ReactNode } from 'react';
import { ExternalLink } from '../../ui/index.ts';
import { repositoryName, repositoryPage } from './repository-pages.ts';

export function RepositoryLink({ url }: { url: string }): ReactNode {
  return <ExternalLink href={repositoryPage(url)}>{repositoryName(url)}</ExternalLink>;
}
