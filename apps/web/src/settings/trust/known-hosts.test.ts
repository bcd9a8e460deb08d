import { expect, it } from '@jest/globals';
import { hostKeysIn } from './known-hosts.ts';

it('reads a key for each host of a line, from a file as it was saved', () => {
  const keys = hostKeysIn(
    '\uFEFF# a.example.com:22\r\n\r\n  a.example.com,[b.example.com]:2222\tssh-ed25519 AAAA note\r\n',
  );
  expect(keys).toEqual(
    ['a.example.com', '[b.example.com]:2222'].map((serverName) => ({
      serverName,
      certType: 'ssh',
      certSubType: 'ssh-ed25519',
      certData: btoa('AAAA'),
    })),
  );
});

it.each([
  ['# one\nssh-ed25519 AAAA', 'Line 2 is not'],
  ['# nothing', 'no host key'],
])('refuses %j', (text, message) => {
  expect(() => hostKeysIn(text)).toThrow(message);
});
