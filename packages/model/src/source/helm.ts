import { z } from 'zod';
import { message, optional, pointer } from '../wire/message.ts';
import { boolean, RawExtension, string, strings } from '../wire/scalars.ts';

/** What `helm.version` may be. */
export const HELM_VERSIONS = ['', 'v3', 'v4'];

export const HelmParameter = message('HelmParameter', {
  name: optional(1, string),
  value: optional(2, string),
  /** Passed with `--set-string`, so that `true` and `1` stay text. */
  forceString: optional(3, boolean),
});
export type HelmParameter = z.infer<typeof HelmParameter>;

/** A value that is the content of a file. */
export const HelmFileParameter = message('HelmFileParameter', {
  name: optional(1, string),
  path: optional(2, string),
});
export type HelmFileParameter = z.infer<typeof HelmFileParameter>;

export const ApplicationSourceHelm = message('ApplicationSourceHelm', {
  valueFiles: optional(1, strings),
  parameters: optional(2, z.array(HelmParameter)),
  releaseName: optional(3, string),
  /** YAML text. Ignored when `valuesObject` is set. */
  values: optional(4, string),
  fileParameters: optional(5, z.array(HelmFileParameter)),
  /** The version of Helm, not of the chart. */
  version: optional(6, string),
  /** Send the repository's credentials to whichever host its index points at. */
  passCredentials: optional(7, boolean),
  ignoreMissingValueFiles: optional(8, boolean),
  skipCrds: optional(9, boolean),
  valuesObject: pointer(10, RawExtension),
  namespace: optional(11, string),
  /** This and `apiVersions` stand in for what the cluster reports. */
  kubeVersion: optional(12, string),
  apiVersions: optional(13, strings),
  skipTests: optional(14, boolean),
  skipSchemaValidation: optional(15, boolean),
});
export type ApplicationSourceHelm = z.infer<typeof ApplicationSourceHelm>;
