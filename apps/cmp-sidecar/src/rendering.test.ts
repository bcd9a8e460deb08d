import { beforeAll, describe, expect, it } from '@jest/globals';
import { randomBytes, hash } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, isRunning } from '@windlass/sandbox/testing';
import { GitHost, scratchFolder, useCleanUp } from '@windlass/sources/testing';
import { script, shell, Site } from './testing/site.ts';

useCleanUp();

const PLUGINS = {
  script: {
    init: shell('if [ -f init.sh ]; then sh init.sh; fi'),
    generate: { command: ['sh'], args: ['generate.sh'] },
    parameters: { static: [{ name: 'static' }], dynamic: { command: ['cat', 'parameters.json'] } },
  },
  'a-file': { discover: { fileName: './*.widget' }, generate: shell(script('show a-file')) },
  'b-command': {
    discover: { find: shell('grep -sx "$ARGOCD_APP_NAME" apps.txt') },
    generate: { command: ['./tool'] },
    preserveFileMode: true,
  },
  stutter: { generate: { command: ['sed', 's/name: .*/&-again/'] } },
};

const PLAIN = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'plain' } };
const RANDOM = 'show "$(od -An -N8 -tx1 /dev/urandom)"';
const SCRIPT = { plugin: 'script' };

let site, host;
beforeAll(async () => {
  const params = { 'controller.repo.server.timeout.seconds': '8', 'reposerver.plugin.tar.exclusions': 'docs;*.iso' };
  [site, host] = await Promise.all([Site.start(PLUGINS, { params }), GitHost.start()]);
});

const scripted = (text, files) => host.create({ 'generate.sh': script(text), ...files });
const typeOf = async (repo, options) => (await site.render(repo, options)).sources[0].type;
const runFolders = () => readdirSync(join(site.dir, 'runs-script'));

describe('choosing a plugin', () => {
  it.each([
    ['a matching file', { 'a.widget': '' }, {}, 'Plugin'],
    ['a matching folder', { 'a.widget/x': '' }, {}, 'Plugin'],
    ['a match that is too deep', { 'deep/a.widget': '' }, {}, 'Directory'],
    ['a match beside a tool block', { 'a.widget': '' }, { source: { directory: { recurse: true } } }, 'Directory'],
    ['a command that names another application', { 'apps.txt': 'blog\n' }, {}, 'Directory'],
  ])('with %s', async (_, files, options, type) => {
    expect(await typeOf(host.create({ 'plain.yaml': PLAIN, ...files }), options)).toBe(type);
  });

  it("asks a command with the application's variables, and runs a program of the repository", async () => {
    const repo = host.create({ 'apps.txt': 'shop\n', tool: `#!/bin/sh\n${script('show tool')}` });
    await expect(site.render(repo)).rejects.toThrow(/plugin b-command failed: cannot start \.\/tool.*EACCES/);
    chmodSync(join(repo.dir, 'tool'), 0o755);
    repo.commit({});
    expect(await site.shown(repo)).toBe('tool');
  });

  it('keeps the key of a source that no plugin claims across an unrelated commit', async () => {
    const repo = host.create({ 'app/plain.yaml': PLAIN });
    const { key, inputs } = await site.render(repo, { path: 'app' });
    repo.commit({ 'far/away.txt': '' });
    expect(await site.render(repo, { path: 'app' })).toMatchObject({ key, inputs });
  });

  it.each([
    [{ plugin: 'nobody' }, 'there is no plugin named "nobody". Installed plugins: a-file, b-command'],
    [{ plugin: 'legacy' }, /legacy is declared in argocd-cm.*windlass plugin migrate/],
    [{ plugin: 'b-command' }, 'the discovery rule of the plugin b-command does not match'],
    [{ plugin: {}, path: 'bare' }, 'no plugin recognises bare'],
    [{ plugin: 'script', target: { allowedPlugins: '{a,b}-*' } }, 'the project team may not use the plugin script'],
    [{ target: { allowedPlugins: '' } }, 'may not use the plugin a-file'],
    [{ target: { allowedPlugins: 'a-*', postRender: 'stutter' } }, 'may not use the plugin stutter'],
  ])('refuses %j', async (options, message) => {
    await expect(site.render(host.create({ 'a.widget': '', 'bare/x': '' }), options)).rejects.toThrow(message);
  });
});

