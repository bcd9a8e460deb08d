import { expect, it } from '@jest/globals';
import { program } from '../program.ts';
import { candidatesFor } from './candidates.ts';

it.each([
  ['rep', ['repo', 'repocreds']],
  ['_', []],
  ['cluster r', ['rm', 'rotate-auth']],
  ['--server repo cluster s', ['shards', 'set']],
  ['repo list --re', ['--refresh']],
  ['repo list --pla', ['--plaintext']],
  ['repo list -o ', ['wide', 'url', 'json', 'yaml']],
  ['gpg add --from ', []],
  ['completion b', ['bash']],
])('completes "%s"', (typed, candidates) => {
  expect(candidatesFor(program, typed.split(' '))).toEqual(candidates);
});
