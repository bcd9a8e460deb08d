export { Atlas } from './atlas.ts';
export { annotationsOf, leaseNameOf, leaseWith, type Report } from './leases.ts';
export { Roster, type Replica } from './roster.ts';
