export { Bus, type BusCall, type RequestOptions } from './bus.ts';
export { BusServer } from './bus-server.ts';
export { BusConnection, type BusLogin } from './connection.ts';
export * from './contract.ts';
export * from './contracts/application-set.ts';
export * from './contracts/application.ts';
export * from './contracts/cluster.ts';
export * from './contracts/repository-contents.ts';
export * from './contracts/migration.ts';
export * from './contracts/notifications.ts';
export * from './contracts/plan.ts';
export * from './contracts/plugin.ts';
export * from './contracts/live-resources.ts';
export * from './contracts/repository.ts';
export * from './contracts/revisions.ts';
export * from './contracts/repository-details.ts';
export { BusUnavailable, MessageTooLarge, NotOwner, RemoteFailure } from './failures.ts';
export { Handles, Hears, type RequestContext } from './handlers.ts';
export { type BusIdentity, type NatsLogin, natsPermissions, SERVICE_NAMES, type ServiceName } from './permissions.ts';
export { type Command, serveCommands } from './public/commands.ts';
export { eventHistory, type StoredEvent } from './public/event-history.ts';
export { EventWriter } from './public/event-writer.ts';
export {
  type CloudEvent,
  cloudEventOf,
  cloudEventType,
  EVENT_ROOT,
  EVENT_TYPES,
  type EventData,
  type Occurrence,
} from './public/events.ts';
export { COMMAND_ROOT } from './subjects.ts';
