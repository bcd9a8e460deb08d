import { Controller } from '@nestjs/common';
import { findDirectories, findFiles, Handles, type InputOf, type OutputOf } from '@windlass/bus';
import type { Repository } from '@windlass/model';
import { credentialsFor, permitsSource } from '@windlass/policy';
import { param, Runtime } from '@windlass/service';
import { Sources, type Tree } from '@windlass/sources';
import { z } from 'zod';
import { selectionOf } from './patterns.ts';
import { directoriesIn, filesIn } from './search.ts';

const HIDDEN = 'reposerver.include.hidden.directories';

type Search = InputOf<typeof findDirectories>;

function submoduleAt(url: string, project: Search['project']): Repository {
  if (!project) return { repo: url };
  const templates = permitsSource({ spec: project }, url) ? project.templates : [];
  return credentialsFor(url, { ...project, templates }, project.name);
}

/** Answers the Git generators of ApplicationSets. */
@Controller()
export class GitGeneratorsController {
  readonly #includesHidden: boolean;

  constructor(
    private readonly sources: Sources,
    runtime: Runtime,
  ) {
    this.#includesHidden = runtime.params(z.object({ [HIDDEN]: param.boolean(false) }))[HIDDEN];
  }

  @Handles(findDirectories)
  async directories(search: Search): Promise<OutputOf<typeof findDirectories>> {
    const selection = selectionOf(search.patterns, 'directory');
    return { paths: await directoriesIn(await this.#open(search), selection, this.#includesHidden) };
  }

  @Handles(findFiles)
  async files({ syntax, ...search }: InputOf<typeof findFiles>): Promise<OutputOf<typeof findFiles>> {
    return { files: await filesIn(await this.#open(search), selectionOf(search.patterns, syntax), syntax === 'glob') };
  }

  async #open({ repository, trust, revision, resolved, signatures, project }: Search): Promise<Tree> {
    const access = { repository, trust };
    const query = { revision };
    const { tree } = await this.sources.open(access, {
      revision: resolved ?? (await this.sources.resolve(access, query)),
      repositoryAt: (url) => submoduleAt(url, project),
      signatures: signatures && { ...signatures, query },
    });
    return tree;
  }
}
