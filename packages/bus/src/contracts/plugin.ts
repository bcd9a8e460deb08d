import { ParameterAnnouncement } from '@windlass/model';
import { CredentialQuestion, Grant, Login, PluginDescription, PluginJob } from '@windlass/plugins';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';
import { renderManifests } from './repository.ts';

/** Addressed to a plugin's name. */
export const describePlugin = defineRequest({
  subject: 'windlass.internal.plugin.describe',
  repeatable: true,
  addressed: true,
  input: z.object({}),
  output: PluginDescription,
  deadlineMs: 10_000,
});

/** Addressed to a plugin's name. A command that ran to its end has an answer, whatever its exit code. */
export const runPlugin = defineRequest({
  subject: 'windlass.internal.plugin.run',
  repeatable: true,
  addressed: true,
  input: PluginJob.extend({ timeoutMs: z.number().positive(), grant: Grant.optional() }),
  output: z.union([
    /** Standard output, in base64. */
    z.object({ output: z.string() }),
    z.object({ command: z.string(), exitCode: z.number(), complaint: z.string() }),
  ]),
  deadlineMs: 70_000,
});

/** From a plugin's sidecar, addressed to the repo-server that gave the grant. */
export const askForCredential = defineRequest({
  subject: 'windlass.internal.credential.ask',
  addressed: true,
  input: CredentialQuestion.extend({ token: z.string() }),
  output: z.object({ login: Login.optional() }),
  deadlineMs: 30_000,
});

/**
 * The parameters that the plugin of each source announces: none for a source of another type. It takes the request of
 * a render, and may likewise fail with `ProjectAccessNeeded`.
 */
export const announceParameters = defineRequest({
  subject: 'windlass.internal.repo.parameters',
  repeatable: true,
  input: renderManifests.input,
  output: z.object({ bySource: z.array(z.array(ParameterAnnouncement)) }),
  deadlineMs: renderManifests.deadlineMs,
});

/** The plugins that repo-server is configured with, in the order of discovery. */
export const listPlugins = defineRequest({
  subject: 'windlass.internal.repo.plugins',
  repeatable: true,
  input: z.object({}),
  output: z.object({ names: z.array(z.string()) }),
  deadlineMs: 10_000,
});
