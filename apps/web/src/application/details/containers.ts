import type { KubeObject } from '@windlass/manifest';

interface Declared {
  name: string;
  image?: string;
}

interface ContainerStatus {
  name: string;
  ready?: boolean;
  restartCount?: number;
  state?: { running?: object; waiting?: { reason?: string }; terminated?: { reason?: string; exitCode?: number } };
}

interface Pod extends KubeObject {
  spec?: { containers?: Declared[]; initContainers?: Declared[]; ephemeralContainers?: Declared[] };
  status?: Partial<Record<`${'container' | 'initContainer' | 'ephemeralContainer'}Statuses`, ContainerStatus[]>>;
}

export interface Container extends Declared {
  readonly isInit: boolean;
  readonly isReady: boolean;
  readonly isRunning: boolean;
  readonly restarts: number;
  readonly state: string;
}

/** In the order that the URL's container number counts in. */
export function containersOf({ spec = {}, status = {} }: Pod): Container[] {
  const { containers = [], initContainers = [], ephemeralContainers = [] } = spec;
  const statuses = [status.containerStatuses, status.initContainerStatuses, status.ephemeralContainerStatuses].flat();
  return [...containers, ...initContainers, ...ephemeralContainers].map((declared) => {
    const { ready = false, restartCount = 0, state = {} } = statuses.find((each) => each?.name === declared.name) ?? {};
    const isInit = initContainers.includes(declared);
    return {
      ...declared,
      isInit,
      isReady: ready,
      isRunning: !!state.running,
      restarts: restartCount,
      state: describe(state),
    };
  });
}

function describe({ running, waiting, terminated }: NonNullable<ContainerStatus['state']>): string {
  if (terminated) return `${terminated.reason ?? 'Terminated'}, exit code ${terminated.exitCode ?? 0}`;
  return running ? 'Running' : (waiting?.reason ?? 'Waiting');
}
