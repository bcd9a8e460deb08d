import { describe, expect, it } from '@jest/globals';
import { ANNOTATIONS } from '@windlass/model';
import { application, applicationSet, inventory, secret, setting } from '../testing/inventory.ts';
import { checkTakeover } from './check-takeover.ts';

const check = (parts) => checkTakeover(inventory(parts));
const findingOn = (kind, name, parts) => check(parts).find((finding) => finding.kind === kind && finding.name === name);
const verdictOn = (...question) => findingOn(...question)?.verdict;

it.each([
  ['url', 'https://cd.example.com', true, 'same'],
  ['helm.valuesFileSchemes', 'https, http', true, 'same'],
  ['helm.valuesFileSchemes', 'https, secrets', true, 'different'],
  ['resource.customizations.health.a_B', 'return { status = "Healthy" }', true, 'same'],
  ['resource.customizations.health.a_B', 'local zone = os.getenv("TZ")', true, 'different'],
  ['resource.customizations', 'a/B: {health.lua: "setfenv(1, {})"}', true, 'different'],
  ['excludedResources', '[]', true, 'different'],
  ['dex.config', 'connectors: []', false, 'unsupported'],
  ['dex.config', '', false, 'same'],
  ['webhook.refresh.jitter', '5s', false, 'different'],
  ['windlass.made.up', 'true', false, 'unsupported'],
])('judges %s: %s in argocd-cm', (key, value, isRead, verdict) => {
  expect(verdictOn('setting', key, { settings: [setting(key, value, isRead)] })).toBe(verdict);
});

it.each([
  ['server.insecure', 'true', 'same'],
  ['server.insecure', 'yes', 'unsupported'],
  ['controller.status.processors', 'many', 'unsupported'],
  ['controller.log.format', 'json', 'same'],
  ['controller.log.format', 'text', 'different'],
  ['controller.log.level', 'Warn', 'same'],
  ['controller.log.level', 'panic', 'unsupported'],
  ['reposerver.parallelism.limit', '0', 'different'],
  ['reposerver.parallelism.limit', '4', 'same'],
  ['server.tls.minversion', '1.1', 'unsupported'],
  ['hydrator.enabled', 'false', 'same'],
  ['hydrator.enabled', 'true', 'unsupported'],
  ['server.repo.server.strict.tls', 'false', 'different'],
  ['controller.k8s.client.qps', '50', 'different'],
  ['made.up', 'false', 'unsupported'],
  ['constructor', 'x', 'unsupported'],
])('judges the parameter %s: %s', (key, value, verdict) => {
  expect(verdictOn('setting', key, { configMaps: { 'argocd-cmd-params-cm': { [key]: value } } })).toBe(verdict);
});

it.each([
  ['argocd-rbac-cm', 'policy.team.csv', 'g, team, role:admin', 'same'],
  ['argocd-rbac-cm', 'policy.csv', 'p, team, applications, get, */*, dney', 'unsupported'],
  ['argocd-rbac-cm', 'policy.cvs', 'g, team, role:admin', 'unsupported'],
  ['argocd-ssh-known-hosts-cm', 'known_hosts', 'host key', 'unsupported'],
  ['argocd-tls-certs-cm', 'git.example.com', 'certificate', 'same'],
])('judges %s: %s', (name, key, value, verdict) => {
  expect(verdictOn('setting', key, { configMaps: { [name]: { [key]: value } } })).toBe(verdict);
});

it("names Argo CD's other ConfigMaps, unless a generator reads them", () => {
  const configMaps = { 'argocd-styles-cm': {}, 'argocd-generator': {}, unrelated: {} };
  const applicationSets = [applicationSet('set', [{ plugin: { configMapRef: { name: 'argocd-generator' } } }])];
  const named = check({ configMaps, applicationSets }).filter(({ kind }) => kind === 'configmap');
  expect(named.map(({ name }) => name)).toEqual(['argocd-styles-cm']);
});

it.each([
  ['accounts.ci.tokens', 'same'],
  ['oidc.okta.secret', 'same'],
  ['dex.github.secret', 'different'],
])('judges %s in argocd-secret', (key, verdict) => {
  const configMaps = { 'argocd-cm': { 'oidc.config': 'clientSecret: $oidc.okta.secret' } };
  expect(verdictOn('setting', key, { configMaps, secretKeys: { 'argocd-secret': [key] } })).toBe(verdict);
});

