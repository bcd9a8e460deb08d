import type { Application } from '@windlass/model';

const SHORT_TEXT = 256;

const summaries = new WeakMap<Application, Application>();

/** What a row of a table needs: none of the resources, history, parameters or results. */
export function summaryOf(application: Application): Application {
  const summary = summaries.get(application) ?? summarise(application);
  summaries.set(application, summary);
  return summary;
}

function summarise({ metadata, spec, status = {} }: Application): Application {
  const { name, namespace, uid, resourceVersion, labels, creationTimestamp, deletionTimestamp } = metadata;
  const { project, destination, syncPolicy } = spec;
  const { sync, health, conditions, operationState: state } = status;
  const located = ({
    repoURL,
    path,
    chart,
    targetRevision,
  }: NonNullable<typeof spec.source>): NonNullable<typeof spec.source> => ({ repoURL, path, chart, targetRevision });
  return {
    metadata: {
      name,
      namespace,
      uid,
      resourceVersion,
      labels,
      annotations: shortOnes(metadata.annotations),
      creationTimestamp,
      deletionTimestamp,
    },
    spec: {
      project,
      destination,
      syncPolicy,
      source: spec.source && located(spec.source),
      sources: spec.sources?.map(located),
    },
    status: {
      sync: sync && { status: sync.status, revision: sync.revision, revisions: sync.revisions },
      health,
      conditions,
      operationState: state && {
        operation: {},
        phase: state.phase,
        message: state.phase === 'Succeeded' ? undefined : state.message?.slice(0, SHORT_TEXT),
        startedAt: state.startedAt,
        finishedAt: state.finishedAt,
      },
    },
  };
}

/** Those that people filter by. The long ones are records that programs keep, and may be a copy of the whole object. */
function shortOnes(annotations: Record<string, string> | undefined): Record<string, string> | undefined {
  return (
    annotations && Object.fromEntries(Object.entries(annotations).filter(([, value]) => value.length <= SHORT_TEXT))
  );
}
