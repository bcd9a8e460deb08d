import { describe, expect, it } from '@jest/globals';
import { application } from '../testing/samples.ts';
import { settle } from './settle.ts';
import { outcome } from './transition.ts';

/** `root` is the application as it is, `root:b` the same with the path b, and `root:` its deletion. */
function step(text, note = undefined) {
  const [name, path = name] = text.split(':');
  const after = path ? application(name, { source: { repoURL: 'r', path } }) : undefined;
  return { kind: 'Application', name, before: application(name), after, note };
}

function textOf({ name, after }) {
  return after?.spec.source.path === name ? name : `${name}:${after?.spec.source.path ?? ''}`;
}

async function follow(seeds, children) {
  const asked = [];
  const settled = await settle(
    seeds.map((seed) => step(seed)),
    async (transition) => {
      asked.push(textOf(transition));
      return outcome({ next: (children[textOf(transition)] ?? []).map((child) => step(child)) });
    },
  );
  return { asked, result: settled.map(([transition, { errors }]) => [textOf(transition), ...errors].join(' ')).sort() };
}

describe('settle', () => {
  it.each([
    ['goes down through every level', ['a'], { a: ['b:x'], 'b:x': ['c:x'], 'c:x': ['d:'] }, ['a', 'b:x', 'c:x', 'd:']],
    ["lets a parent's word replace the child's own", ['a', 'b'], { a: ['b:'] }, ['a', 'b:']],
    ['takes back what a replaced child led to', ['a', 'b'], { a: ['b:x'], b: ['c:'] }, ['a', 'b:x']],
    ['keeps a child that changes parents', ['a', 'b'], { a: ['c:x'], b: ['c:'] }, ['a', 'b', 'c:x']],
    ['ends for an application that manages itself', ['a'], { a: ['a:x'], 'a:x': ['a:x', 'b:'] }, ['a:x', 'b:']],
    ['shows both the sync and the end of one that prunes itself', ['a'], { a: ['a:'] }, ['a', 'a:']],
  ])('%s', async (_, seeds, children, expected) => {
    const { asked, result } = await follow(seeds, children);
    expect(result).toEqual(expected);
    expect(asked).toEqual([...new Set(asked)]);
  });

  it('reports a cycle that never comes to rest', async () => {
    const { result } = await follow(['a'], { a: ['a:x'], 'a:x': ['a:y'], 'a:y': ['a:x'] });
    expect(result).toContainEqual(expect.stringMatching(/^a:. cannot be planned: .* cycle/));
  });

  it('stops at the limit of levels', async () => {
    const settled = await settle([step('a')], async ({ name }) => outcome({ next: [step(`${name}a`)] }));
    expect(settled.at(-1)[1].errors).toEqual([expect.stringContaining('limit of 50 levels')]);
  });

  it('hands what a parent waits for down to all below it', async () => {
    const next = { a: [step('b:', 'Waits.')], b: [step('c:')] };
    const settled = await settle([step('a')], async ({ name }) => outcome({ next: next[name] ?? [] }));
    expect(settled.map(([{ note }]) => note)).toEqual([undefined, 'Through a. Waits.', 'Through a. Waits.']);
  });

  it('refuses too many applications before it evaluates any', async () => {
    const seeds = Array.from({ length: 5001 }, (_, i) => step(`app-${i}`));
    await expect(settle(seeds, () => Promise.reject(new Error('evaluated')))).rejects.toThrow('limit of 5000');
  });

  it('refuses diffs that are too large together', async () => {
    const large = outcome({ changes: [{ diff: 'x'.repeat(33e6) }] });
    await expect(settle([step('a'), step('b')], async () => large)).rejects.toThrow('limit of 64 MB');
  });
});
