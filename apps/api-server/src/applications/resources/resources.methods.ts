import { createHash } from 'node:crypto';
import { ApplicationTree, ResourceDiff } from '@windlass/model';
import { boolean, bytes, int64, messagesIn, optional, pointer, required, string, strings } from '@windlass/model/wire';
import { z } from 'zod';
import { Refusal } from '../../methods/refusal.ts';
import { APPLICATION, APPLICATIONS, flag, given, message, method, naming, text } from '../application-service.ts';
import { onApplication } from '../permissions.ts';

const MAX_UPLOAD_BYTES = 64 * 2 ** 20;

const ResourcesQuery = message('ResourcesQuery', {
  ...naming(7),
  applicationName: given(1, string),
  namespace: text(2),
  name: text(3),
  version: text(4),
  group: text(5),
  kind: text(6),
  /** Ours: a stream starts with the tree as it is, so that no change falls between a read and a watch. */
  sendInitial: flag(1000),
});

const Manifests = messagesIn('repository')('ManifestResponse', { manifests: optional(1, strings) });

const UploadHeader = message('ApplicationManifestQueryWithFiles', { ...naming(3), checksum: given(2, string) });

const UploadPart = message('ApplicationManifestQueryWithFilesWrapper', {
  query: pointer(1, UploadHeader),
  chunk: pointer(2, message('FileChunk', { chunk: required(1, bytes, { protoRequired: true }) })),
});

export const GetManifests = method('GetManifests', {
  route: { verb: 'GET', path: `${APPLICATION}/manifests` },
  input: message('ApplicationManifestQuery', {
    ...naming(3),
    revision: text(2),
    sourcePositions: optional(5, z.array(int64)),
    revisions: optional(6, strings),
    noCache: flag(7),
  }),
  output: Manifests,
  permission: onApplication(['get']),
});

export const GetManifestsWithFiles = method('GetManifestsWithFiles', {
  upload: { message: UploadPart, maxBytes: MAX_UPLOAD_BYTES, assemble: assembleUpload },
  input: z.object({ ...UploadHeader.shape, archive: z.string() }),
  output: Manifests,
  permission: onApplication(['get']),
});

function assembleUpload(parts: z.infer<typeof UploadPart>[]): unknown {
  const query = parts[0]?.query;
  const archive = Buffer.concat(parts.map(({ chunk }) => Buffer.from(chunk?.chunk ?? '', 'base64')));
  if (query?.checksum === createHash('sha256').update(archive).digest('hex'))
    return { ...query, archive: archive.toString('base64') };
  throw new Refusal('InvalidArgument', 'the upload must start with a query, and its files must match that checksum');
}

export const ResourceTree = method('ResourceTree', {
  route: { verb: 'GET', path: `${APPLICATIONS}/:applicationName/resource-tree` },
  input: ResourcesQuery,
  output: ApplicationTree,
  permission: onApplication(['get']),
});

export const WatchResourceTree = method('WatchResourceTree', {
  route: { verb: 'GET', path: '/api/v1/stream/applications/:applicationName/resource-tree' },
  input: ResourcesQuery,
  output: ApplicationTree,
  streams: true,
  permission: onApplication(['get']),
});

export const ManagedResources = method('ManagedResources', {
  route: { verb: 'GET', path: `${APPLICATIONS}/:applicationName/managed-resources` },
  input: ResourcesQuery,
  output: message('ManagedResourcesResponse', { items: optional(1, z.array(ResourceDiff)) }),
  permission: onApplication(['get']),
});

const mayGet = onApplication(['get']);

export const ServerSideDiff = method('ServerSideDiff', {
  route: { verb: 'GET', path: `${APPLICATIONS}/:appName/server-side-diff` },
  input: message('ApplicationServerSideDiffQuery', {
    appName: given(1, string),
    appNamespace: text(2),
    project: text(3),
    liveResources: optional(4, z.array(ResourceDiff)),
    targetManifests: optional(5, strings),
  }),
  output: message('ApplicationServerSideDiffResponse', {
    items: optional(1, z.array(ResourceDiff)),
    modified: given(2, boolean),
  }),
  permission: {
    check: ({ appName: name, appNamespace, project }, context) =>
      mayGet.check({ name, appNamespace, project }, context),
  },
});
