// The dashboard and the alerts that the chart ships.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseYaml } from '@windlass/manifest';

export const ALERTS_FILE = resolve('deploy/chart/monitoring/alerts.yaml');

export const alerts = parseYaml(readFileSync(ALERTS_FILE, 'utf8')).groups.flatMap(({ rules }) => rules);
export const dashboard = JSON.parse(readFileSync('deploy/chart/monitoring/dashboard.json', 'utf8'));

/** As Grafana would send it, with "All" chosen. An unknown variable stays. */
function expanded(query) {
  const chosen = Object.fromEntries(dashboard.templating.list.map(({ name, allValue }) => [name, allValue]));
  const values = { ...chosen, __rate_interval: '5m', __interval: '5m', __range: '5m' };
  return query.replace(/\$(\w+)/g, (variable, name) => values[name] ?? variable);
}

/** Every query, with the text that names labels of its result. */
export const queries = [
  ...dashboard.panels.flatMap(({ title, targets = [] }) =>
    targets.map(({ expr, legendFormat = '' }) => ({ title, expr: expanded(expr), text: legendFormat })),
  ),
  ...alerts.map(({ alert, expr, annotations }) => ({ title: alert, expr, text: Object.values(annotations).join() })),
];

const GROUPING = /\b(?:by|on|group_left) \(([^)]*)\)/g;
const METRIC = /\b((?:argocd|windlass|process|nodejs)_\w+)(?:\{([^}]*)\})?/g;

/** The metrics that a query reads, each with the labels that it selects by. */
export function selectorsOf({ expr }) {
  return [...expr.matchAll(METRIC)].map(([, metric, matchers = '']) => ({
    metric,
    labels: matchers.match(/\w+(?=[=!]~?=?")/g) ?? [],
  }));
}

export function groupingOf({ expr }) {
  return [...expr.matchAll(GROUPING)].flatMap(([, labels]) => labels.split(', '));
}

export function shownLabelsOf({ text }) {
  return [...text.matchAll(/\{\{ ?(?:\$labels\.)?(\w+)/g)].map(([, label]) => label);
}
