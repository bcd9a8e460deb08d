import { Controller } from '@nestjs/common';
import { ApplicationStore } from '@windlass/applications';
import { jsonEqual } from '@windlass/manifest';
import type { Application } from '@windlass/model';
import type { Access } from '../../access/access.ts';
import type { Call, Reply } from '../../methods/method.ts';
import { Refusal } from '../../methods/refusal.ts';
import { Serves } from '../../methods/serves.ts';
import { ApplicationEvents } from '../application-events.ts';
import { ApplicationFinder, refTo } from '../application-finder.ts';
import { Admission } from '../lifecycle/admission.ts';
import { draftOf } from '../lifecycle/drafts.ts';
import { shown } from '../shown.ts';
import { Patch, Update, UpdateSpec } from './editing.methods.ts';
import { patched } from './patched.ts';

const MOST_TRIES = 10;

interface Editing {
  granted: Application;
  access: Access;
  signal: AbortSignal;
}

@Controller()
export class EditingController {
  constructor(
    private readonly store: ApplicationStore,
    private readonly finder: ApplicationFinder,
    private readonly admission: Admission,
    private readonly events: ApplicationEvents,
  ) {}

  @Serves(Update)
  update(call: Call<typeof Update>): Promise<Reply<typeof Update>> {
    return this.#edit(call, () => call.input.application, call.input.validate);
  }

  @Serves(UpdateSpec)
  async updateSpec(call: Call<typeof UpdateSpec>): Promise<Reply<typeof UpdateSpec>> {
    return (await this.#edit(call, (current) => ({ ...current, spec: call.input.spec }), call.input.validate)).spec;
  }

  @Serves(Patch)
  patch(call: Call<typeof Patch>): Promise<Reply<typeof Patch>> {
    const { patchType, patch, validate } = call.input;
    return this.#edit(call, (current) => patched(shown(current), patchType, patch), validate);
  }

  /** What is stored is what was checked: if somebody else changes the spec meanwhile, the edit is made and checked anew. */
  async #edit(
    { granted, access, signal }: Editing,
    edit: (current: Application) => Application,
    render = true,
  ): Promise<Application> {
    const ref = refTo(granted);
    let current: Application | undefined = granted;
    for (let tries = 0; current && current.metadata.uid === granted.metadata.uid && tries < MOST_TRIES; tries++) {
      const seen: Application = current;
      const editOf = (application: Application): Application => withEditable(application, edit(application));
      const { spec } = editOf(seen);
      access.require('applications', 'update', this.finder.policyObjectOf(seen.spec.project, ref));
      if (spec.project !== (seen.spec.project || 'default')) {
        access.require('applications', 'create', this.finder.policyObjectOf(spec.project, ref));
      }
      await this.admission.check(editOf(seen), { render, signal });
      const isAsChecked = (application: Application): boolean =>
        application.metadata.uid === seen.metadata.uid && jsonEqual(application.spec, seen.spec);
      current = await this.store.update(ref, (stored) =>
        isAsChecked(stored) ? { ...editOf(stored), spec } : undefined,
      );
      if (!current || !jsonEqual(current.spec, spec)) continue;
      this.events.record(current, access, 'ResourceUpdated', 'updated application spec');
      return shown(current);
    }
    throw new Refusal('Aborted', `application "${ref.name}" was changed or deleted meanwhile: try again`);
  }
}

function withEditable(stored: Application, edited: Application): Application {
  const { metadata, spec } = draftOf(edited);
  const { labels, annotations, finalizers } = metadata;
  return { ...stored, metadata: { ...stored.metadata, labels, annotations, finalizers }, spec };
}
