import { Injectable } from '@nestjs/common';
import { Bus, resolveRevisions } from '@windlass/bus';
import {
  type Application,
  type ApplicationSource,
  type Operation,
  revisionsOf,
  sourcesOf,
  type Version,
} from '@windlass/model';
import { Installation } from '@windlass/settings';
import type { Access } from '../../access/access.ts';
import { ServerParams } from '../../installation/server-params.ts';
import { Refusal } from '../../methods/refusal.ts';
import { ApplicationEvents } from '../application-events.ts';
import { ApplicationFinder } from '../application-finder.ts';
import { chosenRevisions } from '../chosen-revisions.ts';
import { PinnedRollbacks } from '../delivery/pinned-rollbacks.ts';
import { Restraints } from '../delivery/restraints.ts';
import { OperationRecorder } from './operation-recorder.ts';
import type { RollbackRequest, SyncRequest } from './operations.methods.ts';
import { rollbackOperation } from './requested-rollback.ts';
import { syncOperation, syncRefusal } from './requested-sync.ts';

/** Starts the syncs that people ask for. */
@Injectable()
export class Operations {
  constructor(
    private readonly installation: Installation,
    private readonly params: ServerParams,
    private readonly bus: Bus,
    private readonly recorder: OperationRecorder,
    private readonly events: ApplicationEvents,
    private readonly restraints: Restraints,
    private readonly pinned: PinnedRollbacks,
    private readonly finder: ApplicationFinder,
  ) {}

  async sync(
    application: Application,
    request: SyncRequest,
    access: Access,
    signal: AbortSignal,
  ): Promise<Application> {
    const projectName = application.spec.project || 'default';
    const project = this.installation.project(projectName);
    if (!project) throw new Refusal('FailedPrecondition', `cannot sync: project "${projectName}" does not exist`);
    const { replaceAllowed } = this.params;
    const refusal = syncRefusal({ application, project, request, replaceAllowed, now: new Date() });
    if (refusal) throw refusal;
    await this.restraints.assertMaySync(application, request);

    const sources = sourcesOf(application.spec);
    const chosen = chosenRevisions(sources, request);
    if (chosen.some(Boolean) && this.installation.settings.revisionSyncNeedsOverride)
      access.require('applications', 'override', this.finder.policyObjectOf(projectName, application.metadata));
    const revisions = await this.#resolve(
      sources.map((source, index) => ({ ...source, targetRevision: chosen[index] || source.targetRevision })),
      projectName,
      signal,
    );
    const operation = syncOperation(application, request, revisions, access.username);
    return this.#start(application, operation, access, `initiated ${describeSync(operation)}`);
  }

  async rollback(
    application: Application,
    request: RollbackRequest,
    access: Access,
    signal: AbortSignal,
  ): Promise<Application> {
    await this.restraints.assertMaySync(application, request);
    if (request.pin && !request.dryRun) return this.#pin(application, request, access, signal);
    const operation = rollbackOperation(application, request, access.username);
    return this.#start(application, operation, access, `initiated rollback to ${request.id}`);
  }

  async #pin(
    application: Application,
    request: RollbackRequest,
    access: Access,
    signal: AbortSignal,
  ): Promise<Application> {
    const sources = sourcesOf(application.spec);
    const project = application.spec.project || 'default';
    const newest = async (): Promise<Version> => ({
      sources,
      revisions: await this.#resolve(sources, project, signal),
    });
    const started = await this.pinned.start({ application, request, username: access.username, newest, signal });
    this.events.record(started, access, 'OperationStarted', `initiated rollback to ${request.id}, and pinned it`);
    return started;
  }

  async #start(application: Application, operation: Operation, access: Access, deed: string): Promise<Application> {
    const started = await this.recorder.record(application, operation);
    this.events.record(started, access, 'OperationStarted', deed);
    return started;
  }

  /** One lookup for each repository, so that sources that share a branch get the same commit. */
  async #resolve(sources: ApplicationSource[], project: string, signal: AbortSignal): Promise<string[]> {
    const revisions = new Map<ApplicationSource, string>();
    const firstOfEach = sources.filter(
      (source) => source === sources.find(({ repoURL }) => repoURL === source.repoURL),
    );
    const lookups = firstOfEach.map(async (first) => {
      const group = sources.filter(({ repoURL }) => repoURL === first.repoURL);
      const queries = group.map(({ targetRevision = '', chart, tagPrefix }) => ({
        revision: targetRevision,
        chart,
        tagPrefix,
      }));
      const input = {
        repository: this.installation.repositoryFor(first, project),
        trust: this.installation.trust(),
        queries,
      };
      const { answers } = await this.bus.request(resolveRevisions, input, { signal });
      group.forEach((source, index) => {
        const answer = answers[index] ?? { error: 'its revision was not looked up' };
        if ('error' in answer) throw new Refusal('FailedPrecondition', `cannot sync: ${answer.error}`);
        revisions.set(source, answer.revision);
      });
    });
    await Promise.all(lookups);
    return sources.map((source) => revisions.get(source) ?? '');
  }
}

function describeSync({ sync }: Operation): string {
  const kind = sync?.resources ? 'partial sync' : 'sync';
  return sync?.manifests ? `${kind} of local manifests` : `${kind} to ${revisionsOf(sync).join(', ')}`;
}
