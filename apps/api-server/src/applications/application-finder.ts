import { Injectable } from '@nestjs/common';
import { type ApplicationRef, ApplicationStore } from '@windlass/applications';
import { matchesNamespacePattern } from '@windlass/go-syntax';
import type { Application } from '@windlass/model';
import { Runtime } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { annotate } from '@windlass/tracing';
import type { Access, Action, Resource } from '../access/access.ts';
import { ServerParams } from '../installation/server-params.ts';
import { Refusal } from '../methods/refusal.ts';

const KUBERNETES_NAME = /^[a-z\d]([a-z\d.-]{0,251}[a-z\d])?$/;

export function refTo({ metadata: { namespace, name } }: Application): ApplicationRef {
  return { namespace, name };
}

/** From the names that requests use to applications, and back. */
@Injectable()
export class ApplicationFinder {
  constructor(
    private readonly store: ApplicationStore,
    private readonly params: ServerParams,
    private readonly runtime: Runtime,
    private readonly installation: Installation,
  ) {}

  refOf(name: string, appNamespace: string | undefined): ApplicationRef {
    const namespace = appNamespace || this.runtime.namespace;
    const isAdmitted = (pattern: string): boolean => matchesNamespacePattern(pattern, namespace);
    if (namespace === this.runtime.namespace || this.params.applicationNamespaces.some(isAdmitted)) {
      return { namespace, name };
    }
    throw new Refusal('PermissionDenied', `namespace "${namespace}" is not listed in application.namespaces`);
  }

  /** What the watch does not have may have been created a moment ago, so Kubernetes has the last word. */
  async find(ref: ApplicationRef, { fresh }: { fresh: boolean }): Promise<Application | undefined> {
    if (!KUBERNETES_NAME.test(ref.name) || !KUBERNETES_NAME.test(ref.namespace)) return undefined;
    annotate({ app: `${ref.namespace}/${ref.name}` });
    return (fresh ? undefined : this.store.get(ref)) ?? this.store.read(ref);
  }

  /** For a stream, whose caller may lose a right, and whose application may move or go, while it is open. */
  assertStillAllowed(
    { metadata }: Application,
    access: Access,
    [resource, action]: [Resource, Action] = ['applications', 'get'],
  ): void {
    const current = this.store.get(metadata);
    if (!current || current.metadata.uid !== metadata.uid)
      throw new Refusal('NotFound', `application "${metadata.name}" was deleted`);
    const object = this.policyObjectOf(current.spec.project, metadata);
    if (!access.can('applications', 'get', object) || !access.can(resource, action, object))
      throw new Refusal('PermissionDenied', 'permission denied');
  }

  /** Whether the right to update or delete an application covers its objects too. */
  get rightsCoverObjects(): boolean {
    return this.installation.settings.raw['server.rbac.disableApplicationFineGrainedRBACInheritance'] === 'false';
  }

  /** How policies name an application. */
  policyObjectOf(project: string, { namespace, name }: ApplicationRef): string {
    return [project || 'default', ...(namespace === this.runtime.namespace ? [] : [namespace]), name].join('/');
  }
}