describe('a run', () => {
  it("has the source's variables, and no way to the sidecar's login", async () => {
    const repo = scripted(`show "$(env; tr '\\0' '\\n' < /proc/$PPID/environ | grep PASSWORD)"`);
    const env = [{ name: 'STAGE', value: '$ARGOCD_APP_NAME on $KUBE_VERSION' }];
    const seen = await site.shown(repo, {
      plugin: { name: 'script', env, parameters: [{ name: 'a.b', string: 'c' }] },
    });
    expect(seen.split('\n')).toEqual(
      expect.arrayContaining([
        'ARGOCD_ENV_STAGE=shop on 1.34.2',
        'PARAM_A_B=c',
        'KUBE_API_VERSIONS=apps/v1,v1',
        `ARGOCD_APP_REVISION=${repo.head}`,
      ]),
    );
    expect(seen).not.toContain(site.logins.get('script').password);
    expect(seen).not.toContain('WINDLASS_');
  });

  it('starts from a fresh copy, and leaves none', async () => {
    const repo = scripted('show "$(cat runs)"', { 'init.sh': 'echo "not: [yaml"; echo run >> runs; chmod 500 .' });
    expect(await site.shown(repo, SCRIPT)).toBe('run');
    expect(await site.shown(repo, { ...SCRIPT, uncached: true })).toBe('run');
    expect(runFolders()).toEqual([]);
  });

  it('gets links and submodules, but not what is excluded or leads outside', async () => {
    const repo = scripted('show "$(find . ! -type d | sort; cat link)"', {
      'docs/a.md': '',
      'disk.iso': '',
      link: { link: 'module/v.txt' },
      'deep/top': { link: '..' },
      outside: { link: 'deep/top/..' },
    });
    repo.addSubmodule('module', host.create({ 'v.txt': 'linked' }));
    const projectAccess = { repositories: [], templates: [], sourceRepos: [] };
    const seen = (await site.shown(repo, { ...SCRIPT, projectAccess })).split('\n');
    expect(seen).toEqual(['./.gitmodules', './deep/top', './generate.sh', './link', './module/v.txt', 'linked']);
  });

  it('gets files that are far larger than a message', async () => {
    const blob = randomBytes(3e6);
    expect(await site.shown(scripted('show "$(sha256sum < blob)"', { blob }), SCRIPT)).toContain(hash('sha256', blob));
  });

  it('is repeated for any commit, or only for those under manifest-generate-paths', async () => {
    const repo = host.create({ 'app/generate.sh': script(RANDOM), 'common/a': '1' });
    const both = async () => [
      await site.shown(repo, { ...SCRIPT, path: 'app' }),
      await site.shown(repo, { ...SCRIPT, path: 'app', target: { generatePaths: '.;../common' } }),
    ];
    const first = await both();
    expect(await both()).toEqual(first);
    repo.commit({ 'far/a': '' });
    expect(await both()).toEqual([expect.not.stringContaining(first[0]), first[1]]);
    repo.commit({ 'common/a': '2' });
    expect((await both())[1]).not.toBe(first[1]);
  });

  it.each([
    ['show half; echo sealed >&2; exit 3', {}, 'the plugin script failed: generate exited with code 3: sealed'],
    ['show whole', { 'init.sh': 'exit 1' }, 'init exited with code 1'],
    ['show half; kill -9 $$', {}, 'sh was ended by SIGKILL'],
    ['echo "kind: [broken"', {}, 'the output of the plugin script'],
    ['yes', {}, 'its output is over the limit of 70 MB'],
  ])('fails for `%s`', async (text, files, message) => {
    await expect(site.render(scripted(text, files), SCRIPT)).rejects.toThrow(message);
  });

  it('announces the dynamic parameters, then the static ones', async () => {
    const repo = scripted('', { 'parameters.json': [{ name: 'dynamic', array: ['a'] }] });
    expect(await site.parameters(repo, SCRIPT)).toEqual([{ name: 'dynamic', array: ['a'] }, { name: 'static' }]);
    expect(await site.parameters(repo, { source: { directory: { recurse: true } } })).toEqual([]);
    repo.commit({ 'parameters.json': 'none' });
    await expect(site.parameters(repo, SCRIPT)).rejects.toThrow('as a JSON list');
  });
});

