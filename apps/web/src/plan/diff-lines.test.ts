import { expect, it } from '@jest/globals';
import { linesOf } from './diff-lines.ts';

it('numbers the lines of each hunk, and marks the gap between two', () => {
  const diff = ['@@ -3,2 +3,3 @@', ' a', '-b', '+c', '+@@ -1,1 +1,1 @@', '@@ -20,1 +21,0 @@', '-d', '\\ Cut'].join(
    '\n',
  );
  expect(linesOf(diff).map(({ side, number = '', text }) => `${side} ${number} ${text}`)).toEqual([
    ...['same 3 a', 'before 4 b', 'after 4 c', 'after 5 @@ -1,1 +1,1 @@'],
    ...['none  ⋯', 'before 20 d', 'none   Cut'],
  ]);
});
