import { expect } from '@jest/globals';
import { configMap } from '../../support/index.ts';
import { hookPod, Shop, versioned } from '../testing/shop.ts';
import { during } from '../testing/victims.ts';
import { DEPENDENCIES } from './rows-of-dependencies.ts';
import { SERVICES } from './rows-of-services.ts';

/**
 * Each row says what fails and in which ways. The first way is always tried, and all are with FAULTS=all.
 *
 * `arrange` gets the fixtures and the scene, and gives the `victims`. It may add what must hold `meanwhile` and
 * `afterwards`. `options` are those of the scene's applications.
 */
export function matrix(it) {
  const cases = [...SERVICES, ...DEPENDENCIES].flatMap((row) =>
    row.faults.slice(0, process.env.FAULTS === 'all' ? undefined : 1).map((fault) => ({ ...row, fault })),
  );

  it.each(cases)('$fault: $what', async (t, { fault, options, arrange }) => {
    const scene = await setScene(t, await options?.(t));
    const { victims, meanwhile, afterwards } = await arrange(t, { ...scene, fault });

    await during(fault, victims, async () => {
      await scene.idle.commit(versioned('2'));
      await meanwhile?.();
    });
    await scene.everythingArrives();
    await afterwards?.();

    expect(await scene.idle.history('delete')).toEqual([]);
    expect((await scene.busy.history('create', 'delete')).slice(3)).toEqual([
      'create pods/migrate',
      'delete configmaps/old',
      'create pods/announce',
    ]);
    expect((await scene.busy.app.get()).status.operationState.retryCount).toBeUndefined();
  });
}

/** One application with nothing to do, and one whose sync waits for its first hook and has a prune ahead of it. */
async function setScene(t, options) {
  const [idle, busy] = await Promise.all([
    Shop.open(t, 'idle', options),
    Shop.open(t, 'busy', { ...options, objects: [...versioned('1'), configMap('old')] }),
  ]);
  await busy.commit([...versioned('2'), hookPod('migrate', 'PreSync', 2), hookPod('announce', 'PostSync', 2)]);
  await t.api.announce(busy.repo);
  await busy.hookRuns('migrate');

  const everythingArrives = async () => {
    await busy.finishHook('migrate');
    await busy.finishHook('announce');
    await Promise.all([idle.settled(), busy.settled()]);
    expect([await idle.version(), await busy.version()]).toEqual(['2', '2']);
  };
  return { idle, busy, everythingArrives };
}
