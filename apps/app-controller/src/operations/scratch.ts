import type { Rendered } from '../desired/renderer.ts';

/** What an attempt remembers between reconciliations. Losing it costs a render, or cuts a pause short. */
export interface Scratch {
  readonly rendered: Rendered;
  readonly pruneWaves: Set<number>;
  /** Absent until a wave has started. */
  nextWaveAt?: number;
}
