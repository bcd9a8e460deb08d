import { Inject, Injectable } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { isNewerVersion } from '@windlass/kube';
import { jsonEqual } from '@windlass/manifest';
import { ANNOTATIONS, Failure, revisionsOf, sourcesOf, type Application } from '@windlass/model';
import { Revisions } from '../desired/revisions.ts';
import { ALL_APPLICATIONS } from '../ownership/ownership.ts';
import { appKeyOf, type AppKey } from '../queue/app-key.ts';
import { coalesced } from '../queue/coalesced.ts';

const BEHIND = 'has yet to look at its newest commit';

interface Question {
  readonly ask: () => Promise<string | undefined>;
  /** The last refresh that was requested: for which revisions, and the version of the application that holds it. */
  requested?: { readonly newest: string[]; readonly version?: string };
}

/** Tells whether the stored status of an application, whoever owns it, speaks of its newest commit. */
@Injectable()
export class NewestCommits {
  readonly #questions = new Map<AppKey, Question>();

  constructor(
    // Asking for a refresh is what any client may do, and takes no ownership.
    @Inject(ALL_APPLICATIONS) private readonly apps: ApplicationStore,
    private readonly revisions: Revisions,
  ) {
    apps.onChange((current, previous) => {
      if (previous && !current) this.#questions.delete(appKeyOf(previous));
    });
  }

  /** How it lags, if it does; its owner is then asked to look. All who ask at one time share a lookup. */
  lagOf(app: Application): Promise<string | undefined> {
    const key = appKeyOf(app);
    const { namespace, name } = app.metadata;
    const question: Question = this.#questions.get(key) ?? {
      ask: coalesced(() => this.#answer(this.apps.get({ namespace, name }), question)),
    };
    this.#questions.set(key, question);
    return question.ask();
  }

  async #answer(app: Application | undefined, question: Question): Promise<string | undefined> {
    if (!app) return BEHIND;
    const newest = await this.revisions.resolve(sourcesOf(app.spec), app.spec.project || 'default').catch(absent);
    if (!newest) return 'has a repository that cannot be read';
    if (jsonEqual(newest, revisionsOf(app.status?.sync))) return undefined;
    if (app.metadata.annotations?.[ANNOTATIONS.refresh] !== undefined) return BEHIND;
    // The refresh has been answered, so the status has that commit under another name, or was made of local manifests.
    const { requested } = question;
    if (jsonEqual(requested?.newest, newest) && isNewerVersion(app.metadata.resourceVersion, requested?.version))
      return undefined;
    const written = await this.apps.update(app.metadata, withRefresh);
    question.requested = { newest, version: written?.metadata.resourceVersion };
    return BEHIND;
  }
}

function withRefresh(app: Application): Application {
  const annotations = { [ANNOTATIONS.refresh]: 'normal', ...app.metadata.annotations };
  return { ...app, metadata: { ...app.metadata, annotations } };
}

function absent(error: unknown): undefined {
  if (!(error instanceof Failure)) throw error;
}
