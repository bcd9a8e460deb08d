export { NO_ASSIGNMENT, readAssignment, seatAt, writeAssignment, type Assignment, type Seat } from './assignment.ts';
export { nextAssignment, type Member } from './handover.ts';
export { Activity, loadsOf, pointsOf, sum, type ClusterLoad } from './load.ts';
export { sharesOf, type Share } from './shares.ts';
export { clusterIdOf, NOWHERE, slotOf, type ClusterId, type Place } from './slots.ts';
