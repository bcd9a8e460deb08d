# Written by `npm run generate`. Do not edit.
api-server:
  publish:
    allow:
    - windlass.internal.app.>
    - windlass.internal.repo.>
    - windlass.internal.notifications.*
    - windlass.v1.event.audit.>
    - $JS.API.STREAM.CREATE.windlass-audit
    - $JS.API.STREAM.UPDATE.windlass-audit
    - $JS.API.STREAM.INFO.windlass-audit
    - $JS.API.STREAM.MSG.GET.windlass-audit
    - $JS.API.STREAM.INFO.windlass-events
    - $JS.API.STREAM.MSG.GET.windlass-events
    - windlass.inbox.app-controller.>
    - windlass.inbox.notifications.>
    - windlass.inbox.repo-server.>
    - windlass.inbox.outside.>
  subscribe:
    allow:
    - windlass.v1.*.*
    - windlass.inbox.api-server.>
app-controller:
  publish:
    allow:
    - windlass.internal.repo.>
    - windlass.v1.event.sync-started.>
    - windlass.v1.event.sync-succeeded.>
    - windlass.v1.event.sync-failed.>
    - windlass.v1.event.health-changed.>
    - windlass.v1.event.drift-detected.>
    - windlass.v1.event.deployed.>
    - windlass.v1.event.rolled-back.>
    - $JS.API.STREAM.CREATE.windlass-events
    - $JS.API.STREAM.UPDATE.windlass-events
    - $JS.API.STREAM.INFO.windlass-events
    - windlass.inbox.api-server.>
    - windlass.inbox.repo-server.>
  subscribe:
    allow:
    - windlass.internal.app.>
    - windlass.internal.repo.pushed
    - windlass.inbox.app-controller.>
appset-controller:
  publish:
    allow:
    - windlass.internal.repo.directories
    - windlass.internal.repo.files
    - windlass.inbox.repo-server.>
  subscribe:
    allow:
    - windlass.internal.repo.pushed
    - windlass.internal.repo.pull-request
    - windlass.inbox.appset-controller.>
notifications:
  publish:
    allow:
    - windlass.internal.repo.details.*
    - windlass.inbox.api-server.>
    - windlass.inbox.repo-server.>
  subscribe:
    allow:
    - windlass.internal.notifications.*
    - windlass.inbox.notifications.>
repo-server:
  publish:
    allow:
    - windlass.internal.plugin.>
    - windlass.inbox.api-server.>
    - windlass.inbox.app-controller.>
    - windlass.inbox.appset-controller.>
    - windlass.inbox.notifications.>
    - windlass.inbox.plugin.>
  subscribe:
    allow:
    - windlass.internal.repo.>
    - windlass.internal.credential.*.ask
    - windlass.inbox.repo-server.>
