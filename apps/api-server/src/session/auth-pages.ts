import { Injectable } from '@nestjs/common';
import { Failure } from '@windlass/model';
import { ServerParams } from '../installation/server-params.ts';
import { type Exchange, type HttpRequest, queryOf, replyWithText } from '../listener/exchange.ts';
import { Refusal } from '../methods/refusal.ts';
import { BrowserLogin, LOGIN_SECONDS } from '../oidc/browser-login.ts';
import { tokenCookie, tokenIn } from '../rest/credentials.ts';
import { HTTP_STATUS } from '../rest/http-status.ts';
import { Sessions } from './sessions.ts';

const STATE_COOKIE = 'argocd.oauthstate';
const STATE_IN_COOKIES = /(?:^|;)\s*argocd\.oauthstate=([^;]*)/;

interface Redirect {
  location: string;
  cookies: string[];
}

export const AUTH_PAGES = ['login', 'callback', 'logout'] as const;

/** `/auth/login`, `/auth/callback` and `/auth/logout`. Each answers with a redirect, or with why not in plain text. */
@Injectable()
export class AuthPages {
  readonly #scope: { path: string; secure: boolean };

  constructor(
    private readonly browserLogin: BrowserLogin,
    private readonly sessions: Sessions,
    params: ServerParams,
  ) {
    this.#scope = { path: params.cookiePath, secure: params.tls !== undefined };
  }

  async serve(page: (typeof AUTH_PAGES)[number], { request, response }: Exchange): Promise<void> {
    try {
      const { location, cookies } = await this[page](request);
      response.writeHead(303, { location, 'set-cookie': cookies, 'cache-control': 'no-store' });
      response.end();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      replyWithText(response, HTTP_STATUS[error.code], error.message);
    }
  }

  private async login(request: HttpRequest): Promise<Redirect> {
    const returnUrl = queryOf(request).get('return_url') ?? '';
    const { location, state } = await this.browserLogin.begin(request.headers.host, returnUrl);
    return { location, cookies: [this.#stateCookie(state)] };
  }

  private async callback(request: HttpRequest): Promise<Redirect> {
    const state = STATE_IN_COOKIES.exec(request.headers.cookie ?? '')?.[1] ?? '';
    const { location, token } = await this.browserLogin.finish(state, queryOf(request));
    return { location, cookies: [...tokenCookie(token, this.#scope), this.#stateCookie('')] };
  }

  private async logout({ headers }: HttpRequest): Promise<Redirect> {
    const token = tokenIn({ cookie: headers.cookie });
    if (!token) throw new Refusal('InvalidArgument', 'there is no session cookie to log out');
    await this.sessions.end(token);
    const location = (await this.browserLogin.afterLogout(headers.host, token)) ?? this.#scope.path;
    return { location, cookies: tokenCookie(undefined, this.#scope) };
  }

  #stateCookie(state: string): string {
    const { path, secure } = this.#scope;
    const attributes = `path=${path}; Max-Age=${state ? LOGIN_SECONDS : 0}; SameSite=lax; httpOnly`;
    return `${STATE_COOKIE}=${state}; ${attributes}${secure ? '; Secure' : ''}`;
  }
}