describe('a pipeline', () => {
  it('passes the output of any source through each step', async () => {
    const target = { postRender: 'stutter, stutter' };
    const { objects, sources } = await site.render(host.create({ 'plain.yaml': PLAIN }), { target });
    expect([sources[0].type, objects[0].metadata.name]).toEqual(['Directory', 'plain-again-again']);
  });

  it('fails with a step, whose message hides the Secrets that it was given', async () => {
    const secret = { ...PLAIN, kind: 'Secret', stringData: { password: 'canary-value' } };
    const repo = scripted('cat >&2; exit 1', { 'secret.yaml': secret });
    const { message } = await site.render(repo, { target: { postRender: 'stutter,script' } }).catch((error) => error);
    expect(message).toMatch(/the plugin script failed.*plain-again/s);
    expect(message).not.toContain('canary-value');
  });
});

describe('processes', () => {
  /** A source whose plugin starts a child that ignores SIGTERM, and then does `next`. */
  function withChild(next) {
    const file = join(scratchFolder(), 'pid');
    const repo = scripted(
      `(trap '' TERM; exec sleep 600) > /dev/null 2>&1 &\necho $! > ${file}.new; mv ${file}.new ${file}\n${next}`,
    );
    return { repo, child: () => eventually(() => Number(readFileSync(file, 'utf8'))) };
  }
  const ends = (pid) => eventually(() => expect(isRunning(pid)).toBe(false));

  it('end with the command that started them', async () => {
    const { repo, child } = withChild('show done');
    expect(await site.shown(repo, SCRIPT)).toBe('done');
    await ends(await child());
  });

  it('end at the time limit', async () => {
    const { repo, child } = withChild('wait');
    await expect(site.render(repo, SCRIPT)).rejects.toThrow('the plugin script failed: it ran over the limit of 8 s');
    await ends(await child());
  });

  it('end once a sidecar that was killed is back, and its half of an output is not kept', async () => {
    const gate = join(scratchFolder(), 'open');
    const { repo, child } = withChild(`if [ -f ${gate} ]; then show whole; else show half; wait; fi`);
    const outcome = site.render(repo, SCRIPT).catch((error) => error);
    const pid = await child();
    await site.kill('script');
    // A sidecar that was back before this would be sent the run again.
    expect(await outcome).toMatchObject({ code: 'Unavailable' });
    await site.startSidecar('script', PLUGINS.script);
    await ends(pid);
    expect(runFolders()).toEqual([]);
    writeFileSync(gate, '');
    expect(await site.shown(repo, SCRIPT)).toBe('whole');
  });
});

describe('a sidecar that is replaced', () => {
  it('fails only the sources that it matches while it is down, and renders them anew when it is back', async () => {
    const claimed = host.create({ 'a.widget': '', 'plain.yaml': PLAIN });
    expect(await site.shown(claimed)).toBe('a-file');
    await site.kill('a-file');
    await expect(site.render(claimed, { uncached: true })).rejects.toThrow('the plugin a-file is unavailable');
    expect(await typeOf(host.create({ 'plain.yaml': PLAIN }))).toBe('Directory');

    await site.startSidecar('a-file', { ...PLUGINS['a-file'], generate: shell(script('show changed')) });
    await eventually(async () => expect(await site.shown(claimed)).toBe('changed'));
  });

  it('fails every discovery if it has never answered', async () => {
    await Promise.all([site.kill('a-file'), site.kill('repo-server')]);
    await site.startRepoServer();
    const repo = scripted('show named', { 'plain.yaml': PLAIN });
    await expect(site.render(repo)).rejects.toThrow('the plugin a-file is unavailable');
    expect(await site.shown(repo, SCRIPT)).toBe('named');
  });
});
