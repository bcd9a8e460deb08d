import { parseArgs } from 'node:util';
import { STEPS } from './steps.ts';
import { TOOLS } from './workload.ts';

const text = (fallback = undefined) => ({ type: 'string', ...(fallback && { default: fallback }) });

/** docs/performance.md describes them. */
export function readOptions() {
  const { values } = parseArgs({
    options: {
      apps: text('300'),
      kind: text('mixed'),
      files: text('0'),
      objects: text('0'),
      steps: text(Object.keys(STEPS).join()),
      kubeconfig: text(),
      server: text(),
      repo: text(),
      namespace: text('argocd'),
      pid: { type: 'string', multiple: true, default: [] },
      json: { type: 'boolean' },
    },
  });
  const given = ['kubeconfig', 'server', 'repo'].filter((name) => values[name]);
  if (given.length % 3 !== 0) throw new Error('a running installation takes all of --kubeconfig, --server and --repo');
  return {
    ...values,
    apps: count('apps', values.apps, 1),
    files: count('files', values.files, 0),
    objects: count('objects', values.objects, 0),
    pids: values.pid.map((pid) => count('pid', pid, 1)),
    tools: values.kind === 'mixed' ? Object.keys(TOOLS) : chosen('kind', values.kind, TOOLS),
    steps: chosen('steps', values.steps, STEPS),
  };
}

function count(flag, value, least) {
  if (/^\d+$/.test(value) && Number(value) >= least) return Number(value);
  throw new Error(`--${flag} takes a whole number from ${least}, not "${value}"`);
}

function chosen(flag, list, table) {
  const names = list.split(',');
  const unknown = names.find((name) => !Object.hasOwn(table, name));
  if (unknown === undefined) return names;
  throw new Error(`--${flag} takes ${Object.keys(table).join(', ')}, not "${unknown}"`);
}
