import { IN_CLUSTER, isAutomated, revisionsOf, sourcesOf, type Application } from '@windlass/model';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { path } from '../../api/index.ts';
import { RelativeTime, Status } from '../../ui/index.ts';
import { useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { RevisionSummary } from '../history/revision-summary.tsx';
import { SHOW, showDetails } from '../params.ts';
import { type Params } from '../../state/url-params.ts';
import { RepositoryLink } from '../source/repository-link.tsx';
import { counted, initiatorOf } from '../../wording.ts';
import { describeWindows } from './windows-dialog.tsx';

/** What is deployed, where, and how. */
export function Overview(): ReactNode {
  const { app, windows } = useApplication();
  const { spec, status } = app;
  const [source, ...others] = sourcesOf(spec);
  const [revision] = revisionsOf(status?.sync);
  const { name, server, namespace } = spec.destination;
  const project = spec.project || 'default';
  return (
    <dl className="app-overview">
      <Fact label="Source">
        <div>{source && <RepositoryLink url={source.repoURL} />}</div>
        <div>
          {source?.chart || source?.path || '.'} at {source?.targetRevision || 'HEAD'}{' '}
          {others.length > 0 && (
            <Opens params={showDetails(app, 'summary')}>+ {counted(others.length, 'source')}</Opens>
          )}
        </div>
      </Fact>
      <Fact label="Revision">
        {source && revision ? <RevisionSummary source={source} revision={revision} /> : <div>Not known yet</div>}
      </Fact>
      <Fact label="Destination">
        <div>{[name || (server === IN_CLUSTER ? 'in-cluster' : server), namespace].filter(Boolean).join(' / ')}</div>
        <div>
          Project <Link to={path`/settings/projects/${project}`}>{project}</Link>
        </div>
      </Fact>
      <Fact label="Last sync">
        <LastSync app={app} />
      </Fact>
      <Fact label="Sync policy">
        <div>{describePolicy(app)}</div>
        {windows?.assignedWindows?.length ? <Opens params={SHOW.windows}>{describeWindows(windows)}</Opens> : null}
      </Fact>
    </dl>
  );
}

export function describePolicy({ spec }: Application): string {
  const { prune, selfHeal, allowEmpty } = spec.syncPolicy?.automated ?? {};
  const parts = ['Automated', prune && 'prune', selfHeal && 'self-heal', allowEmpty && 'allow empty'];
  return isAutomated(spec) ? parts.filter(Boolean).join(', ') : 'Manual';
}

function LastSync({ app }: { app: Application }): ReactNode {
  const state = app.status?.operationState;
  if (!state) return <div>Never</div>;
  return (
    <>
      <Opens params={SHOW.operation}>
        <Status value={state.phase}>
          {state.phase}
          {state.operation.sync?.dryRun && ' (dry run)'}
        </Status>
      </Opens>
      <div>
        <RelativeTime time={state.finishedAt ?? state.startedAt} /> by {initiatorOf(state.operation.initiatedBy)}
      </div>
    </>
  );
}

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="app-lines">{children}</dd>
    </div>
  );
}

function Opens({ params, children }: { params: Params; children: ReactNode }): ReactNode {
  const [, show] = useUrlParams();
  return (
    <button type="button" className="app-link" onClick={() => show(params)}>
      {children}
    </button>
  );
}
