import { beforeAll, describe, expect, it } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { promtool, promtoolOn, providePromtool } from '../monitoring/promtool.ts';
import { alerts, ALERTS_FILE, dashboard, queries } from '../monitoring/shipped.ts';

beforeAll(providePromtool);

const passed = { status: 0, output: expect.stringContaining('SUCCESS') };

/** Each alert: series with a sample a minute, of which only some are in trouble, and the labels of those after 45 minutes. */
const SCENARIOS = {
  WindlassAppOutOfSync: {
    series: {
      'argocd_app_info{name="stuck",sync_status="OutOfSync",autosync_enabled="true",instance="a"}': '1x20',
      'argocd_app_info{name="stuck",sync_status="OutOfSync",autosync_enabled="true",instance="b"}': '_x20 1x25',
      'argocd_app_info{name="manual",sync_status="OutOfSync",autosync_enabled="false"}': '1x45',
      'argocd_app_info{name="recent",sync_status="OutOfSync",autosync_enabled="true"}': '_x40 1x5',
    },
    firing: [{ name: 'stuck' }],
  },
  WindlassAppUnknown: {
    series: {
      'argocd_app_info{name="a",sync_status="Unknown"}': '1x45',
      'argocd_app_info{name="b",sync_status="Synced"}': '1x45',
    },
    firing: [{ name: 'a' }],
  },
  WindlassAppDegraded: {
    series: {
      'argocd_app_info{name="a",health_status="Degraded"}': '1x45',
      'argocd_app_info{name="b",health_status="Healthy"}': '1x45',
    },
    firing: [{ name: 'a' }],
  },
  WindlassSyncFailed: {
    series: {
      'argocd_app_sync_total{name="first",phase="Failed",dry_run="false"}': '_x40 1x5',
      'argocd_app_sync_total{name="again",phase="Error",dry_run="false"}': '1x39 2x5',
      'argocd_app_sync_total{name="long-ago",phase="Failed",dry_run="false"}': '1x45',
      'argocd_app_sync_total{name="not-scraped",phase="Failed",dry_run="false"}': '1x10 _x29 1x5',
      'argocd_app_sync_total{name="rehearsed",phase="Failed",dry_run="true"}': '0+1x45',
    },
    firing: [{ name: 'first' }, { name: 'again' }],
  },
  WindlassApplicationSetFailing: {
    series: {
      'argocd_appset_info{name="a",resource_update_status="ErrorOccurred"}': '1x45',
      'argocd_appset_info{name="b",resource_update_status="ApplicationSetUpToDate"}': '1x45',
    },
    firing: [{ name: 'a' }],
  },
  WindlassClusterUnreachable: {
    series: {
      'argocd_cluster_connection_status{server="a"}': '0x45',
      'argocd_cluster_connection_status{server="b"}': '1x42 0x2',
    },
    firing: [{ server: 'a' }],
  },
  WindlassClusterUnowned: {
    series: {
      'windlass_cluster_unowned{server="a",instance="one"}': '1x45',
      'windlass_cluster_unowned{server="b",instance="cut-off"}': '1x45',
      'windlass_cluster_unowned{server="b",instance="one"}': '0x45',
    },
    firing: [{ server: 'a' }],
  },
  WindlassOwnershipUnsteady: { series: { windlass_assignment_epoch: '1x10 2+1x35' }, firing: [{}] },
  WindlassServiceDown: {
    series: {
      'windlass_component_info{component="app-controller"}': '1x45',
      'windlass_component_info{component="api-server"}': '1x45',
      'windlass_component_info{component="repo-server"}': '1x20',
    },
    firing: [{ component: 'repo-server' }],
  },
  WindlassBusDisconnected: {
    series: { 'windlass_bus_connected{component="a"}': '1x20 0x25', 'windlass_bus_connected{component="b"}': '1x45' },
    firing: [{ component: 'a' }],
  },
  WindlassBusRequestsUnanswered: {
    series: {
      'windlass_bus_request_duration_seconds_count{subject="a",code="Unavailable"}': '0+1x45',
      'windlass_bus_request_duration_seconds_count{subject="b",code="Unavailable"}': '0+1x45',
      'windlass_bus_request_duration_seconds_count{subject="b",code="OK"}': '0+9x45',
    },
    firing: [{ subject: 'a' }],
  },
  WindlassQueueSlow: {
    series: {
      'windlass_reconcile_queue_wait_seconds_bucket{priority="normal",le="30"}': '0+10x10 100x35',
      'windlass_reconcile_queue_wait_seconds_bucket{priority="normal",le="120"}': '0+10x45',
      'windlass_reconcile_queue_wait_seconds_bucket{priority="normal",le="+Inf"}': '0+10x45',
    },
    firing: [{}],
  },
  WindlassGitFailing: {
    series: {
      'argocd_git_lsremote_fail_total{repo="a"}': '0+1x45',
      'argocd_git_fetch_fail_total{repo="b"}': '0+1x45',
      'argocd_git_lsremote_fail_total{repo="once"}': '0x34 1x10',
    },
    firing: [{ repo: 'a' }, { repo: 'b' }],
  },
  WindlassRedisFailing: {
    series: {
      'argocd_redis_request_total{initiator="a",failed="true"}': '0+1x45',
      'argocd_redis_request_total{initiator="b",failed="false"}': '0+1x45',
    },
    firing: [{ initiator: 'a' }],
  },
  WindlassNotificationsFailing: {
    series: {
      'argocd_notifications_deliveries_total{trigger="a",succeeded="false"}': '0+1x45',
      'argocd_notifications_deliveries_total{trigger="b",succeeded="true"}': '0+1x45',
    },
    firing: [{ trigger: 'a' }],
  },
};

