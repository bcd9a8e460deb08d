// A verdict is only as true as these tables, so they are held to the code and the manual.
import { expect, it } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { matchesGlob } from '@windlass/go-syntax';
import { ANNOTATIONS } from '@windlass/model';
import { CONSEQUENCES } from '../back/marks.ts';
import { parametersInCode, sourcesIn } from '../testing/parameters-in-code.ts';
import { BEHAVIOURS } from './behaviours.ts';
import { READ_OTHERWISE, UNREAD } from './parameters.ts';
import { READ_PARAMETERS } from './read-parameters.ts';
import { SERVER_SECRET_KEYS } from './secrets.ts';

const READ = Object.keys(READ_PARAMETERS);

it('has exactly the parameters that the services read', () => {
  expect(READ_PARAMETERS).toEqual(parametersInCode());
});

it('has no remark on a parameter that nothing reads, nor calls one unread that something does', () => {
  expect(READ_OTHERWISE.filter(([glob]) => !READ.some((key) => matchesGlob(glob, key)))).toEqual([]);
  expect(UNREAD.filter(([glob]) => READ.includes(glob))).toEqual([]);
});

it('has every webhook secret that api-server reads', () => {
  const keys = sourcesIn('apps').flatMap((text) => text.match(/(?<=')webhook\.\w+\.\w+(?=')/g) ?? []);
  expect(keys).not.toEqual([]);
  expect(keys.filter((key) => !SERVER_SECRET_KEYS.some((glob) => matchesGlob(glob, key)))).toEqual([]);
});

it('speaks for every area of the listed differences', () => {
  const rows = readFileSync('docs/differences.md', 'utf8').matchAll(/^\| (\w.*?) +\|/gm);
  const areas = new Set([...rows].map(([, area]) => area).filter((area) => area !== 'Area'));
  expect(new Set(BEHAVIOURS.flatMap((behaviour) => behaviour.areas))).toEqual(areas);
});

it('says what follows when Argo CD ignores each of our annotations', () => {
  const ours = Object.values(ANNOTATIONS).filter((name) => name.startsWith('windlass.dev/'));
  expect(ours.filter((name) => !CONSEQUENCES.has(name))).toEqual([]);
});
