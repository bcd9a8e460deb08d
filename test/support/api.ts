import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { parseJsonIfValid } from '@windlass/manifest';

/** The REST API. A call resolves to `{status, headers, text, json}`, whatever the status. */
export class Api {
  constructor(
    readonly url,
    readonly token = undefined,
  ) {}

  /** The same API with another token, or with none. */
  as(token) {
    return new Api(this.url, token);
  }

  async login(username, password) {
    const reply = await this.as(undefined).post('/api/v1/session', { username, password });
    if (reply.status !== 200) throw new Error(`cannot log in as ${username}: ${reply.text}`);
    return this.as(reply.json.token);
  }

  get = (path) => this.call('GET', path);
  post = (path, body = {}, headers = {}) => this.call('POST', path, body, headers);
  delete = (path) => this.call('DELETE', path);

  /** Gathers the messages of a stream in `results`, until `stop` is called. */
  async watch(path) {
    const [response] = await once(this.#request('GET', path).end(), 'response');
    const results = [];
    createInterface(response)
      .on('line', (line) => results.push(JSON.parse(line).result))
      .on('error', () => undefined);
    return { results, stop: () => response.destroy() };
  }

  /** Announces a push to a repository's main branch, as GitHub's webhook does. */
  announce(repo) {
    const push = {
      ref: 'refs/heads/main',
      after: repo.head,
      repository: { html_url: repo.url, default_branch: 'main' },
    };
    return this.as(undefined).post('/api/webhook', push, { 'x-github-event': 'push' });
  }

  async call(method, path, body = undefined, headers = {}) {
    const [response] = await once(this.#request(method, path, headers).end(JSON.stringify(body)), 'response');
    const answer = await text(response);
    return { status: response.statusCode, headers: response.headers, text: answer, json: parseJsonIfValid(answer) };
  }

  #request(method, path, headers = {}) {
    return (this.url.startsWith('https:') ? https : http).request(this.url + path, {
      method,
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
      // Its certificate is self-signed.
      rejectUnauthorized: false,
      agent: false,
    });
  }
}
