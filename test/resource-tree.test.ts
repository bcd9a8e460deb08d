import { expect } from '@jest/globals';
import { deployment, endToEnd, eventually } from './support/index.ts';

const it = endToEnd();

it('streams a tree as its descendants change, with the nodes that run them', async ({
  name,
  repo,
  app,
  api,
  cluster,
}) => {
  await repo.commit({ write: { 'web.yaml': deployment('web') } });
  await app.create();
  await app.sync();
  await app.is('Synced', 'Healthy');
  const [pod] = await cluster.names('Pod');

  const { results, stop } = await api.watch(`/api/v1/stream/applications/${name}/resource-tree?sendInitial=true`);
  const podsIn = ({ nodes }) => nodes.filter(({ kind }) => kind === 'Pod');
  await eventually(() => expect(podsIn(results[0])).toMatchObject([{ name: pod }]));
  expect(results[0].hosts).toMatchObject([{ resourcesInfo: [{ resourceName: 'cpu', capacity: 64_000 }, {}] }]);

  // A label of a pod is nothing to the Application, and the stream's own timer takes 10 s.
  await cluster.patch('Pod', pod, { metadata: { labels: { seen: 'yes' } } });
  await eventually(() => expect(podsIn(results.at(-1))[0].networkingInfo.labels.seen).toBe('yes'), { withinMs: 8000 });
  stop();
});
