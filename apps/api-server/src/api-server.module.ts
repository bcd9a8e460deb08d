import { Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { AccountsModule } from './accounts/accounts.module.ts';
import { ApplicationSetsModule } from './application-sets/application-sets.module.ts';
import { ApplicationsModule } from './applications/applications.module.ts';
import { AuditTrail } from './audit/audit-trail.ts';
import { AuditController } from './audit/audit.controller.ts';
import { Badges } from './badge/badges.ts';
import { BusTransport } from './bus/bus-transport.ts';
import { PushedController } from './bus/pushed.controller.ts';
import { EventsController } from './events/events.controller.ts';
import { GrpcTransport } from './grpc/grpc-transport.ts';
import { HealthController } from './grpc/health.controller.ts';
import { InstallationModule } from './installation/installation.module.ts';
import { LinksController } from './links/links.controller.ts';
import { ApiListener } from './listener/api-listener.ts';
import { ServerCertificate } from './listener/server-certificate.ts';
import { CallMetrics } from './methods/call-metrics.ts';
import { Dispatcher } from './methods/dispatcher.ts';
import { MigrationController } from './migration/migration.controller.ts';
import { NotificationsController } from './notifications/notifications.controller.ts';
import { Idempotency } from './methods/idempotency.ts';
import { ApiDocuments } from './openapi/api-documents.ts';
import { PlanModule } from './plan/plan.module.ts';
import { ProjectsModule } from './projects/projects.module.ts';
import { RegistryModule } from './registry/registry.module.ts';
import { RestTransport } from './rest/rest-transport.ts';
import { SessionModule } from './session/session.module.ts';
import { SettingsController } from './settings/settings.controller.ts';
import { Terminals } from './terminal/terminals.ts';
import { VersionController } from './version/version.controller.ts';
import { WebUi } from './web/web-ui.ts';
import { Webhooks } from './webhook/webhooks.ts';

@Module({
  imports: [
    DiscoveryModule,
    InstallationModule,
    SessionModule,
    AccountsModule,
    ProjectsModule,
    RegistryModule,
    ApplicationsModule,
    ApplicationSetsModule,
    PlanModule,
  ],
  controllers: [
    AuditController,
    EventsController,
    HealthController,
    LinksController,
    MigrationController,
    PushedController,
    NotificationsController,
    SettingsController,
    VersionController,
  ],
  providers: [
    CallMetrics,
    Dispatcher,
    AuditTrail,
    Idempotency,
    RestTransport,
    GrpcTransport,
    BusTransport,
    ApiDocuments,
    Webhooks,
    Badges,
    Terminals,
    WebUi,
    ServerCertificate,
    ApiListener,
  ],
})
export class ApiServerModule {}
