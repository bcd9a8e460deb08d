// Requests to the app-controller replica that owns an application. Whatever they return has its Secrets masked.
import { Application, ApplicationTree, Operation, ResourceAction, ResourceDiff, ResourceRef } from '@windlass/model';
import { z } from 'zod';
import { defineRequest } from '../contract.ts';

const app = z.object({ namespace: z.string(), name: z.string() });

const resource = z.object({
  group: z.string(),
  version: z.string(),
  kind: z.string(),
  namespace: z.string(),
  name: z.string(),
});

/** Records an authorised operation on the application, by compare-and-swap, before it replies. */
export const requestOperation = defineRequest({
  subject: 'windlass.internal.app.sync',
  addressed: true,
  input: z.object({ app, operation: Operation }),
  output: z.object({ application: Application }),
  deadlineMs: 30_000,
});

/** Brings the status up to the newest known commit, then returns the tree and the version that holds that status. */
export const readResourceTree = defineRequest({
  subject: 'windlass.internal.app.tree',
  repeatable: true,
  addressed: true,
  input: z.object({ app }),
  output: z.object({ tree: ApplicationTree, resourceVersion: z.string() }),
  deadlineMs: 60_000,
});

/**
 * Returns the tree at once if its digest is not the `known` one. Otherwise it returns none, as soon as the tree may have
 * changed or after a while, and the reader asks again.
 */
export const awaitResourceTree = defineRequest({
  subject: 'windlass.internal.app.await-tree',
  addressed: true,
  input: z.object({ app, known: z.string().optional() }),
  output: z.object({ tree: ApplicationTree.optional(), digest: z.string() }),
  deadlineMs: 60_000,
});

export const previewDeletion = defineRequest({
  subject: 'windlass.internal.app.preview-deletion',
  addressed: true,
  input: z.object({ app }),
  output: z.object({ deleted: z.array(ResourceRef), kept: z.array(ResourceRef) }),
  deadlineMs: 60_000,
});

export const readManagedResources = defineRequest({
  subject: 'windlass.internal.app.managed-resources',
  repeatable: true,
  addressed: true,
  input: z.object({ app }),
  output: z.object({ items: z.array(ResourceDiff) }),
  deadlineMs: 60_000,
});

/** The desired objects as JSON texts. `revisions` are by source; an empty one stands for the source's own. */
export const readManifests = defineRequest({
  subject: 'windlass.internal.app.manifests',
  repeatable: true,
  addressed: true,
  input: z.object({ app, revisions: z.array(z.string()).optional(), uncached: z.boolean().optional() }),
  output: z.object({ manifests: z.array(z.string()) }),
  deadlineMs: 180_000,
});

/** Fails, naming the cause, unless an application that is not stored yet would render. */
export const checkRenders = defineRequest({
  subject: 'windlass.internal.app.check',
  repeatable: true,
  addressed: true,
  input: z.object({ application: Application }),
  output: z.object({}),
  deadlineMs: 180_000,
});

export const listResourceActions = defineRequest({
  subject: 'windlass.internal.app.actions',
  repeatable: true,
  addressed: true,
  input: z.object({ app, resource }),
  output: z.object({ actions: z.array(ResourceAction) }),
  deadlineMs: 30_000,
});

export const runResourceAction = defineRequest({
  subject: 'windlass.internal.app.run-action',
  addressed: true,
  input: z.object({ app, resource, action: z.string(), parameters: z.record(z.string(), z.string()) }),
  output: z.object({}),
  deadlineMs: 60_000,
});
