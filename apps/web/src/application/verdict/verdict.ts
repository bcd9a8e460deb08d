import type { Application } from '@windlass/model';
import type { Tone } from '../../ui/index.ts';
import type { Params } from '../../state/url-params.ts';
import type { Resource } from '../resources/resource.ts';
import type { SyncWindows } from './windows.ts';

export interface Facts {
  readonly app: Application;
  readonly resources: readonly Resource[];
  /** Undefined until they have been read. */
  readonly windows?: SyncWindows;
}

/** Why an application is as it is, and what to do about it. */
export interface Verdict {
  readonly tone: Tone;
  readonly sentence: string;
  /** The words of the controller or the cluster. */
  readonly detail?: string;
  /** A button, and the URL parameters by which it opens a part of the page. */
  readonly next?: { readonly label: string; readonly params: Params };
}

/** Gives a verdict if it applies. */
export type Cause = (facts: Facts) => Verdict | false | undefined;
