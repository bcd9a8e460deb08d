import { describe, expect, it } from '@jest/globals';
import { tracedFrom } from '@windlass/tracing';
import { Log } from './log.ts';
import { InvalidConfiguration } from './params.ts';

function linesOf(write) {
  const lines = [];
  write(new Log('repo-server', 'info', { write: (line) => lines.push(JSON.parse(line)) }));
  return lines;
}

describe('the log', () => {
  it('writes JSON, from its level up', () => {
    const lines = linesOf((log) => [log.debug({}, 'quiet'), log.warn({ app: 'shop' }, 'loud')]);
    expect(lines).toEqual([
      { level: 'warn', time: expect.any(String), service: 'repo-server', app: 'shop', msg: 'loud' },
    ]);
  });

  it("gives a failure's reason and another error's stack, and nothing else of either", () => {
    const err = Object.assign(new Error('odd', { cause: 'canary' }), { request: 'canary' });
    const [line] = linesOf((log) =>
      log.error({ error: new InvalidConfiguration('bad', { cause: err }), err }, 'failed'),
    );
    expect(line).toMatchObject({
      error: 'InvalidConfiguration: bad',
      err: expect.stringMatching(/^Error: odd\n +at /),
    });
    expect(JSON.stringify(line)).not.toContain('canary');
  });

  it('names the application and the trace, also for an error that has ended the work', async () => {
    const lines = [];
    const log = new Log('repo-server', 'info', { write: (line) => lines.push(JSON.parse(line)) });
    await tracedFrom({ traceId: 'trace', spanId: 'parent', app: 'argocd/shop' }, { name: 'work' }, async () => {
      log.info({}, 'within');
      throw new Error('odd');
    }).catch((error) => log.warn({ error }, 'after'));
    expect(lines).toMatchObject(['within', 'after'].map((msg) => ({ msg, app: 'argocd/shop', trace_id: 'trace' })));
  });

  it('hides the credentials in URLs', () => {
    const url = 'https://user:can@ary@git.example.com/a@b';
    const [line] = linesOf((log) => log.info({ nested: { url } }, `fetching ${url}`));
    expect([line.nested.url, line.msg]).toEqual([
      'https://***@git.example.com/a@b',
      'fetching https://***@git.example.com/a@b',
    ]);
  });
});
