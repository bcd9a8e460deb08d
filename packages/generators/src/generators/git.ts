import { posix } from 'node:path';
import { normalizeName, type Notation, type Parameters } from '@windlass/application-sets';
import { findDirectories, findFiles, type InputOf } from '@windlass/bus';
import { parseYaml } from '@windlass/manifest';
import type { GitGenerator } from '@windlass/model';
import { signatureRequirementFor } from '@windlass/policy';
import { InvalidGenerator } from '../failures.ts';
import type { Run, Scope } from '../run.ts';
import { objectsIn } from './list.ts';
import { withValues } from './values.ts';

type Search = InputOf<typeof findDirectories>;

/** A project that is itself a template is not known yet, so it lends no credentials and demands no signatures. */
function searchOf(
  { repoURL, revision }: GitGenerator,
  patterns: Search['patterns'],
  { set, surroundings, options }: Run,
): Search {
  const { installation } = surroundings;
  const written = set.spec.template.spec.project;
  const name = written.includes('{{') ? '' : written || 'default';
  const project = name ? installation.project(name) : undefined;
  if (name && !project) throw new InvalidGenerator(`the project "${name}" does not exist`);
  const signatures = project && signatureRequirementFor(project, repoURL);
  return {
    repository: installation.repositoryFor({ repoURL }, name),
    project: project && { ...installation.projectAccess(name), name },
    trust: installation.trust(),
    signatures: signatures && { ...signatures, publicKeys: installation.gpgKeys() },
    revision,
    resolved: options.resolve?.({ repoURL, revision }, name),
    patterns,
  };
}

function pathParameters(notation: Notation, prefix: string | undefined, folder: string, filename?: string): Parameters {
  const basename = posix.basename(folder);
  const segments = folder.split('/');
  const names = {
    basename,
    basenameNormalized: normalizeName(basename),
    ...(filename !== undefined && { filename, filenameNormalized: normalizeName(filename) }),
  };
  const own = notation.isGo
    ? { path: { path: folder, segments, ...names } }
    : { path: folder, ...Object.fromEntries(segments.map((segment, index) => [`path[${index}]`, segment])) };
  const under = (data: object): Parameters => notation.parametersOf(prefix ? { [prefix]: data } : data);
  return notation.isGo ? under(own) : new Map([...under(own), ...under({ path: names })]);
}

async function ofDirectories(generator: GitGenerator, run: Run): Promise<Parameters[]> {
  const { repoURL, revision, directories = [], pathParamPrefix } = generator;
  const { paths } = await run.once(['directories', repoURL, revision, directories], () =>
    run.surroundings.bus.request(findDirectories, searchOf(generator, directories, run), run.options),
  );
  return paths.map((folder) => pathParameters(run.notation, pathParamPrefix, folder));
}

async function ofFiles(generator: GitGenerator, run: Run): Promise<Parameters[]> {
  const { repoURL, revision, files: patterns = [], pathParamPrefix } = generator;
  const { bus, settings } = run.surroundings;
  const { files } = await run.once(['files', repoURL, revision, patterns], () =>
    bus.request(findFiles, { ...searchOf(generator, patterns, run), syntax: settings.fileSyntax }, run.options),
  );
  const results = await run.map(files, ({ path, text }) =>
    objectsIn([parseYaml(text, path) ?? {}].flat(), `${path}, if it is not one object,`).map((content) => {
      const place = pathParameters(run.notation, pathParamPrefix, posix.dirname(path), posix.basename(path));
      return new Map([...run.notation.parametersOf(content), ...place]);
    }),
  );
  return results.flat();
}

export async function git(generator: GitGenerator, scope: Scope): Promise<Parameters[]> {
  const { run } = scope;
  const { directories = [], files = [] } = generator;
  if (directories.length + files.length === 0) throw new InvalidGenerator('give directories or files');
  run.poll(generator, run.surroundings.settings.pollMs);
  run.interests.followRepository(generator.repoURL);
  return withValues(await (directories.length > 0 ? ofDirectories : ofFiles)(generator, run), generator, scope);
}