function unitTestOf({ alert, labels: { severity }, annotations }) {
  const { series, firing } = SCENARIOS[alert];
  const filled = (text, labels) => text.replace(/\{\{ \$labels\.(\w+) \}\}/g, (_, name) => labels[name]);
  const expected = firing.map((labels) => ({
    exp_labels: { ...labels, severity },
    exp_annotations: {
      summary: filled(annotations.summary, labels),
      description: filled(annotations.description, labels),
    },
  }));
  return {
    name: alert,
    interval: '1m',
    input_series: Object.entries(series).map(([name, values]) => ({ series: name, values })),
    alert_rule_test: [{ alertname: alert, eval_time: '45m', exp_alerts: expected }],
  };
}

describe('the alerts', () => {
  it('are rules that Prometheus takes', () => {
    expect(promtool(['check', 'rules', '--lint-fatal', ALERTS_FILE])).toEqual(passed);
  });

  it('fire for what is in trouble, and say what to do', () => {
    expect(promtoolOn(['test', 'rules'], { rule_files: [ALERTS_FILE], tests: alerts.map(unitTestOf) })).toEqual(passed);
  });

  it('are all in the manual', () => {
    const manual = readFileSync('docs/monitoring.md', 'utf8');
    expect(alerts.filter(({ alert }) => !manual.includes(`\`${alert}\``))).toEqual([]);
  });
});

describe('the dashboard', () => {
  it('has queries that parse, with no unknown variable', () => {
    const rules = queries.map(({ expr }, index) => ({ record: `query_${index}`, expr }));
    expect(promtoolOn(['check', 'rules'], { groups: [{ name: 'dashboard', rules }] })).toEqual(passed);
    expect(queries.filter(({ expr }) => expr.includes('$'))).toEqual([]);
  });

  it('fills its grid, with no gap and no overlap', () => {
    const cells = dashboard.panels.flatMap(({ gridPos: { x, y, w, h } }) =>
      Array.from({ length: w * h }, (_, index) => (y + Math.floor(index / w)) * 24 + x + (index % w)),
    );
    expect(cells.sort((a, b) => a - b)).toEqual([...cells.keys()]);
  });
});
