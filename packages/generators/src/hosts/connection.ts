import { redactUrl, type ConfigMapKeyRef, type SecretRef } from '@windlass/model';
import { InvalidGenerator } from '../failures.ts';
import { JsonApi, type ApiOptions } from '../http/json-api.ts';
import { entriesOf, tokenOf } from '../references.ts';
import type { Run } from '../run.ts';

interface Endpoint {
  api?: string;
  insecure?: boolean;
  caRef?: ConfigMapKeyRef;
}

/** Checks that the installation lets sets call this host, before any credential is read. */
export function admit({ set, surroundings: { settings, installation } }: Run, { api }: Endpoint): void {
  if (!settings.codeHostsEnabled) {
    throw new InvalidGenerator('code hosts are disabled by applicationsetcontroller.enable.scm.providers');
  }
  if (!settings.codeHostsInOtherNamespaces && set.metadata.namespace !== installation.namespace) {
    throw new InvalidGenerator(
      `only sets in ${installation.namespace} may call code hosts, by windlass.appset.scm.providers.in.other.namespaces`,
    );
  }
  if (api && settings.allowedCodeHosts.length > 0 && !settings.allowedCodeHosts.includes(api)) {
    throw new InvalidGenerator(`${redactUrl(api)} is not listed in applicationsetcontroller.allowed.scm.providers`);
  }
}

export async function connect(
  run: Run,
  { insecure, caRef }: Endpoint,
  options: Pick<ApiOptions, 'host' | 'base' | 'authorization' | 'query'>,
): Promise<JsonApi> {
  const own =
    caRef && (await entriesOf(run, 'configMap', caRef.configMapName, run.set.metadata.namespace)).required(caRef.key);
  const authorities = [run.surroundings.settings.codeHostAuthorities, own].flatMap((pem) => pem ?? []);
  return new JsonApi({ ...run.options, ...options, tls: { insecure, authorities } });
}

/** `api` may be the host alone. */
export function endingIn(suffix: string, api: string): string {
  const base = api.replace(/\/$/, '');
  return base.endsWith(suffix) ? base : base + suffix;
}

export async function tokenLogin(run: Run, ref: SecretRef | undefined, scheme = 'Bearer'): Promise<string | undefined> {
  const token = await tokenOf(run, ref);
  return token && `${scheme} ${token}`;
}

export async function basicLogin(run: Run, username: string, ref: SecretRef | undefined): Promise<string | undefined> {
  const password = await tokenOf(run, ref);
  return password && `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

interface AtlassianLogin {
  basicAuth?: { username: string; passwordRef: SecretRef };
  bearerToken?: { tokenRef: SecretRef };
}

export function atlassianLogin(run: Run, { basicAuth, bearerToken }: AtlassianLogin): Promise<string | undefined> {
  if (bearerToken) return tokenLogin(run, bearerToken.tokenRef);
  return basicLogin(run, basicAuth?.username ?? '', basicAuth?.passwordRef);
}
