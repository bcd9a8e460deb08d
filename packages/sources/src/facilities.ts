import type { Limits } from './limits.ts';
import type { Shelf } from './sharing/shelf.ts';
import type { SingleFlight } from './sharing/single-flight.ts';
import type { Store } from './tree/store.ts';
import type { WorkFolder } from './work-folder.ts';

export interface SourceSettings {
  /** Whether `file://` URLs may be read. They reach anything on the machine that is a repository. */
  allowFileUrls: boolean;
  /** Whether a tree may hold links that point out of it. They are never followed either way. */
  allowOutwardLinks: boolean;
  submodules: boolean;
  ociLayerTypes: readonly string[];
}

/** One exchange with a host, as the metrics count it. */
export interface HostRequest {
  type: 'ls-remote' | 'fetch' | 'resolve-revision' | 'get-tags' | 'extract' | 'digest-metadata' | 'test-repo';
  repo: string;
  revision: string;
  seconds: number;
  failed: boolean;
}

/** What every kind of repository works with. */
export interface Facilities {
  settings: SourceSettings;
  limits: Limits;
  work: WorkFolder;
  shelf: Shelf;
  unpacking: SingleFlight<Store>;
  onRequest: (request: HostRequest) => void;
}
