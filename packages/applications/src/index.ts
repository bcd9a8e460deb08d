export { ApplicationStore, type ApplicationRef } from './application-store.ts';
export { DeliveryRecords } from './delivery-records.ts';
export { followDependencies, serverOf } from './fleet.ts';
export { ApplicationBeingDeleted, ApplicationNotFound, NamespaceNotEnabled, OperationInProgress } from './failures.ts';
export { WatchedNamespaces, type StoreOptions } from './watched-namespaces.ts';
