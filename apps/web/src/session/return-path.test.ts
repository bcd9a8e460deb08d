import { describe, expect, it } from '@jest/globals';
import { returnPath } from './return-path.ts';

describe('where a login returns to', () => {
  it.each([
    ['/settings/repos?type=git', '/settings/repos?type=git'],
    ['https://cd.example.com/windlass/audit', '/audit'],
    [null, '/applications'],
    ['/login?return_url=/login', '/applications'],
    ['https://cd.example.com/elsewhere', '/applications'],
    ['/../elsewhere', '/applications'],
    ['https://cd.example.com/windlass//other.example', '/applications'],
    ['https://other.example/windlass/audit', '/applications'],
    ['//other.example', '/applications'],
    ['/\\other.example', '/applications'],
    ['/\t/other.example', '/applications'],
    ['javascript:alert(1)', '/applications'],
    ['https://', '/applications'],
  ])('%j leads to %s', (wanted, expected) => {
    expect(returnPath(wanted, 'https://cd.example.com/windlass/')).toBe(expected);
  });
});
