/** The Secrets whose keys an inventory lists. */
export const SECRETS_BY_NAME = {
  server: 'argocd-secret',
  serverTls: 'argocd-server-tls',
  revokedTokens: 'windlass-revoked-tokens',
};
