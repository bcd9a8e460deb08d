import type { Provider } from '@nestjs/common';
import { WRITER_GATE } from '@windlass/writer-gate';
import { Coordinator } from './coordinator.ts';
import { Membership } from './membership.ts';
import { Meter } from './meter.ts';
import { OwnershipMetrics } from './ownership-metrics.ts';
import { Ownership } from './ownership.ts';

export const OWNERSHIP_PROVIDERS: Provider[] = [
  WRITER_GATE,
  Membership,
  Ownership,
  Coordinator,
  Meter,
  OwnershipMetrics,
];
