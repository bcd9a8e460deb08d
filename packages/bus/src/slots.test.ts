import { expect, it } from '@jest/globals';
import { Slots } from './slots.ts';

it.each([
  { limit: 'limit of 10000 waiting', count: 10_000, bytes: 1 },
  { limit: 'limit of 256 MiB of waiting', count: 256, bytes: 2 ** 20 },
])('refuses work beyond the $limit messages, and takes it again once they are done', async (row) => {
  const { limit, count, bytes } = row;
  const slots = new Slots('subject', 1);
  for (let round = 0; round < 2; round++) {
    let open;
    const gate = new Promise((resolve) => (open = resolve));
    const taken = Array.from({ length: 1 + count }, () => slots.run(bytes, () => gate));
    await expect(slots.run(bytes, () => gate)).rejects.toThrow(limit);
    open();
    await Promise.all(taken);
  }
});
