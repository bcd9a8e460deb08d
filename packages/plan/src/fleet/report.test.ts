import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { reportOf } from './report.ts';
import { outcome } from './transition.ts';

function change(text, more = {}) {
  const [action, kind, name, likeness = ''] = text.split(' ');
  return { action, group: '', kind, name, namespace: 'shop', diff: likeness, likeness, ...more };
}
const of = (name, parts, more = {}) => [{ kind: 'Application', name, ...more }, outcome(parts)];
const lines = ({ changes }) =>
  changes.map(({ action, kind, name, apps }) => `${action} ${kind} ${name} ${apps.join()}`);

describe('reportOf', () => {
  const fleet = [
    of('us', {
      changes: ['update ConfigMap a x', 'create Secret b', 'delete ConfigMap c'].map((text) => change(text)),
    }),
    of('eu', { changes: ['update ConfigMap a x', 'delete Namespace n'].map((text) => change(text)) }),
    of('za', { changes: ['update ConfigMap a y', 'delete Application z'].map((text) => change(text)) }),
  ];

  it('groups what is alike, and puts deletions first, the widest before the rest', () => {
    expect(lines(reportOf(fleet))).toEqual([
      'delete Application z za',
      'delete Namespace n eu',
      'delete ConfigMap c us',
      'create Secret b us',
      'update ConfigMap a eu,us',
      'update ConfigMap a za',
    ]);
  });

  it('gives the same for any order of arrival', () => {
    const shuffled = fc.shuffledSubarray(fleet, { minLength: fleet.length });
    fc.assert(
      fc.property(shuffled, (settled) => void expect(reportOf(settled)).toEqual(reportOf(fleet))),
      { seed: 1, numRuns: 20 },
    );
  });

  it('keeps a group together where only the notes differ', () => {
    const { changes } = reportOf([
      of('eu', { changes: [change('delete ConfigMap a', { namespace: 'eu', note: 'Own.' })] }),
      of('us', { changes: [change('delete ConfigMap a', { namespace: 'us' })] }, { note: 'Inherited.' }),
      of('za', { changes: [change('delete ConfigMap a', { namespace: 'za' })] }),
    ]);
    const notes = [
      { message: 'Inherited.', apps: ['us'] },
      { message: 'Own.', apps: ['eu'] },
    ];
    expect(changes).toMatchObject([{ apps: ['eu', 'us', 'za'], namespaces: ['eu', 'us', 'za'], notes }]);
  });

  it('names the set of a generated Application', () => {
    const { changes } = reportOf([
      of('all', { changes: [change('create Application a')] }, { kind: 'ApplicationSet' }),
    ]);
    expect(changes).toMatchObject([{ apps: [], set: 'all' }]);
  });

  it.each([
    ['create AppProject team', 0, 1],
    ['update AppProject team', 0, 1],
    ['delete AppProject team', 1, 0],
    ['create AppProject other', 1, 0],
  ])("with %s, a project's refusal makes %i errors and %i warnings", (text, errors, warnings) => {
    const report = reportOf([
      of('root', { changes: [change(text)] }),
      of('child', { errors: ['no'], refusedBy: 'team' }),
    ]);
    expect([report.errors.length, report.warnings.length]).toEqual([errors, warnings]);
  });
});
