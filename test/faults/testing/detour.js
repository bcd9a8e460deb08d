// Node loads this before a service. It asks the test's switchboard where to connect, which may keep it waiting.
const { WINDLASS_REPLICA, WINDLASS_NATS_URL, WINDLASS_REDIS_URL, KUBECONFIG, TEST_SWITCHBOARD } = process.env;

if (WINDLASS_REPLICA) {
  const body = JSON.stringify({ WINDLASS_REPLICA, WINDLASS_NATS_URL, WINDLASS_REDIS_URL, KUBECONFIG });
  const reply = await globalThis.fetch(TEST_SWITCHBOARD, { method: 'POST', body });
  Object.assign(process.env, await reply.json());
  delete process.env.NODE_OPTIONS;
}
