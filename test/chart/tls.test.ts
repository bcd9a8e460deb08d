// The clients' side of TLS, against servers that they must not trust. rights.test.ts has a whole installation with it.
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BusConnection } from '@windlass/bus';
import { Cache } from '@windlass/cache';
import { selfSignedCertificate } from '@windlass/certificates';
import { freePort, LOOPBACK, probePort, startNats, Teardown, writePrivateFile } from '@windlass/sandbox';
import { eventually } from '../support/index.ts';

const teardown = new Teardown();
const [user, password] = ['tester', 'password'];
const files = {};
const ports = {};

async function serve(program, flags) {
  const port = await freePort();
  const server = spawn(program, flags.replace('PORT', port).split(' '), { stdio: 'ignore' });
  teardown.add({ stop: () => void server.kill('SIGKILL') });
  await eventually(() => probePort(port));
  return port;
}

beforeAll(async () => {
  const dir = await mkdtemp(join(tmpdir(), 'tls-'));
  teardown.add({ stop: () => rm(dir, { recursive: true }) });
  const made = () => selfSignedCertificate({ hosts: [LOOPBACK, 'localhost'] });
  const [{ cert, key }, other] = [await made(), await made()];
  for (const [name, text] of Object.entries({ cert, key, other: other.cert })) {
    files[name] = await writePrivateFile(join(dir, name), text);
  }
  ports.plain = teardown.add(await startNats({ dir, users: [{ user, password }] })).port;
  ports.secure = await serve(
    'nats-server',
    `--addr ${LOOPBACK} --port PORT --user ${user} --pass ${password} --tls --tlscert ${files.cert} --tlskey ${files.key}`,
  );
  ports.redis = await serve(
    'redis-server',
    `--bind ${LOOPBACK} --dir ${dir} --port 0 --tls-port PORT --tls-cert-file ${files.cert} --tls-key-file ${files.key} ` +
      `--tls-auth-clients no --requirepass other --user ${user} on >${password} ~* +@all`,
  );
});

afterAll(() => teardown.stop());

describe('the connection to NATS', () => {
  it.each([
    ['secure', 'cert', /^connected/],
    ['secure', 'other', /certificate/],
    ['secure', undefined, /certificate/],
    ['plain', undefined, /TLS/],
  ])('to a %s server, trusting %s: %s', async (server, trusted, outcome) => {
    const said = await new Promise((resolve) => {
      const log = { info: (_, message) => resolve(message), warn: ({ error }) => resolve(error), error() {} };
      const login = { url: `tls://${LOOPBACK}:${ports[server]}`, user, password, caFile: files[trusted] };
      const connection = new BusConnection(login, log);
      teardown.add({ stop: () => connection.close() });
    });
    expect(said).toMatch(outcome);
  });
});

describe('the connection to Redis', () => {
  it.each([
    ['cert', /^connected/],
    ['other', /certificate/],
    [undefined, /certificate/],
  ])('as a user, trusting %s: %s', async (trusted, outcome) => {
    const said = await new Promise((resolve) => {
      const login = { url: `rediss://${LOOPBACK}:${ports.redis}`, user, password, caFile: files[trusted] };
      const onAvailability = (problem = 'connected') => resolve(problem);
      const cache = new Cache({ ...login, keys: ['k'.repeat(32)], onAvailability });
      teardown.add({ stop: () => cache.close() });
    });
    expect(said).toMatch(outcome);
  });
});
