import { Controller } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import {
  checkRenders,
  Handles,
  readManagedResources,
  readManifests,
  readResourceTree,
  readUploadedManifests,
  requestOperation,
  type InputOf,
  type OutputOf,
} from '@windlass/bus';
import { currentSpan } from '@windlass/tracing';
import { ReconcileTraces } from '../metrics/reconcile-traces.ts';
import { appKeyOf } from '../queue/app-key.ts';
import { Inspector } from './inspector.ts';

/** What api-server asks of an application's owner. The caller has been authorised by then. */
@Controller()
export class ApplicationRequests {
  constructor(
    private readonly apps: ApplicationStore,
    private readonly inspector: Inspector,
    private readonly traces: ReconcileTraces,
  ) {}

  @Handles(requestOperation)
  async sync({ app, operation }: InputOf<typeof requestOperation>): Promise<OutputOf<typeof requestOperation>> {
    this.traces.follow(currentSpan(), [appKeyOf({ metadata: app })]);
    return { application: await this.apps.recordOperation(app, operation) };
  }

  @Handles(readResourceTree)
  async tree({ app }: InputOf<typeof readResourceTree>): Promise<OutputOf<typeof readResourceTree>> {
    const current = await this.inspector.current(app);
    return { tree: await this.inspector.tree(current), resourceVersion: current.metadata.resourceVersion ?? '' };
  }

  @Handles(readManagedResources)
  async managedResources({
    app,
  }: InputOf<typeof readManagedResources>): Promise<OutputOf<typeof readManagedResources>> {
    return { items: await this.inspector.managedResources(await this.inspector.current(app)) };
  }

  @Handles(readManifests)
  async manifests({
    app,
    revisions,
    uncached,
  }: InputOf<typeof readManifests>): Promise<OutputOf<typeof readManifests>> {
    return { manifests: await this.inspector.manifests(await this.inspector.current(app), revisions, uncached) };
  }

  @Handles(checkRenders)
  async check({ application }: InputOf<typeof checkRenders>): Promise<OutputOf<typeof checkRenders>> {
    await this.inspector.manifests(application);
    return {};
  }

  @Handles(readUploadedManifests)
  async uploaded({
    app,
    archive,
  }: InputOf<typeof readUploadedManifests>): Promise<OutputOf<typeof readUploadedManifests>> {
    return { manifests: await this.inspector.uploadedManifests(await this.inspector.current(app), archive) };
  }
}
