import { Injectable } from '@nestjs/common';
import { Bus } from '@windlass/bus';
import { generateApplications, generatorSettings, type Surroundings } from '@windlass/generators';
import { KubeClient } from '@windlass/kube';
import { jsonEqual } from '@windlass/manifest';
import { Failure, redactUrl, type Application, type ApplicationSet } from '@windlass/model';
import { follows } from '@windlass/plan';
import { Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { Refusal } from '../methods/refusal.ts';
import { mayReach, type Inquiry } from './inquiry.ts';

export type Generation = Application[] | Failure;

/** Runs a set's generators on both sides of a merge, as its controller would. */
@Injectable()
export class SetGenerations {
  readonly #surroundings: Surroundings;

  constructor(kube: KubeClient, bus: Bus, installation: Installation, runtime: Runtime) {
    this.#surroundings = { kube, bus, installation, settings: generatorSettings(runtime) };
  }

  /** The branch can name another repository in the set, or in a file that a matrix hands to a second Git generator. */
  async of(
    before: ApplicationSet | undefined,
    after: ApplicationSet,
    inquiry: Inquiry,
  ): Promise<{ earlier?: Generation; wanted: Generation }> {
    const inUse = new Set<string>();
    const earlier = before && (await this.#generate(before, 'base', inquiry, (url) => void inUse.add(url)));
    if (!jsonEqual(before?.spec, after.spec)) inUse.clear();
    const wanted = await this.#generate(after, 'merged', inquiry, (url, project) => {
      if (!inUse.has(url) && !mayReach(inquiry, url, project))
        throw new Refusal('PermissionDenied', `you may not get the repository ${redactUrl(url)}`);
    });
    return { earlier, wanted };
  }

  async #generate(
    set: ApplicationSet,
    at: 'base' | 'merged',
    { merge, signal }: Inquiry,
    onRead: (url: string, project: string) => void,
  ): Promise<Generation> {
    try {
      return await generateApplications(set, this.#surroundings, {
        signal,
        resolve({ repoURL, revision }, project) {
          onRead(repoURL, project);
          return follows({ repoURL, targetRevision: revision }, merge) ? merge[at] : undefined;
        },
      });
    } catch (error) {
      if (error instanceof Failure) return error;
      throw error;
    }
  }
}
