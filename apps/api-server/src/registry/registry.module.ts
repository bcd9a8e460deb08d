import { Module } from '@nestjs/common';
import { ApplicationsModule } from '../applications/applications.module.ts';
import { CertificatesController } from '../certificates/certificates.controller.ts';
import { ClusterLink } from '../clusters/cluster-link.ts';
import { ClustersController } from '../clusters/clusters.controller.ts';
import { ShardsController } from '../clusters/shards.controller.ts';
import { GpgKeysController } from '../gpg-keys/gpg-keys.controller.ts';
import { RepoCredsController } from '../repocreds/repocreds.controller.ts';
import { Connections } from '../repositories/connections.ts';
import { ContentsController } from '../repositories/contents.controller.ts';
import { RepositoriesController } from '../repositories/repositories.controller.ts';
import { WriteRepositoriesController } from '../repositories/write-repositories.controller.ts';
import { DeclaringSecrets } from './declaring-secrets.ts';
import { TrustStores } from './trust-stores.ts';

/** What is registered with the installation: clusters, repositories, credentials, and whom to trust. */
@Module({
  imports: [ApplicationsModule],
  controllers: [
    ClustersController,
    ShardsController,
    RepositoriesController,
    ContentsController,
    WriteRepositoriesController,
    RepoCredsController,
    CertificatesController,
    GpgKeysController,
  ],
  providers: [ClusterLink, Connections, DeclaringSecrets, TrustStores],
})
export class RegistryModule {}
