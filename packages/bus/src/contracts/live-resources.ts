// Requests about single objects in an application's tree, which its owner answers. Secrets come back masked.
import { ResourceDiff } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';
import { listResourceActions } from './application.ts';

const target = listResourceActions.input;
const { app } = target.shape;
const manifest = z.object({ manifest: z.string() });
const channel = z.object({ channel: z.string() });
const atOwner = { addressed: true, deadlineMs: 60_000 };

export const readResource = defineRequest({
  subject: 'windlass.internal.app.resource',
  repeatable: true,
  ...atOwner,
  input: target,
  output: manifest,
});

export const patchResource = defineRequest({
  subject: 'windlass.internal.app.patch-resource',
  ...atOwner,
  input: target.extend({ type: z.enum(['merge', 'json', 'strategic']), patch: z.string() }),
  output: manifest,
});

export const deleteResource = defineRequest({
  subject: 'windlass.internal.app.delete-resource',
  ...atOwner,
  input: target.extend({ propagation: z.enum(['Foreground', 'Background', 'Orphan']), isImmediate: z.boolean() }),
  output: z.object({}),
});

export const listResourceEvents = defineRequest({
  subject: 'windlass.internal.app.resource-events',
  repeatable: true,
  ...atOwner,
  input: z.object({ app, namespace: z.string(), name: z.string(), uid: z.string() }),
  output: z.object({ events: z.array(z.unknown()) }),
});

/** What the API server would make of each manifest. */
export const diffOnServer = defineRequest({
  subject: 'windlass.internal.app.server-side-diff',
  ...atOwner,
  input: z.object({ app, manifests: z.array(z.string()) }),
  output: z.object({ items: z.array(ResourceDiff) }),
});

/** The application's manifests, from a gzipped tar in base64 in place of its repository. */
export const readUploadedManifests = defineRequest({
  subject: 'windlass.internal.app.uploaded-manifests',
  ...atOwner,
  deadlineMs: 180_000,
  input: z.object({ app, archive: z.string() }),
  output: z.object({ manifests: z.array(z.string()) }),
});

// A stream is a channel at the owner, which its reader pulls from. So a slow reader slows the source, and a channel
// whose reader has died closes by itself.

/** A channel of `LogLine`s in JSON, from the pods at or below the tree's nodes that match. Empty fields match all. */
export const openLogs = defineRequest({
  subject: 'windlass.internal.app.open-logs',
  ...atOwner,
  input: z.object({
    app,
    node: z.object({ group: z.string(), kind: z.string(), namespace: z.string(), name: z.string() }),
    maxPods: z.number(),
    options: z.object({
      container: z.string().optional(),
      sinceSeconds: z.number().optional(),
      sinceTime: z.string().optional(),
      tailLines: z.number().optional(),
      follow: z.boolean().optional(),
      previous: z.boolean().optional(),
    }),
  }),
  output: channel,
});

export const LogLine = z.object({ podName: z.string(), time: z.string(), content: z.string() });
export type LogLine = z.infer<typeof LogLine>;

/** A channel of the output of the first of `shells` that the container has. */
export const openTerminal = defineRequest({
  subject: 'windlass.internal.app.open-terminal',
  ...atOwner,
  input: z.object({ app, namespace: z.string(), pod: z.string(), container: z.string(), shells: z.array(z.string()) }),
  output: channel,
});

export const TerminalInput = z.union([
  z.object({ text: z.string() }),
  z.object({ columns: z.number(), rows: z.number() }),
]);
export type TerminalInput = z.infer<typeof TerminalInput>;

/** Answers as soon as there is something, and with nothing after a while. */
export const pullChannel = defineRequest({
  subject: 'windlass.internal.app.pull',
  ...atOwner,
  input: channel,
  output: z.object({ items: z.array(z.string()), hasEnded: z.boolean() }),
});

export const pushChannel = defineRequest({
  subject: 'windlass.internal.app.push',
  ...atOwner,
  input: channel.extend({ input: TerminalInput }),
  output: z.object({}),
});

export const closeChannel = defineRequest({
  subject: 'windlass.internal.app.close',
  ...atOwner,
  input: channel,
  output: z.object({}),
});
