import { describe, expect, it } from '@jest/globals';
import { summarise } from '../clusters/live-entry.ts';
import { LiveIndex } from '../clusters/live-index.ts';
import { hostsOf } from './hosts.ts';

const settings = { tracking: { method: 'annotation' }, hasHealthScript: () => false };
const asking = (cpu, restartPolicy = undefined) => ({ restartPolicy, resources: { requests: { cpu } } });
const pod = (name, spec, status = {}) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name, namespace: 'shop' },
  spec: { nodeName: 'worker', ...spec },
  status,
});
const node = {
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name: 'worker', labels: { zone: 'a', owner: 'finance' } },
  status: { capacity: { cpu: '4' } },
};

function hostsWith(ours, ...others) {
  const index = new LiveIndex();
  const entries = [ours, ...others].map((object) => summarise(object, settings, () => false));
  for (const entry of entries) index.set(entry);
  return hostsOf(index, entries.slice(0, 1), ['zone']);
}

describe("a tree's hosts", () => {
  it('tells the application from its neighbours, and shows only the allowed labels', () => {
    const neighbours = [
      pod('running', { containers: [asking('1')] }),
      pod('ended', { containers: [asking('2')] }, { phase: 'Succeeded' }),
      pod('elsewhere', { containers: [asking('2')], nodeName: 'other' }),
    ];
    expect(hostsWith(pod('web', { containers: [asking('250m')] }), node, ...neighbours)).toEqual([
      {
        name: 'worker',
        labels: { zone: 'a' },
        resourcesInfo: [{ resourceName: 'cpu', requestedByApp: 250, requestedByNeighbors: 1000, capacity: 4000 }],
      },
    ]);
  });

  it.each([
    [{ containers: [asking('100m'), asking('0.2'), {}] }, 300],
    [{ containers: [asking('100m')], initContainers: [asking('1'), asking('500m')] }, 1000],
    [{ containers: [asking('100m')], initContainers: [asking('50m', 'Always'), asking('120m')] }, 170],
    [{ containers: [asking('100m')], initContainers: [asking('120m'), asking('50m', 'Always')] }, 150],
    [{ containers: [asking('100m')], overhead: { cpu: '10m' } }, 110],
  ])('counts requests as the scheduler does (%#)', (spec, requested) => {
    expect(hostsWith(pod('web', spec), node)[0].resourcesInfo[0].requestedByApp).toBe(requested);
  });

  it('leaves out a node that is not in view', () => {
    expect(hostsWith(pod('web', { containers: [] }))).toEqual([]);
  });
});
