import type { ApplicationSource, ChartDetails, OCIMetadata, RevisionMetadata } from '@windlass/model';
import type { ReactNode } from 'react';
import { path } from '../../api/index.ts';
import { ExternalLink, RelativeTime } from '../../ui/index.ts';
import { useApplicationApi } from '../context.ts';
import { commitPage } from '../source/repository-pages.ts';
import { shortRevision } from '../../wording.ts';

interface RevisionProps {
  source: ApplicationSource;
  revision: string;
  sourceIndex?: number;
  /** The id of the history entry that it belongs to. */
  versionId?: number;
}

/** Two lines on a commit, a chart version or an artifact: what it is, and whose. */
export function RevisionSummary({ source, revision, sourceIndex, versionId }: RevisionProps): ReactNode {
  const about = source.chart ? 'chartdetails' : source.repoURL.startsWith('oci://') ? 'ocimetadata' : 'metadata';
  const { data = {}, error } = useApplicationApi<RevisionMetadata & ChartDetails & OCIMetadata>(
    path`/revisions/${revision}/${about}`,
    { query: { sourceIndex, versionId }, freshMs: Infinity },
  );
  const [text, time] = [data.message ?? data.description, data.date ?? data.createdAt];
  const author = (data.author ?? data.authors ?? data.maintainers?.join(', '))?.replace(/ <[^<>]*@[^<>]*>/g, '');
  const notes = [author, ...(data.tags ?? []), data.signatureInfo].filter(Boolean).join(' · ');
  return (
    <>
      <div title={text}>
        <ExternalLink className="mono" href={commitPage(source.repoURL, revision)}>
          {shortRevision(revision)}
        </ExternalLink>{' '}
        {text?.split('\n')[0]}
      </div>
      <div title={error?.message}>
        {time && <RelativeTime time={time} />}
        {notes && ` by ${notes}`}
        {error && 'Its details could not be read'}
      </div>
    </>
  );
}
