import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const KEY =
  /'((?:application|applicationsetcontroller|controller|notificationscontroller|reposerver|server|otlp|log|redis|windlass)\.[a-z\d.]+)'(?:: param\.(\w+))?/g;
const LOG_PREFIX = /paramPrefix: '(\w+)'/g;
const TYPES = { boolean: 'switch', number: 'number', seconds: 'number' };

/** The text of every source file in those folders' workspaces. Jest runs from the repository's root. */
export function sourcesIn(...roots) {
  return roots
    .flatMap((root) => readdirSync(root).map((name) => join(root, name, 'src')))
    .filter((dir) => !dir.includes('packages/migration'))
    .flatMap((dir) => readdirSync(dir, { recursive: true }).map((file) => join(dir, file)))
    .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|\/testing\//.test(file))
    .map((file) => readFileSync(file, 'utf8'));
}

/** The keys of argocd-cmd-params-cm that the services read, with their types. */
export function parametersInCode() {
  const sources = sourcesIn('apps', 'packages');
  const readers = sources.filter((text) => /\.params\(|\bparam: '/.test(text));
  const keys = readers.flatMap((text) => [...text.matchAll(KEY)].map(([, key, type]) => [key, TYPES[type] ?? 'text']));
  const prefixes = sources.flatMap((text) => [...text.matchAll(LOG_PREFIX)].map(([, prefix]) => prefix));
  const logKeys = prefixes.flatMap((prefix) => ['level', 'format'].map((key) => [`${prefix}.log.${key}`, 'text']));
  // A key is named again where its value is taken, so the mention that has a type goes last.
  const typedLast = keys.toSorted(([, a], [, b]) => Number(a !== 'text') - Number(b !== 'text'));
  return Object.fromEntries([...logKeys, ...typedLast]);
}
