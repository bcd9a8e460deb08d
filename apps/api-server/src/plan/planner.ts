import { Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { Bus, previewMerge } from '@windlass/bus';
import { redactUrl, sourcesOf, type Application, type Plan } from '@windlass/model';
import { follows, PlanTooLarge, reportOf, settle, type Outcome, type Transition } from '@windlass/plan';
import { Installation } from '@windlass/settings';
import pLimit from 'p-limit';
import type { Access } from '../access/access.ts';
import { ApplicationFinder } from '../applications/application-finder.ts';
import { ApplicationPlans } from './application-plans.ts';
import { Children } from './children.ts';
import type { Inquiry } from './inquiry.ts';
import { Reader } from './reader.ts';
import { SetPlans } from './set-plans.ts';

const AT_ONCE = 16;
const DEADLINE_MINUTES = 10;

interface Query {
  repo: string;
  revision: string;
  into?: string;
}

/** Works out what merging a revision would do to all that the caller may read. It writes nothing. */
@Injectable()
export class Planner {
  constructor(
    private readonly store: ApplicationStore,
    private readonly finder: ApplicationFinder,
    private readonly installation: Installation,
    private readonly bus: Bus,
    private readonly applications: ApplicationPlans,
    private readonly sets: SetPlans,
    private readonly children: Children,
  ) {}

  /** However it ends, the work that is still waiting is dropped. */
  async plan(query: Query, access: Access, signal: AbortSignal): Promise<Plan> {
    const end = new AbortController();
    const late = new PlanTooLarge(`the plan takes longer than the limit of ${DEADLINE_MINUTES} minutes`);
    const timer = setTimeout(() => end.abort(late), DEADLINE_MINUTES * 60_000);
    try {
      const reader = new Reader(access, this.finder, this.installation);
      return await this.#plan(query, reader, AbortSignal.any([signal, end.signal]));
    } finally {
      clearTimeout(timer);
      end.abort();
    }
  }

  async #plan({ repo, revision, into: branch }: Query, reader: Reader, signal: AbortSignal): Promise<Plan> {
    const readable = this.store.list().filter((app) => !app.metadata.deletionTimestamp && reader.mayGet(app));
    const repository = reader.repositoryAt(repo, readable);
    const request = { repository, trust: this.installation.trust(), revision, into: branch };
    const { into, head, paths, ...preview } = await this.bus.request(previewMerge, request, { signal });
    const inquiry = { merge: { ...preview, repoURL: repository.repo }, reader, signal };

    const followers = readable.filter(({ spec }) => sourcesOf(spec).some((source) => follows(source, inquiry.merge)));
    const seeds = preview.merged === preview.base ? [] : await this.#seeds(followers, readable, paths, inquiry);
    const limit = pLimit(AT_ONCE);
    const report = reportOf(await settle(seeds, (transition) => limit(() => this.#evaluate(transition, inquiry))));
    signal.throwIfAborted();
    if (followers.length + seeds.length === 0)
      report.warnings.push({ app: '', message: `no application that you may get follows ${into} of this repository` });
    return { repo: redactUrl(repo), revision, into, base: preview.base, head, ...report };
  }

  async #seeds(
    followers: Application[],
    readable: Application[],
    paths: string[] | undefined,
    inquiry: Inquiry,
  ): Promise<Transition[]> {
    const apps = await this.applications.affectedAmong(followers, paths, inquiry);
    const sets = await this.sets.concerned(readable, inquiry);
    const nameOf = this.children.nameOf.bind(this.children);
    return [
      ...apps.map((app): Transition => ({ kind: 'Application', name: nameOf(app.metadata), before: app, after: app })),
      ...sets.map((set): Transition => ({
        kind: 'ApplicationSet',
        name: nameOf(set.metadata),
        before: set,
        after: set,
      })),
    ];
  }

  #evaluate(transition: Transition, inquiry: Inquiry): Promise<Outcome> {
    inquiry.signal.throwIfAborted();
    return transition.kind === 'Application'
      ? this.applications.plan(transition.before, transition.after, inquiry)
      : this.sets.plan(transition.before, transition.after, inquiry);
  }
}
