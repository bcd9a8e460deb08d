import { Injectable } from '@nestjs/common';
import { Bus, pullRequestChanged, repositoryPushed } from '@windlass/bus';
import { Failure } from '@windlass/model';
import { Log } from '@windlass/service';
import { Installation } from '@windlass/settings';
import { annotate } from '@windlass/tracing';
import { Secrets } from '../installation/secrets.ts';
import { ServerParams } from '../installation/server-params.ts';
import { type Exchange, type HttpRequest, readBody, replyWithText } from '../listener/exchange.ts';
import { Refusal } from '../methods/refusal.ts';
import { HTTP_STATUS } from '../rest/http-status.ts';
import type { News } from './provider.ts';
import { providerOf } from './providers/detect.ts';

const DEFAULT_MAX_PAYLOAD_MIB = 50;
const RATE_KEY = 'windlass.webhook.maxPerSecond';
const DEFAULT_MAX_PER_SECOND = 500;

/** Git hosts give up on a delivery sooner than this, so a body that takes longer only holds a place. */
const BODY_DEADLINE_MS = 30_000;

/** Turns a Git host's word of a push into a hint to the controllers, which look at the repository themselves. */
@Injectable()
export class Webhooks {
  #underWay = 0;
  #recent = { second: 0, count: 0 };

  constructor(
    private readonly installation: Installation,
    private readonly secrets: Secrets,
    private readonly params: ServerParams,
    private readonly bus: Bus,
    private readonly log: Log,
  ) {}

  async receive({ request, response }: Exchange): Promise<void> {
    annotate({ name: 'webhook' });
    if (request.method !== 'POST') {
      replyWithText(response, 405, 'Method Not Allowed');
      return;
    }
    const deadline = setTimeout(() => request.destroy(), BODY_DEADLINE_MS);
    this.#underWay++;
    try {
      const news = await this.#read(request);
      if (news) await this.#announce(news);
      replyWithText(response, 200, 'ok');
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      annotate({ failure: error.reason });
      this.log.warn({ error }, 'refused a webhook');
      replyWithText(response, HTTP_STATUS[error.code], error.message);
    } finally {
      this.#underWay--;
      clearTimeout(deadline);
    }
  }

  async #read(request: HttpRequest): Promise<News | undefined> {
    const { headers } = request;
    const provider = providerOf(headers);
    if (!provider) throw new Refusal('InvalidArgument', 'the request is not from a known kind of Git host');
    if (this.#underWay > this.params.webhooksAtOnce) {
      throw new Refusal('Unavailable', `the limit of ${this.params.webhooksAtOnce} webhooks at once is reached`);
    }
    const maxMiB = Number(this.installation.settings.raw['webhook.maxPayloadSizeMB']) || DEFAULT_MAX_PAYLOAD_MIB;
    const delivery = { headers, body: await readBody(request, maxMiB * 2 ** 20) };
    const { secretKeys } = provider;
    const secrets = await Promise.all(
      secretKeys.map(async (key) => (await this.secrets.resolve(this.installation.secret[key])) ?? ''),
    );
    if (secrets.some(Boolean) && !provider.isSigned(delivery, secrets)) {
      const code = provider.wantsUnauthorized?.(delivery) ? 'Unauthenticated' : 'InvalidArgument';
      throw new Refusal(code, `the signature does not match ${secretKeys.join(' and ')} of argocd-secret`);
    }
    return provider.read(delivery);
  }

  async #announce({ kind, urls, projectId }: News): Promise<void> {
    const limit = Number(this.installation.settings.raw[RATE_KEY]) || DEFAULT_MAX_PER_SECOND;
    const second = Math.floor(performance.now() / 1000);
    if (this.#recent.second !== second) this.#recent = { second, count: 0 };
    if (++this.#recent.count > limit)
      throw new Refusal('Unavailable', `the limit of ${limit} webhooks a second is reached`);
    if (kind === 'push') await this.bus.announce(repositoryPushed, { urls });
    else await this.bus.announce(pullRequestChanged, { urls, projectId });
  }
}
