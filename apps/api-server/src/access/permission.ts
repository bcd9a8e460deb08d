import type { Installation } from '@windlass/settings';
import type { ApplicationFinder } from '../applications/application-finder.ts';
import type { Access, Action, Resource } from './access.ts';

export interface PermissionContext {
  access: Access;
  applications: Pick<ApplicationFinder, 'find' | 'refOf' | 'policyObjectOf' | 'rightsCoverObjects'>;
  registry: Pick<Installation, 'clusters' | 'declared' | 'project' | 'projectNames' | 'repositoryFor'>;
  projects: Pick<Installation, 'declaredProject'>;
}

/** What a method demands of its caller. Every method has one, and it is checked before the handler runs. */
export interface Permission<Input, Granted> {
  /** Whether a call with no valid token gets as far as `check`. */
  readonly isOpen?: boolean;
  /** Throws a refusal, or returns what the handler may work on. */
  check(input: Input, context: PermissionContext): Granted | Promise<Granted>;
}

export const anyone: Permission<unknown, undefined> = { isOpen: true, check: () => undefined };

/** Whoever has a valid token, and with anonymous access everybody. For methods that filter their reply by `access`. */
export const signedIn: Permission<unknown, undefined> = { check: () => undefined };

/** Demands one right, on the object that the input names. */
export function requires<Input>(
  resource: Resource,
  action: Action,
  objectOf: (input: NoInfer<Input>) => string,
): Permission<Input, undefined> {
  return {
    check(input, { access }) {
      access.require(resource, action, objectOf(input));
      return undefined;
    },
  };
}
