import { expect, it } from '@jest/globals';
import { Limits } from '../limits.ts';
import { Shelf } from './shelf.ts';

class Item {
  bytes = 40;
  isSpoilt = false;
  isGone = false;

  async discard() {
    this.isGone = true;
  }
}

function shelfWith(names) {
  const shelf = new Shelf(new Limits({ diskBytes: 100 }));
  const items = Object.fromEntries(names.map((name) => [name, shelf.put(name, new Item())]));
  const goneAfter = async (minutes) => {
    await shelf.tidy(Date.now() + minutes * 60_000);
    return names.filter((name) => items[name].isGone);
  };
  return { shelf, goneAfter };
}

it('discards the least recently used until it fits, but nothing that may be in use', async () => {
  const { shelf, goneAfter } = shelfWith(['a', 'b', 'c', 'd']);
  shelf.find('a', Item);
  expect(await goneAfter(1)).toEqual([]);
  expect(await goneAfter(10)).toEqual(['b', 'c']);
  expect(await goneAfter(25 * 60)).toEqual(['a', 'b', 'c', 'd']);
});

it('takes nothing new while what is in use fills the disk', async () => {
  const { shelf, goneAfter } = shelfWith(['a', 'b']);
  await shelf.makeRoom();
  shelf.put('c', new Item());
  await expect(shelf.makeRoom()).rejects.toThrow('limit of 100 bytes (windlass.repo.max.disk.size)');
  expect(await goneAfter(10)).toEqual(['a']);
  await shelf.makeRoom();
});

it('keeps what was replaced only while it may be in use', async () => {
  const { shelf, goneAfter } = shelfWith(['a']);
  const newer = shelf.put('a', new Item());
  expect(await goneAfter(1)).toEqual([]);
  expect(await goneAfter(10)).toEqual(['a']);
  expect(shelf.find('a', Item)).toBe(newer);
});