describe('a source', () => {
  const controller = { kind: 'StatefulSet', namespace: 'argocd', name: 'argocd-application-controller' };

  it.each([
    ['plain', application(), 'same'],
    ['with an escaped parameter', application({ helm: { parameters: [{ name: 'a\\,b' }] } }), 'same'],
    ['with a bare comma in a parameter', application({ helm: { parameters: [{ name: 'a,b' }] } }), 'unsupported'],
    ['for Helm 2', application({ helm: { version: 'v2' } }), 'unsupported'],
    ['with a templated release', application({ helm: { releaseName: '{{ .x }}' } }), 'different'],
    [
      'among several',
      application({}, { spec: { sources: [{ repoURL: 'a' }, { repoURL: 'b', plugin: {} }] } }),
      'different',
    ],
    [
      'with generate paths',
      application({}, { metadata: { annotations: { [ANNOTATIONS.manifestGeneratePaths]: '.' } } }),
      'different',
    ],
    ['of Argo CD itself', application({}, { status: { resources: [controller] } }), 'different'],
    ['hydrated', application({}, { spec: { source: undefined, sourceHydrator: {} } }), 'unsupported'],
  ])('%s', (_title, app, verdict) => {
    expect(verdictOn('source', 'shop', { applications: [app] })).toBe(verdict);
  });

  it.each([
    ['https://git.example.com/team', [], 'different'],
    ['https://git.example.com/team-b', [], 'same'],
    [
      'https://git.example.com/team',
      [secret('own', { repo: application().spec.source.repoURL, password: 'x' })],
      'same',
    ],
  ])('under a template for %s', (url, repositories, verdict) => {
    const parts = { applications: [application()], templates: [secret('team', { url })], repositories };
    expect(verdictOn('source', 'shop', parts)).toBe(verdict);
  });
});

it('lists each plugin once, with its users', () => {
  const applications = [
    application({ plugin: { name: 'tanka' } }),
    application({ plugin: { name: 'tanka' } }, { metadata: { namespace: 'team', name: 'blog' } }),
    application({}, { metadata: { name: 'wiki' }, status: { sourceType: 'Plugin' } }),
  ];
  expect(check({ applications }).filter(({ kind }) => kind === 'plugin')).toMatchObject([
    { name: '(by discovery)', usedIn: ['wiki'] },
    { name: 'tanka', verdict: 'different', usedIn: ['shop', 'team/blog'] },
  ]);
});

it('finds generators at any depth, and points at the sets that need work', () => {
  const nested = { merge: { generators: [{ scmProvider: { awsCodeCommit: {} } }, { lsit: {} }] } };
  const applicationSets = [
    applicationSet('deep', [{ matrix: { generators: [{ git: {} }, nested] }, selector: {} }]),
    applicationSet('fine', [{ scmProvider: { github: { tokenRef: {} } } }]),
    applicationSet('empty', [{}]),
  ];
  const findings = check({ applicationSets }).filter(({ kind }) => kind === 'generator');
  expect(findings.map(({ verdict, name, usedIn }) => `${verdict} ${name} ${usedIn}`)).toEqual([
    'unsupported (none) empty',
    'unsupported lsit deep',
    'unsupported scmProvider deep',
    'same git deep',
    'same matrix deep',
    'same merge deep',
  ]);
});

it('finds a template function that Windlass lacks', () => {
  const set = applicationSet('set', [], { goTemplate: true, templatePatch: '{{ genCA "a" 1 }}' });
  expect(findingOn('template', 'set', { applicationSets: [set] })).toMatchObject({
    verdict: 'unsupported',
    reason: expect.stringContaining('genCA'),
  });
});

it("names what Argo CD's pods are told directly, and never a value", () => {
  const env = [{ name: 'ARGOCD_EXEC_TIMEOUT', value: 'canary' }, { name: 'ARGOCD_SERVER_INSECURE' }];
  const containers = [
    { name: 'server', args: ['/usr/local/bin/argocd-server', '--port=8080', '--rootpath=/canary'], env },
    { name: 'tanka', command: ['/var/run/argocd/argocd-cmp-server'] },
    { name: 'redis', args: ['--save'] },
  ];
  const findings = check({ containers }).filter(({ kind }) => kind !== 'behaviour');
  expect(findings.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'flag --rootpath',
    'sidecar tanka',
    'variable ARGOCD_EXEC_TIMEOUT',
  ]);
  expect(JSON.stringify(findings)).not.toContain('canary');
});

it('lists a deliberate difference only where it can show', () => {
  const automated = application({}, { spec: { syncPolicy: { automated: {} } } });
  expect(verdictOn('behaviour', 'Automated sync', { applications: [application()] })).toBeUndefined();
  expect(verdictOn('behaviour', 'Automated sync', { applications: [automated] })).toBe('different');
});
