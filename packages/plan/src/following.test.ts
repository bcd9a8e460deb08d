import { expect, it } from '@jest/globals';
import { follows } from './following.ts';

const repoURL = 'https://git.example.com/team/fleet.git';
const merge = { repoURL, targets: ['main', 'refs/heads/main', '', 'HEAD'], base: 'a', merged: 'b' };

it.each([
  [{ repoURL }, true],
  [{ repoURL, targetRevision: 'refs/heads/main' }, true],
  [{ repoURL: 'git@git.example.com:Team/fleet', targetRevision: 'HEAD' }, true],
  [{ repoURL: 'https://git.example.com/team/fleet/', targetRevision: 'main' }, true],
  [{ repoURL, targetRevision: 'staging' }, false],
  [{ repoURL, targetRevision: 'v1.*' }, false],
  [{ repoURL, chart: 'shop' }, false],
  [{ repoURL: 'oci://git.example.com/team/fleet' }, false],
  [{ repoURL: 'https://git.example.com/team/fleet-two.git' }, false],
])('%j follows the merge: %s', (source, expected) => {
  expect(follows(source, merge)).toBe(expected);
});
