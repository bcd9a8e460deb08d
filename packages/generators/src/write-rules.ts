import { POLICIES, type PolicyName, type PolicySettings } from '@windlass/application-sets';
import type { ApplicationPreservedFields } from '@windlass/model';
import { param, type Runtime } from '@windlass/service';
import { z } from 'zod';

const POLICY = 'applicationsetcontroller.policy';
const OVERRIDE = 'applicationsetcontroller.enable.policy.override';

const Keys = z.object({
  [POLICY]: z.enum(Object.keys(POLICIES) as PolicyName[]).optional(),
  'applicationsetcontroller.enable.progressive.syncs': param.boolean(false),
  'applicationsetcontroller.global.preserved.annotations': param.list(),
  'applicationsetcontroller.global.preserved.labels': param.list(),
});

export interface WriteRules extends PolicySettings {
  stagesRollouts: boolean;
  preserved: ApplicationPreservedFields;
}

/** What sets may do to their Applications. A plan reads the same keys as the controller. */
export function writeRules(runtime: Pick<Runtime, 'params'>): WriteRules {
  const keys = runtime.params(Keys);
  return {
    policy: keys[POLICY] ?? 'sync',
    allowsOverride: runtime.params(z.object({ [OVERRIDE]: param.boolean(!keys[POLICY]) }))[OVERRIDE],
    stagesRollouts: keys['applicationsetcontroller.enable.progressive.syncs'],
    preserved: {
      annotations: keys['applicationsetcontroller.global.preserved.annotations'],
      labels: keys['applicationsetcontroller.global.preserved.labels'],
    },
  };
}
