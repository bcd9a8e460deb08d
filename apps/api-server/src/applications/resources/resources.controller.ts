import { Controller } from '@nestjs/common';
import {
  awaitResourceTree,
  diffOnServer,
  readManagedResources,
  readManifests,
  readResourceTree,
  readUploadedManifests,
} from '@windlass/bus';
import { sourcesOf, type ResourceStatus } from '@windlass/model';
import type { Call, Reply } from '../../methods/method.ts';
import { Refusal } from '../../methods/refusal.ts';
import { Serves } from '../../methods/serves.ts';
import { ApplicationFinder, refTo } from '../application-finder.ts';
import { chosenRevisions } from '../chosen-revisions.ts';
import { Owners } from '../owners.ts';
import {
  GetManifests,
  GetManifestsWithFiles,
  ManagedResources,
  ResourceTree,
  ServerSideDiff,
  WatchResourceTree,
} from './resources.methods.ts';

const IDENTITY = ['group', 'kind', 'namespace', 'name'] as const;

/** What only an application's owner knows, since it alone has rights on the cluster. */
@Controller()
export class ResourcesController {
  constructor(
    private readonly owners: Owners,
    private readonly finder: ApplicationFinder,
  ) {}

  @Serves(GetManifests)
  manifests({ granted, input, signal }: Call<typeof GetManifests>): Promise<Reply<typeof GetManifests>> {
    const chosen = chosenRevisions(sourcesOf(granted.spec), input);
    const revisions = chosen.some(Boolean) ? chosen : undefined;
    return this.owners.ask(granted, readManifests, { app: refTo(granted), revisions, uncached: input.noCache }, signal);
  }

  @Serves(GetManifestsWithFiles)
  uploaded({
    granted,
    input,
    signal,
  }: Call<typeof GetManifestsWithFiles>): Promise<Reply<typeof GetManifestsWithFiles>> {
    return this.owners.ask(granted, readUploadedManifests, { app: refTo(granted), archive: input.archive }, signal);
  }

  @Serves(ResourceTree)
  async tree({ granted, signal }: Call<typeof ResourceTree>): Promise<Reply<typeof ResourceTree>> {
    return (await this.owners.ask(granted, readResourceTree, { app: refTo(granted) }, signal)).tree;
  }

  @Serves(WatchResourceTree)
  async *watchTree(call: Call<typeof WatchResourceTree>): AsyncIterable<Reply<typeof WatchResourceTree>> {
    const { granted, input, access, signal } = call;
    for (let known: string | undefined; !signal.aborted;) {
      const { tree, digest } = await this.owners
        .ask(granted, awaitResourceTree, { app: refTo(granted), known }, signal)
        .finally(() => signal.throwIfAborted());
      this.finder.assertStillAllowed(granted, access);
      if (tree && (known || input.sendInitial)) yield tree;
      known = digest;
    }
  }

  @Serves(ManagedResources)
  async managed({ granted, input, signal }: Call<typeof ManagedResources>): Promise<Reply<typeof ManagedResources>> {
    const { items } = await this.owners.ask(granted, readManagedResources, { app: refTo(granted) }, signal);
    return {
      items: items.filter((item) => !item.hook && IDENTITY.every((key) => !input[key] || input[key] === item[key])),
    };
  }

  /** The live side is read from the cluster. What the caller says of it only has to be the application's. */
  @Serves(ServerSideDiff)
  async diff({ granted, input, signal }: Call<typeof ServerSideDiff>): Promise<Reply<typeof ServerSideDiff>> {
    const { liveResources = [], targetManifests = [] } = input;
    const isManaged = (live: Pick<ResourceStatus, (typeof IDENTITY)[number]>): boolean =>
      (granted.status?.resources ?? []).some((listed) =>
        IDENTITY.every((key) => (listed[key] ?? '') === (live[key] ?? '')),
      );
    const foreign = liveResources.find((live) => live.liveState && live.liveState !== 'null' && !isManaged(live));
    if (foreign)
      throw new Refusal(
        'PermissionDenied',
        `${foreign.kind ?? ''} ${foreign.name ?? ''} is not managed by the application`,
      );
    const manifests = targetManifests.filter((text) => text && text !== 'null');
    const { items } = await this.owners.ask(granted, diffOnServer, { app: refTo(granted), manifests }, signal);
    return { items, modified: items.some(({ modified }) => modified) };
  }
}
