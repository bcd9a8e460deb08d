import type { RepositoryCertificate } from '@windlass/model';

export function base64Of(text: string): string {
  return btoa(String.fromCodePoint(...new TextEncoder().encode(text)));
}

/** The lines of a known_hosts file, or of what ssh-keyscan prints. */
export function hostKeysIn(text: string): RepositoryCertificate[] {
  const keys = text.split('\n').flatMap((line, index) => {
    const [hosts = '', certSubType, key] = line.trim().split(/\s+/);
    if (!hosts || hosts.startsWith('#')) return [];
    if (!key) throw new Error(`Line ${index + 1} is not a host, a key type and a key.`);
    return hosts
      .split(',')
      .map((serverName) => ({ serverName, certType: 'ssh', certSubType, certData: base64Of(key) }));
  });
  if (keys.length === 0) throw new Error('There is no host key in the text.');
  return keys;
}
