import { mkdir, realpath, rm } from 'node:fs/promises';
import { Module, type OnApplicationShutdown } from '@nestjs/common';
import { Cache } from '@windlass/cache';
import { Rendering, SidecarPlugins } from '@windlass/render';
import { Runtime } from '@windlass/service';
import { Sources } from '@windlass/sources';
import { ContentsController } from './details/contents.controller.ts';
import { DetailsController } from './details/details.controller.ts';
import { RevisionsController } from './details/revisions.controller.ts';
import { GitGeneratorsController } from './git-generators/git-generators.controller.ts';
import { RepoMetrics } from './metrics.ts';
import { PlanController } from './plan.controller.ts';
import { PluginModule } from './plugin/plugin.module.ts';
import { RepositoryController } from './repository.controller.ts';
import { RepoServerSettings } from './settings.ts';

@Module({
  imports: [PluginModule],
  controllers: [
    ContentsController,
    GitGeneratorsController,
    PlanController,
    RepositoryController,
    DetailsController,
    RevisionsController,
  ],
  providers: [
    RepoMetrics,
    {
      provide: RepoServerSettings,
      inject: [Runtime],
      useFactory: (runtime: Runtime) => new RepoServerSettings(runtime),
    },
    { provide: Sources, inject: [RepoServerSettings, RepoMetrics], useFactory: openSources },
    {
      provide: Rendering,
      inject: [Sources, RepoServerSettings, Cache, RepoMetrics, SidecarPlugins],
      useFactory: openRendering,
    },
  ],
})
export class RepoServerModule implements OnApplicationShutdown {
  constructor(private readonly sources: Sources) {}

  onApplicationShutdown(): Promise<void> {
    return this.sources.close();
  }
}

/** Starts from an empty folder: whatever an earlier process left there may be half written. */
async function openSources({ workDir, sources, limits }: RepoServerSettings, metrics: RepoMetrics): Promise<Sources> {
  await rm(workDir, { recursive: true, force: true, maxRetries: 3 });
  await mkdir(workDir, { recursive: true, mode: 0o700 });
  return new Sources({ workDir: await realpath(workDir), settings: sources, limits, onRequest: metrics.onRequest });
}

function openRendering(
  sources: Sources,
  settings: RepoServerSettings,
  cache: Cache,
  metrics: RepoMetrics,
  plugins: SidecarPlugins,
): Rendering {
  return new Rendering(sources, {
    ...settings.rendering,
    cache,
    plugins,
    onWait: metrics.onWait,
    onSource: metrics.onSource,
  });
}
