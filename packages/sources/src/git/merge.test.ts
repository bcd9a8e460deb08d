import { beforeAll, describe, expect, it } from '@jest/globals';
import { accessTo, GitHost, openSources, TestRepository, useCleanUp } from '../testing/index.ts';

useCleanUp();
let host;
beforeAll(async () => (host = await GitHost.start()));

/** A branch `change` with the first files, and main moved on by the second, if there are any. */
function forked(onBranch, onMain = undefined, repo = host.create({})) {
  repo.commit({ list: 'a\nb\nc\nd\ne\n', other: '1' });
  repo.git('switch', '--quiet', '--create', 'change');
  const head = repo.commit(onBranch);
  repo.git('switch', '--quiet', 'main');
  if (onMain) repo.commit(onMain);
  return { repo, head, base: repo.git('rev-parse', 'main'), access: accessTo(repo.url) };
}

const preview = (access, ...revisions) =>
  openSources({ settings: { allowFileUrls: true } }).sources.previewMerge(access, ...revisions);

describe('a merge that is not made', () => {
  it('is the revision itself where that is ahead', async () => {
    const { repo, access, base, head } = forked({ other: '2' });
    repo.git('update-ref', 'refs/pull/7/head', head);
    const targets = ['main', 'heads/main', 'refs/heads/main', '', 'HEAD'];
    for (const revision of ['change', head, head.slice(0, 8), 'refs/pull/7/head'])
      expect(await preview(access, revision)).toEqual({
        into: 'main',
        targets,
        base,
        head,
        merged: head,
        paths: ['other'],
      });
  });

  it('changes nothing where the revision has been merged, or squashed', async () => {
    const { repo, access, base } = forked({ other: '2' }, { other: '2', more: '' });
    expect(await preview(access, 'change')).toMatchObject({ merged: base, paths: [] });
    repo.git('merge', '--no-edit', 'change');
    expect(await preview(access, 'change')).toMatchObject({ merged: repo.git('rev-parse', 'main'), paths: [] });
  });

  it.each([0, 1])('joins both sides line by line, on any replica, with a depth of %i', async (depth) => {
    const { repo, head } = forked({ list: 'A\nb\nc\nd\ne\n' }, { list: 'a\nb\nc\nd\nE\n', other: '2' });
    const access = accessTo(repo.url, { depth });
    const refs = repo.git('for-each-ref');
    const { merged, paths } = await preview(access, 'change');
    expect(paths).toEqual(['list']);

    const { sources } = openSources();
    const { tree, revision } = await sources.open(access, { revision: merged });
    expect(String(await tree.read(await tree.find('list')))).toBe('A\nb\nc\nd\nE\n');
    expect([revision === head, repo.git('for-each-ref')]).toEqual([false, refs]);
    await expect(sources.resolve(access, { revision: merged })).rejects.toThrow('has no branch, tag or commit');
  });

  it('goes into another branch, which HEAD does not stand for', async () => {
    const { repo, access } = forked({ other: '2' });
    repo.git('branch', 'staging');
    const targets = ['staging', 'heads/staging', 'refs/heads/staging'];
    expect(await preview(access, 'change', 'staging')).toMatchObject({ into: 'staging', targets });
  });

  it('learns the default branch where git itself talks to the host', async () => {
    const { repo, access } = forked({ other: '2' }, undefined, new TestRepository());
    repo.git('switch', '--quiet', '--create', 'trunk');
    expect(await preview(access, 'change')).toMatchObject({ into: 'trunk' });
  });

  it('is refused with its cause', async () => {
    const { repo, access } = forked({ other: '2', list: null }, { other: '3', list: 'new' });
    await expect(preview(access, 'change')).rejects.toThrow('the merge has conflicts in list, other');
    await expect(preview(access, 'gone')).rejects.toThrow('has no branch, tag or commit "gone"');
    await expect(preview(access, 'change', 'gone')).rejects.toThrow('has no branch "gone"');
    repo.git('update-ref', 'refs/heads/apart', repo.git('commit-tree', '-m', 'Apart', 'HEAD^{tree}'));
    await expect(preview(access, 'apart')).rejects.toThrow('shares no history');
  });

  it('is not opened unsigned where signatures are required', async () => {
    const { access } = forked({ other: '2' }, { more: '' });
    const { merged } = await preview(access, 'change');
    const signatures = { mode: 'head', keyIds: [], publicKeys: {}, query: { revision: 'HEAD' } };
    await expect(openSources().sources.open(access, { revision: merged, signatures })).rejects.toThrow('is not signed');
  });
});
