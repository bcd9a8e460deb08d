import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Repo } from './repo.ts';

/** Serves repositories over HTTP on loopback, through git's own CGI program. */
export async function startGitHost() {
  const root = await mkdtemp(join(tmpdir(), 'git-host-'));
  const repos = new Map();
  const server = createServer((request, response) => {
    const repo = repos.get(request.url.split('/')[1]);
    repo?.requests.push(request.url);
    if (!repo || repo.isDown) response.writeHead(repo?.downStatus ?? 404).end();
    else serve(root, request, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    async create(name) {
      const repo = new Repo(join(root, `${name}.git`), `http://127.0.0.1:${server.address().port}/${name}.git`);
      await repo.init();
      repos.set(`${name}.git`, repo);
      return repo;
    },
    async stop() {
      server.close().closeAllConnections();
      await rm(root, { recursive: true });
    },
  };
}

async function serve(root, request, response) {
  const { pathname, search } = new URL(request.url, 'http://host');
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: '1',
    GIT_PROTOCOL: request.headers['git-protocol'],
    REQUEST_METHOD: request.method,
    PATH_INFO: pathname,
    QUERY_STRING: search.slice(1),
    CONTENT_TYPE: request.headers['content-type'],
    HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
  };
  const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  // It does not read the body of a request that it refuses.
  request.pipe(backend.stdin.on('error', () => undefined));
  const reply = await buffer(backend.stdout);
  const headersEnd = reply.indexOf('\r\n\r\n');
  const lines = reply.toString('latin1', 0, headersEnd).split('\r\n');
  const { Status = '200', ...headers } = Object.fromEntries(lines.map((line) => line.split(': ')));
  response.writeHead(parseInt(Status), headers).end(reply.subarray(headersEnd + 4));
}
