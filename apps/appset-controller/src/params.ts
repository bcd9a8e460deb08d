import { Injectable } from '@nestjs/common';
import type { PolicyName, PolicySettings } from '@windlass/application-sets';
import { generatorSettings, writeRules, type GeneratorSettings } from '@windlass/generators';
import type { ApplicationPreservedFields } from '@windlass/model';
import { InvalidConfiguration, param, Runtime } from '@windlass/service';
import { z } from 'zod';

const Keys = z.object({
  'applicationsetcontroller.concurrent.reconciliations.max': param.number(10),
  'applicationsetcontroller.dryrun': param.boolean(false),
  'applicationsetcontroller.enable.github.api.metrics': param.boolean(false),
  'applicationsetcontroller.namespaces': param.list(),
  'applicationsetcontroller.status.max.resources.count': param.number(5000),
  'windlass.appset.metrics.labels': param.list(),
});

/** The keys of argocd-cmd-params-cm that the controller reads. */
@Injectable()
export class Params implements PolicySettings {
  readonly generators: GeneratorSettings;
  readonly policy: PolicyName;
  readonly allowsOverride: boolean;
  readonly setsAtOnce: number;
  readonly isDryRun: boolean;
  readonly measuresGithub: boolean;
  readonly stagesRollouts: boolean;
  readonly preserved: ApplicationPreservedFields;
  readonly otherNamespaces: string[];
  readonly maxResources: number;
  readonly metricLabels: string[];

  constructor(runtime: Runtime) {
    const keys = runtime.params(Keys);
    this.generators = generatorSettings(runtime);
    const rules = writeRules(runtime);
    this.policy = rules.policy;
    this.allowsOverride = rules.allowsOverride;
    this.setsAtOnce = Math.max(1, keys['applicationsetcontroller.concurrent.reconciliations.max']);
    this.isDryRun = keys['applicationsetcontroller.dryrun'];
    this.measuresGithub = keys['applicationsetcontroller.enable.github.api.metrics'];
    this.stagesRollouts = rules.stagesRollouts;
    this.preserved = rules.preserved;
    this.otherNamespaces = keys['applicationsetcontroller.namespaces'].filter((name) => name !== runtime.namespace);
    this.maxResources = keys['applicationsetcontroller.status.max.resources.count'];
    this.metricLabels = keys['windlass.appset.metrics.labels'];
    this.#refuseOpenCodeHosts();
  }

  /** Otherwise whoever may write a set could have any Secret of their namespace sent to a host of their choosing. */
  #refuseOpenCodeHosts(): void {
    const { codeHostsEnabled, codeHostsInOtherNamespaces, allowedCodeHosts } = this.generators;
    const isOpen = codeHostsEnabled && codeHostsInOtherNamespaces && allowedCodeHosts.length === 0;
    if (this.otherNamespaces.length === 0 || !isOpen) return;
    throw new InvalidConfiguration(
      'applicationsetcontroller.namespaces needs applicationsetcontroller.allowed.scm.providers, ' +
        'or applicationsetcontroller.enable.scm.providers or windlass.appset.scm.providers.in.other.namespaces set to false',
    );
  }
}
