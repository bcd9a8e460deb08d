import { expect, it } from '@jest/globals';
import { targetOf } from './request-target.ts';

it.each([
  ['GET', '/api/v1/namespaces/shop/pods/web/log', undefined, ['Get', 'pods', 'shop']],
  ['GET', '/api/v1/namespaces/shop', undefined, ['Get', 'namespaces', '']],
  ['GET', '/apis/apps/v1/deployments', undefined, ['List', 'deployments', '']],
  ['GET', '/apis/apps/v1/namespaces/shop/deployments', { watch: true }, ['Watch', 'deployments', 'shop']],
  ['GET', '/apis/apps/v1', undefined, ['Get', '', '']],
  ['GET', '/openapi/v3/apis/apps/v1', undefined, ['Get', '', '']],
  ['POST', '/api/v1/namespaces/shop/configmaps', undefined, ['Create', 'configmaps', 'shop']],
  ['DELETE', '/api/v1/nodes/a', undefined, ['Delete', 'nodes', '']],
])('names %s %s', (method, path, query, [verb, resource, namespace]) => {
  expect(targetOf({ method, path, query })).toEqual({ verb, resource, namespace });
});
