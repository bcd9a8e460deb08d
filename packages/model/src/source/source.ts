import type { z } from 'zod';
import { message, optional, pointer, required } from '../wire/message.ts';
import { string } from '../wire/scalars.ts';
import { ApplicationSourceDirectory } from './directory.ts';
import { ApplicationSourceHelm } from './helm.ts';
import { ApplicationSourceKustomize } from './kustomize.ts';
import { ApplicationSourcePlugin } from './plugin.ts';

export const ApplicationSource = message('ApplicationSource', {
  repoURL: required(1, string),
  path: optional(2, string),
  /** A branch, tag, commit, chart version or semver range. Empty means `HEAD`. */
  targetRevision: optional(4, string),
  helm: pointer(7, ApplicationSourceHelm),
  kustomize: pointer(8, ApplicationSourceKustomize),
  directory: pointer(10, ApplicationSourceDirectory),
  plugin: pointer(11, ApplicationSourcePlugin),
  /** Makes `repoURL` a Helm repository. */
  chart: optional(12, string),
  /** The name by which the application's other sources reach this one's files, as `$name/path`. */
  ref: optional(13, string),
  /** For display only. */
  name: optional(14, string),
  /** Only tags that start with this count as versions. */
  tagPrefix: optional(15, string),
});
export type ApplicationSource = z.infer<typeof ApplicationSource>;
