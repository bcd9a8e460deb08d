import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { readResourceTree } from '@windlass/bus';
import { isNewerVersion } from '@windlass/kube';
import { ANNOTATIONS, type Application } from '@windlass/model';
import { Log } from '@windlass/service';
import { Refusal } from '../../methods/refusal.ts';
import { refTo } from '../application-finder.ts';
import { Owners } from '../owners.ts';
import { changesOf } from './changes.ts';
import { withResourceHealth } from './resource-health.ts';

const REFRESH_DEADLINE_MS = 300_000;

/** The stored status is worth more to a reader than a long wait for a better one. */
const TREE_DEADLINE_MS = 5000;

/** Makes an application that somebody looks at as current as it can be. */
@Injectable()
export class Freshness {
  constructor(
    private readonly store: ApplicationStore,
    private readonly owners: Owners,
    private readonly log: Log,
  ) {}

  /** Asks the controller to look at the repository again, and resolves to the application once it has. */
  async refreshed(application: Application, type: 'normal' | 'hard', signal: AbortSignal): Promise<Application> {
    const { name, uid } = application.metadata;
    // With a stale copy that still has an earlier request, there would seem to be nothing to write.
    await this.store.read(refTo(application));
    const marked = await this.store.update(refTo(application), (current) => withRefreshRequest(current, type));
    const gone = new Refusal('NotFound', `application "${name}" was deleted`);
    if (!marked || this.store.get(refTo(application))?.metadata.uid !== uid) throw gone;

    return withDeadline(REFRESH_DEADLINE_MS, signal, async (limited) => {
      const matches = ({ metadata }: Application): boolean => metadata.uid === uid;
      const since = marked.metadata.resourceVersion;
      for await (const change of changesOf(this.store, { matches, replay: true, since, signal: limited })) {
        if (change.type === 'DELETED') throw gone;
        if (change.application.metadata.annotations?.[ANNOTATIONS.refresh] === undefined) return change.application;
      }
      throw new Refusal('DeadlineExceeded', `no controller refreshed "${name}" within ${REFRESH_DEADLINE_MS / 1000} s`);
    });
  }

  /** With the status that its owner has now, and the health of each resource. Without an answer, as it is stored. */
  async completed(application: Application, signal: AbortSignal): Promise<Application> {
    if (!application.status?.sync?.status) return application;
    const app = refTo(application);
    try {
      const { tree, resourceVersion } = await withDeadline(TREE_DEADLINE_MS, signal, (limited) =>
        this.owners.ask(application, readResourceTree, { app }, limited),
      );
      const known = this.store.get(app);
      const current = isNewerVersion(resourceVersion, known?.metadata.resourceVersion)
        ? await this.store.read(app)
        : known;
      // The caller's right was checked for this very application, in this project.
      const isSame =
        current?.metadata.uid === application.metadata.uid && current?.spec.project === application.spec.project;
      return withResourceHealth(current && isSame ? current : application, tree);
    } catch (error) {
      this.log.debug({ error, ...app }, "serving an application without its resources' health");
      return this.owners.ownerOf(application) ? application : withStaleWarning(application);
    }
  }
}

/** Only in the reply: there is nobody to store it, and nobody would take it away. */
function withStaleWarning(application: Application): Application {
  const message = 'no app-controller owns this application just now, so its status is stale';
  const conditions = [...(application.status?.conditions ?? []), { type: 'StaleStatusWarning', message } as const];
  return { ...application, status: { ...application.status, conditions } };
}

function withRefreshRequest(application: Application, type: string): Application | undefined {
  const { metadata } = application;
  if (metadata.annotations?.[ANNOTATIONS.refresh] === 'hard') return undefined;
  return {
    ...application,
    metadata: { ...metadata, annotations: { ...metadata.annotations, [ANNOTATIONS.refresh]: type } },
  };
}

// Node 20 may collect an `AbortSignal.timeout` that only an `AbortSignal.any` refers to, and then it never fires.
async function withDeadline<T>(ms: number, signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), ms);
  try {
    return await work(AbortSignal.any([signal, deadline.signal]));
  } finally {
    clearTimeout(timer);
  }
}
