// The generators and templates of ApplicationSets.
import { fieldAt, isJsonObject, ownField, type Json } from '@windlass/manifest';
import type { ApplicationSet, ApplicationSetGenerator } from '@windlass/model';
import { different, remarksBy, unsupported, type Examiner, type Rule, type Use } from '../findings.ts';
import { nameIn } from '../inventory.ts';

type Field = Exclude<keyof ApplicationSetGenerator, 'selector'>;

/** Sprig's functions that make keys and certificates. */
const ABSENT_FUNCTION = /\b(gen(PrivateKey|(CA|(Self)?SignedCert)(WithKey)?)|buildCustomCert)\b/;

const lacksToken = (generator: Json): boolean =>
  ['github', 'gitlab', 'gitea']
    .map((host) => fieldAt(generator, host))
    .some((host) => host && !fieldAt(host, 'tokenRef') && !fieldAt(host, 'appSecretName'));

const CODE_HOST_RULES: Rule<Json>[] = [
  [(generator) => fieldAt(generator, 'awsCodeCommit'), unsupported('Windlass has no awsCodeCommit')],
  [lacksToken, different('no token is taken from GITHUB_TOKEN, GITLAB_TOKEN or GITEA_TOKEN: name a Secret')],
  [
    (generator) => ['gitea', 'azureDevOps', 'azuredevops'].some((host) => fieldAt(generator, host)),
    different('every page of the list is read, so more Applications may appear'),
  ],
];

const RULES: Record<Field, Rule<Json>[]> = {
  list: [],
  clusters: [],
  git: [],
  clusterDecisionResource: [],
  scmProvider: CODE_HOST_RULES,
  pullRequest: CODE_HOST_RULES,
  plugin: [[() => true, different('a reply with no output is an error, and not an empty list')]],
  matrix: [
    [
      (matrix) => generatorsIn(childrenOf(matrix)[1]).some(([, second]) => fieldAt(second, 'values')),
      different("where both generators yield a key, the second one's values read its own"),
    ],
  ],
  merge: [
    [
      (merge) => childrenOf(merge).some((child) => fieldAt(child, 'matrix')),
      different('an override of a nested value changes only its own row of a matrix'),
    ],
  ],
};

const UNKNOWN = unsupported('an entry with no known generator is an error, and does not count as empty');

export const generators: Examiner = (inventory) =>
  inventory.applicationSets.flatMap((set) => {
    const place = nameIn(inventory, set);
    return [...set.spec.generators.flatMap((entry) => usesOf(entry, place)), templateOf(set, place)];
  });

function usesOf(entry: unknown, place: string): Use[] {
  const found = generatorsIn(entry);
  if (found.length === 0) return [{ kind: 'generator', name: '(none)', place, remarks: [UNKNOWN] }];
  return found.flatMap(([name, generator]) => {
    const rules = ownField<Rule<Json>[]>(RULES, name);
    const use = { kind: 'generator', name, place, remarks: rules ? remarksBy(rules, generator) : [UNKNOWN] };
    return [use, ...childrenOf(generator).flatMap((child) => usesOf(child, place))];
  });
}

function generatorsIn(entry: unknown): [field: string, generator: Json][] {
  return Object.entries(isJsonObject(entry) ? entry : {}).filter(([field, value]) => field !== 'selector' && value);
}

function childrenOf(generator: Json): unknown[] {
  const children = fieldAt(generator, 'generators');
  return Array.isArray(children) ? children : [];
}

function templateOf({ spec }: ApplicationSet, name: string): Use {
  const absent = spec.goTemplate && ABSENT_FUNCTION.exec(JSON.stringify(spec))?.[0];
  return { kind: 'template', name, remarks: absent ? [unsupported(`templates have no function ${absent}`)] : [] };
}
