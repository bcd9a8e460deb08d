import { expect } from '@jest/globals';
import { ANNOTATIONS, FINALIZERS } from '@windlass/model';
import { letGo } from '../controller/pods.ts';
import { deployment, endToEnd, eventually } from '../support/index.ts';
import { push, sitesOf } from './sites.ts';

const it = endToEnd();

const needs = (value) => ({ annotations: { [ANNOTATIONS.dependsOn]: value } });
const waitsFor = ({ app }, text) =>
  eventually(async () => expect(await app.condition('WaitingForDependencies')).toContain(text));

it('waits for a dependency at its newest commit, unless a person syncs', async (fixtures) => {
  const { name, repo, cluster, cli } = fixtures;
  const [db, web] = sitesOf(fixtures, 'db', 'web');
  await push(fixtures, db.files('1'), web.files('1'));
  await web.create(needs(db.name));
  await waitsFor(web, `${db.name} (does not exist)`);
  await db.create({ labels: { stack: name } });
  await web.reaches('1');

  // Nothing tells the dependency of this commit.
  await repo.commit({ write: { ...db.files('2', [deployment('db', { simulate: 'unready' })]), ...web.files('2') } });
  await web.app.patch({ metadata: needs(`stack=${name}`) });
  await web.keeps('1');
  await waitsFor(web, `${db.name} (Progressing)`);
  expect((await cli(['app', 'dependencies', web.name])).stdout).toMatch(/depends on +\S+-db +is Progressing/);
  await web.app.sync();

  await push(fixtures, web.files('3'));
  await web.keeps('2');
  await letGo(cluster, 'db');
  await web.reaches('3');

  // The dependency has no reason to look at a commit that does not touch it.
  await push(fixtures, web.files('4'));
  await web.reaches('4');
  expect(await web.conditions()).toEqual([]);
});

it('reports a cycle until it is broken, and deletes a chain in reverse', async (fixtures) => {
  const { cluster, control } = fixtures;
  const sites = sitesOf(fixtures, 'db', 'api', 'web');
  const [db, api, web] = sites;
  await push(fixtures, db.files('1'), api.files('1'), web.files('1', [], { finalizers: ['example.com/slow'] }));
  for (const [index, site] of sites.entries())
    await site.create({ ...needs(sites.at(index - 1).name), finalizers: [FINALIZERS.background] });
  for (const { app } of sites) expect(await app.condition('DependencyError')).toContain(`cycle: ${app.name} ->`);
  await db.app.patch({ metadata: needs(null) });
  await web.reaches('1');

  for (const { name } of sites) await control.delete('Application', name);
  expect(await db.app.condition('WaitingForDependents')).toContain(api.name);
  expect(await api.app.condition('WaitingForDependents')).toContain(web.name);
  expect(await cluster.names('ConfigMap')).toEqual(['api', 'db', 'web']);
  await cluster.patch('ConfigMap', 'web', { metadata: { finalizers: null } });
  await eventually(async () => expect(await db.app.get()).toBeUndefined());
  expect(await cluster.names('ConfigMap')).toEqual([]);
});
