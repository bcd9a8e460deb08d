import { describe, expect, it } from '@jest/globals';
import { applyPatch } from 'diff';
import fc from 'fast-check';
import { marksOf, object, placedIn } from '../testing/samples.ts';
import { describeChange } from './object-change.ts';
import { unifiedDiff } from './unified-diff.ts';

const settings = (data) => object('ConfigMap', 'settings', { data });
const changeIn = (app, before, after) =>
  describeChange(before && placedIn(app, before), after && placedIn(app, after), marksOf(app));

describe('describeChange', () => {
  it.each([
    ['create', undefined, settings({ a: '1' }), /^@@ -0,0 \+1,6 @@\n\+apiVersion: v1/],
    ['update', settings({ a: '1' }), settings({ a: '2' }), /^- {2}a: '1'\n\+ {2}a: '2'$/m],
    ['delete', settings({ a: '1' }), undefined, /^@@ -1,6 \+0,0 @@\n-apiVersion: v1/],
  ])('tells a %s, without marks or the destination', (action, before, after, diff) => {
    const change = changeIn('eu', before, after);
    expect(change).toMatchObject({ action, kind: 'ConfigMap', name: 'settings', namespace: 'eu' });
    expect(change.diff).toMatch(diff);
    expect(change.diff).not.toContain('eu');
  });

  it('finds nothing where only the marks differ', () => {
    const unmarked = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings', namespace: 'eu' }, data: {} };
    expect(describeChange(unmarked, placedIn('eu', settings({})), marksOf('eu'))).toBeUndefined();
  });

  const elsewhere = (namespace, data) => ({ ...settings(data), metadata: { name: 'settings', namespace } });
  it.each([
    ['the destination', true, (app, v) => settings({ v })],
    ['the destination inside the object', true, (app, v) => settings({ namespace: app, v })],
    ["the release's label", true, (app, v) => settings({ 'app.kubernetes.io/instance': app, v })],
    ['lines far away', true, (app, v) => settings({ ...(app === 'eu' && { a: '' }), b: '', c: '', d: '', v })],
    ['a value', false, (app, v) => settings({ v: v + app })],
    ['a namespace of their own', false, (app, v) => elsewhere(`${app}-other`, { a: '', b: '', c: '', v })],
  ])('for changes that differ in %s, alike is %s', (_, isAlike, make) => {
    const [eu, us] = ['eu', 'us'].map((app) => changeIn(app, make(app, '1'), make(app, '2')).likeness);
    expect(eu === us).toBe(isAlike);
  });

  it.each([
    [undefined, { stringData: { password: 'swordfish' } }],
    [{ data: { password: btoa('swordfish') } }, undefined],
    [{ data: { password: btoa('swordfish') } }, { stringdata: { password: 'swordfish-2' } }],
  ])('masks a Secret that goes from %j to %j', (before, after) => {
    const { diff } = changeIn(
      'eu',
      before && object('Secret', 'login', before),
      after && object('Secret', 'login', after),
    );
    expect(diff).toMatch(/password: \+{8}/);
    expect(diff).not.toMatch(new RegExp(`swordfish|${btoa('swordfish')}`));
  });

  it('cuts a diff at its limit, and says so', () => {
    const { diff } = changeIn('eu', undefined, settings({ text: 'line\n'.repeat(50_000) }));
    expect(diff.length).toBeLessThan(200_100);
    expect(diff).toMatch(/limited to 200000 characters$/);
  });
});

describe('unifiedDiff', () => {
  const text = (lines) => lines.map((line) => `${line}\n`).join('');

  it('turns one text into the other', () => {
    const texts = fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 30 }).map(text);
    const property = fc.property(texts, texts, (before, after) => {
      fc.pre(before !== after);
      expect(applyPatch(before, `${unifiedDiff(before, after)}\n`)).toBe(after);
    });
    fc.assert(property, { seed: 1 });
  });

  it('replaces everything where the texts have too little in common', () => {
    const [before, after] = ['a', 'b'].map((prefix) => text(Array.from({ length: 1100 }, (_, i) => prefix + i)));
    expect(unifiedDiff(before, after)).toMatch(/^@@ -1,1100 \+1,1100 @@\n-a0\n/);
  });
});
