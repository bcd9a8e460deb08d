import { createPrivateKey, sign } from 'node:crypto';

const CLOCK_SKEW_SECONDS = 60;
const ASSERTION_SECONDS = 300;

export interface SigningKey {
  pem: string;
  /** What to throw if it is not an RSA private key. */
  unusable: () => Error;
}

/** A short-lived JWT that proves we hold a private key. */
export function assertion({ pem, unusable }: SigningKey, claims: object): string {
  const now = Math.floor(Date.now() / 1000);
  const signed = [
    { alg: 'RS256', typ: 'JWT' },
    { ...claims, iat: now - CLOCK_SKEW_SECONDS, exp: now + ASSERTION_SECONDS },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType === 'rsa')
      return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
  } catch {
    // OpenSSL's own words would tell the user nothing.
  }
  throw unusable();
}
