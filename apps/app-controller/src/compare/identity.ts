import type { KubeClient } from '@windlass/kube';
import { Failure } from '@windlass/model';
import { serviceAccountFor } from '@windlass/policy';
import type { Scope } from '../admission/admission.ts';
import type { ClusterView } from '../clusters/cluster-view.ts';

class NoServiceAccount extends Failure {
  readonly reason = 'NoServiceAccount';
  readonly code = 'FailedPrecondition';
}

/** The client that changes a cluster on an application's behalf: with impersonation on, as its project's account. */
export function clientFor({ app, key, project, destination, settings }: Scope, view: ClusterView): KubeClient {
  const client = view.clientOf(key);
  const { enabled, enforced } = settings.impersonation;
  const account = enabled ? serviceAccountFor(project, app, destination) : undefined;
  if (account) return client.as(account);
  if (!enabled || !enforced) return client;
  throw new NoServiceAccount(
    `no matching service account found for destination server ${destination.server} and namespace ${destination.namespace}: ` +
      `add one to destinationServiceAccounts of the project ${project.metadata.name}`,
  );
}
