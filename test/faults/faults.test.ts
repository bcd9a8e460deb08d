// The cases share one installation, which takes longer to start than most of them take to run.
import { describe } from '@jest/globals';
import { draining } from './cases/draining.ts';
import { matrix } from './cases/matrix.ts';
import { replicas } from './cases/replicas.ts';
import { resumption } from './cases/resumption.ts';
import { settings } from './cases/settings.ts';
import { soak } from './cases/soak.ts';
import { GATED_PLUGIN } from './testing/gate.ts';
import { onFaultySite } from './testing/site.ts';

const it = onFaultySite({
  plugin: GATED_PLUGIN,
  params: { 'server.sync.replace.allowed': 'false', 'applicationsetcontroller.enable.progressive.syncs': 'true' },
});

describe('replicas', () => replicas(it));
describe('settings', () => settings(it));
describe('on SIGTERM', () => draining(it));
describe('a sync in flight', () => resumption(it));
describe('idle and in mid-sync, nothing is wrongly deleted and no hook runs twice', () => matrix(it));
describe('the soak', () => soak(it));
