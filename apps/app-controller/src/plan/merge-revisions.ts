import { Injectable } from '@nestjs/common';
import { jsonEqual } from '@windlass/manifest';
import { sourcesOf, type ApplicationSource, type Merge } from '@windlass/model';
import { follows } from '@windlass/plan';
import type { Scope } from '../admission/admission.ts';
import type { Rendered } from '../desired/renderer.ts';
import { queryOf, revisionIn, Revisions } from '../desired/revisions.ts';

export interface AroundMerge {
  readonly before: string[];
  readonly after: string[];
}

@Injectable()
export class MergeRevisions {
  constructor(private readonly revisions: Revisions) {}

  /** A source that the merge leaves alone stays where `known` has it, so that its own moves are not taken for the merge's. */
  async of({ app, project }: Scope, merge: Merge, known: Rendered | undefined): Promise<AroundMerge> {
    const sources = sourcesOf(app.spec);
    const revisionOf = async (source: ApplicationSource): Promise<string> => {
      if (follows(source, merge)) return merge.base;
      const isAlike = (other: ApplicationSource): boolean =>
        other.repoURL === source.repoURL && jsonEqual(queryOf(other), queryOf(source));
      return (
        known?.revisions[known.sources.findIndex(isAlike)] ??
        revisionIn((await this.revisions.resolve([source], project.metadata.name))[0])
      );
    };
    const before = await Promise.all(sources.map(revisionOf));
    return {
      before,
      after: sources.map((source, index) => (follows(source, merge) ? merge.merged : revisionIn(before[index]))),
    };
  }
}
