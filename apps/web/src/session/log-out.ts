import { apiUrl } from '../api/index.ts';

/** The server revokes the token, and may send the browser on through the identity provider. */
export function logOut(): void {
  location.assign(apiUrl('/auth/logout'));
}
