// Merges that exist only here. The revision of one names its two commits, so any replica can make the same again.
import { hash } from 'node:crypto';
import { Failure } from '@windlass/model';
import { RevisionNotFound } from '../failures.ts';
import type { Opening, Snapshot } from '../origin.ts';
import { ProgramFailed } from '../program/run.ts';
import type { Remote } from '../remote/remote.ts';
import { Memo } from '../sharing/memo.ts';
import { Tree } from '../tree/tree.ts';
import { changedPaths } from './changed-paths.ts';
import { git } from './git-origin.ts';
import { GitStore, listTree } from './git-store.ts';
import { Mirror } from './mirror.ts';
import type { Commit } from './objects.ts';
import { checkSignatures } from './signatures.ts';

/** No ref can hold two dots in a row, so no `targetRevision` resolves to a merge. */
const MERGE_REVISION = /^([\da-f]{40})\.\.([\da-f]{40})$/;
const BRANCHES = 'refs/heads/';
const MAX_CONFLICTS_NAMED = 20;
const NO_RESULT = 'exited with code 1';
const WRONG_USE = 'exited with code 129';

const mergedTrees = new WeakMap<Mirror, Memo<string>>();

class CannotMerge extends Failure {
  readonly reason = 'CannotMerge';
  readonly code = 'FailedPrecondition';
}

export interface MergePreview {
  into: string;
  /** Every `targetRevision` that means `into`. */
  targets: string[];
  base: string;
  head: string;
  /** Opens as the files after the merge. It is `base` if they stay the same. */
  merged: string;
  /** The files that change, or undefined if any may. */
  paths?: string[];
}

export async function previewMerge(given: Remote, revision: string, branch?: string): Promise<MergePreview> {
  const remote = withHistory(given);
  const mirror = Mirror.of(remote);
  const { into, targets, tip } = await targetOf(remote, branch);
  const head = await mirror.commit(remote, await git.resolve(remote, { revision }));
  const base = await mirror.commit(remote, tip);
  const treeId = await mergedTree(remote, base, head);
  const merged = treeId === base.treeId ? base.id : treeId === head.treeId ? head.id : `${base.id}..${head.id}`;
  const paths = await changedPaths((id) => listTree(mirror, remote, id), base.treeId, treeId);
  return { into, targets, base: base.id, head: head.id, merged, paths };
}

export function isMerge(revision: string): boolean {
  return MERGE_REVISION.test(revision);
}

/** Nobody has signed the merge, so where signatures are required both of its commits need one. */
export async function openMerge(given: Remote, { revision, repositoryAt, signatures }: Opening): Promise<Snapshot> {
  const remote = withHistory(given);
  const [, baseId = '', headId = ''] = MERGE_REVISION.exec(revision) ?? [];
  const head = await Mirror.of(remote).commit(remote, headId);
  const base = await Mirror.of(remote).commit(remote, baseId);
  if (signatures) for (const commit of [base, head]) await checkSignatures(remote, commit, signatures);
  // An id of its own keeps its renders apart from those of either commit.
  const merge = { id: hash('sha1', revision), treeId: await mergedTree(remote, base, head) };
  const store = GitStore.of(remote, { ...merge, parents: [baseId, headId], raw: Buffer.alloc(0) }, repositoryAt);
  return { tree: new Tree(store, remote.facilities.limits), revision: merge.id };
}

function withHistory(remote: Remote): Remote {
  return remote.repository.depth ? remote.beside({ ...remote.repository, depth: 0 }) : remote;
}

async function targetOf(remote: Remote, branch?: string): Promise<{ into: string; targets: string[]; tip: string }> {
  const { refs, defaultRef } = await Mirror.of(remote).lookUp(remote);
  const ref = branch && branch !== 'HEAD' ? BRANCHES + branch.replace(/^refs\/heads\//, '') : defaultRef;
  if (!ref) throw new CannotMerge(`${remote.shown} has no default branch: name the branch to merge into`);
  const into = ref.slice(BRANCHES.length);
  const tip = refs.get(ref)?.commit;
  if (!tip) throw new RevisionNotFound(`${remote.shown} has no branch ${JSON.stringify(into)}`);
  return { into, targets: [into, `heads/${into}`, ref, ...(ref === defaultRef ? ['', 'HEAD'] : [])], tip };
}

function mergedTree(remote: Remote, base: Commit, head: Commit): Promise<string> {
  const mirror = Mirror.of(remote);
  const trees = mergedTrees.get(mirror) ?? new Memo<string>({ capacity: 100 });
  mergedTrees.set(mirror, trees);
  return trees.get(`${base.id} ${head.id}`, async () => {
    const ancestor = (await mirror.git(['merge-base', base.id, head.id]).catch(explainUnrelated)).toString().trim();
    // Where one contains the other there is nothing to merge, and any git will do.
    if (ancestor === base.id) return head.treeId;
    if (ancestor === head.id) return base.treeId;
    const options = ['--write-tree', '--name-only', '--no-messages', '-z'];
    const output = await mirror.git(['merge-tree', ...options, base.id, head.id]).catch(explainRefusal);
    return output.toString('latin1', 0, 40);
  });
}

function explainUnrelated(error: unknown): never {
  if (!(error instanceof ProgramFailed && error.ending === NO_RESULT)) throw error;
  throw new CannotMerge('the revision shares no history with the branch that it would be merged into');
}

function explainRefusal(error: unknown): never {
  if (!(error instanceof ProgramFailed)) throw error;
  if (error.ending === WRONG_USE) {
    throw new CannotMerge('to merge a revision that is behind, repo-server needs git 2.38 or later: rebase it instead');
  }
  if (error.ending !== NO_RESULT) throw error;
  const [, ...files] = error.output.toString().split('\0').filter(Boolean);
  const more = files.length > MAX_CONFLICTS_NAMED ? ` and ${files.length - MAX_CONFLICTS_NAMED} more` : '';
  const where = files.length > 0 ? ` in ${files.slice(0, MAX_CONFLICTS_NAMED).join(', ')}${more}` : '';
  throw new CannotMerge(`the merge has conflicts${where}`);
}
