import { expect, it } from '@jest/globals';
import { ANNOTATIONS, IN_CLUSTER } from '@windlass/model';
import { application, applicationSet, inventory, setting } from '../testing/inventory.ts';
import { checkReturn } from './check-return.ts';

const NOW = Date.parse('2026-01-01T12:00:00Z');
const named = (parts) => checkReturn(inventory(parts), NOW).map(({ kind, name }) => `${kind} ${name}`);
const hold = (target, until = '2026-01-01T13:00:00Z') => ({ ...target, owner: 'ann', reason: 'audit', until });

const applications = [
  application({}, { metadata: { labels: { tier: 'web' } } }),
  application({}, { metadata: { name: 'blog' }, spec: { destination: { name: 'in-cluster' } } }),
];

it.each([
  ['nothing', {}, []],
  ['a hold by name', { holds: [hold({ application: 'blog', appNamespace: 'argocd' })] }, ['blog']],
  ['a hold by selector', { holds: [hold({ selector: 'tier=web' })] }, ['shop']],
  ['a hold on the cluster', { holds: [hold({ server: IN_CLUSTER })] }, ['blog', 'shop']],
  ['a hold that has ended', { holds: [hold({ server: IN_CLUSTER }, '2026-01-01T11:00:00Z')] }, []],
  ['a pin', { pins: [{ application: 'shop', appNamespace: 'argocd', historyId: 3 }] }, ['shop']],
])('lists the applications under %s', (_title, records, names) => {
  expect(named({ applications, ...records })).toEqual(names.map((name) => `application ${name}`));
});

it('lists whatever has an annotation of ours, known or not', () => {
  const annotated = (name) => ({ metadata: { annotations: { [name]: 'x' } } });
  expect(
    named({
      applications: [application({}, annotated('windlass.dev/made-up'))],
      applicationSets: [applicationSet('set', [], { template: annotated(ANNOTATIONS.dependsOn) })],
      projects: [{ metadata: { name: 'team', annotations: { [ANNOTATIONS.plugins]: 'cue' } } }],
    }),
  ).toEqual(['application shop', 'applicationset set', 'project team']);
});

it.each([
  ['windlass.sync.replace.batch_Job', 'true', true],
  ['excludedResources', '[]', true],
  ['resource.exclusions', '[{apiGroups: [a], kinds: ["*"]}]', false],
  ['resource.exclusions', '[{kinds: [Secret], namespaces: [kube-system]}]', true],
  ['resource.inclusions', '[{kinds: ["*Report"]}]', true],
  ['helm.enable', 'true', false],
  ['helm.enable', 'yes', true],
])('judges %s: %s', (key, value, isListed) => {
  expect(named({ settings: [setting(key, value)] })).toEqual(isListed ? [`setting ${key}`] : []);
});

it('lists our parameters, and the tokens that only we know to be revoked', () => {
  const configMaps = { 'argocd-cmd-params-cm': { 'windlass.repo.exec.env': 'A', 'server.insecure': 'true' } };
  expect(named({ configMaps, secretKeys: { 'windlass-revoked-tokens': ['tokens'] } })).toEqual([
    'setting windlass.repo.exec.env',
    'secret windlass-revoked-tokens',
  ]);
});
