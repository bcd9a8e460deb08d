import { describe, expect, it } from '@jest/globals';
import { commitPage, repositoryPage } from './repository-pages.ts';

const COMMIT = 'a'.repeat(40);

describe("a repository's pages", () => {
  it.each([
    ['git@github.com:shop/web.git', 'https://github.com/shop/web', `https://github.com/shop/web/commit/${COMMIT}`],
    ['ssh://git@gitlab.com/a/b/c', 'https://gitlab.com/a/b/c', `https://gitlab.com/a/b/c/-/commit/${COMMIT}`],
    ['http://me:secret@git.example.com/web.git/', 'http://git.example.com/web', undefined],
    ['git@git.example.com:web.git', undefined, undefined],
    ['oci://registry.example.com/web', undefined, undefined],
    ['javascript:alert(1)//github.com/a', undefined, undefined],
  ])('%s', (url, page, commit) => {
    expect([repositoryPage(url), commitPage(url, COMMIT)]).toEqual([page, commit]);
  });
});
