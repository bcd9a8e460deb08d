import { createHash } from 'node:crypto';
import type { Facilities } from '../facilities.ts';
import type { Remote } from '../remote/remote.ts';
import { Tree } from '../tree/tree.ts';
import { Archive } from './archive.ts';

/** The files of an archive, which is unpacked only if it is not on the shelf, or was fetched before `notBefore`. */
export async function shelvedArchive(
  { shelf, limits, unpacking }: Facilities,
  { key, notBefore = 0 }: { key: string; notBefore?: number },
  unpack: () => Promise<Archive>,
): Promise<Tree> {
  const kept = shelf.find(key, Archive);
  if (kept && kept.fetchedAt >= notBefore) return new Tree(kept, limits);
  await shelf.makeRoom();
  return new Tree(await unpacking.run(key, async () => shelf.put(key, await unpack())), limits);
}

/** Passes a download on, and fails at its end unless it had the digest, such as `sha256:…`, that was promised. */
export async function* verified(remote: Remote, bytes: AsyncIterable<Buffer>, digest: string): AsyncIterable<Buffer> {
  const algorithm = digest.startsWith('sha512:') ? 'sha512' : 'sha256';
  const hash = createHash(algorithm);
  for await (const chunk of bytes) {
    hash.update(chunk);
    yield chunk;
  }
  if (`${algorithm}:${hash.digest('hex')}` !== digest) {
    throw remote.unreadable(`what the host sent does not match its digest, ${digest}`);
  }
}
