import type { SecureVersion } from 'node:tls';
import { Injectable } from '@nestjs/common';
import { Log, param, Runtime } from '@windlass/service';
import { z } from 'zod';

const Params = z.object({
  'application.namespaces': param.list(),
  'server.insecure': param.boolean(false),
  'server.listen.address': z.string().optional(),
  'server.rootpath': z.string().default(''),
  'server.basehref': z.string().default(''),
  'server.tls.minversion': z.enum(['1.2', '1.3']).default('1.2'),
  'server.enable.gzip': param.boolean(true),
  'server.api.content.types': z.string().default('application/json'),
  'server.sync.replace.allowed': param.boolean(true),
  'server.webhook.parallelism.limit': param.number(50),
  'server.disable.auth': param.boolean(false),
});

/** What api-server was started with. */
@Injectable()
export class ServerParams {
  readonly host: string | undefined;
  readonly port: number;
  /** Undefined where clear text is served. */
  readonly tls: { minVersion: SecureVersion } | undefined;
  /** Empty, or a prefix such as `/windlass`. */
  readonly rootPath: string;
  /** The path at which browsers see the root, which a proxy may have moved. */
  readonly cookiePath: string;
  readonly gzip: boolean;
  readonly contentTypes: string[];
  /** Patterns of the namespaces, besides the control plane's, that may hold applications. */
  readonly applicationNamespaces: string[];
  readonly replaceAllowed: boolean;
  readonly webhooksAtOnce: number;
  readonly authDisabled: boolean;

  constructor(runtime: Runtime, log: Log) {
    const params = runtime.params(Params);
    this.host = runtime.listenHost ?? params['server.listen.address'];
    this.port = runtime.variables(z.object({ WINDLASS_API_PORT: param.number(8080) })).WINDLASS_API_PORT;
    this.tls = params['server.insecure'] ? undefined : { minVersion: `TLSv${params['server.tls.minversion']}` };
    this.rootPath = prefixOf(params['server.rootpath']);
    // Argo CD's chart always sets the base to `/`, and lets the root path win.
    this.cookiePath = prefixOf(params['server.basehref']) || this.rootPath || '/';
    this.gzip = params['server.enable.gzip'];
    this.contentTypes = params['server.api.content.types'].toLowerCase().split(';');
    this.applicationNamespaces = params['application.namespaces'];
    this.replaceAllowed = params['server.sync.replace.allowed'];
    this.webhooksAtOnce = params['server.webhook.parallelism.limit'];
    this.authDisabled = params['server.disable.auth'];
    if (this.authDisabled) log.warn({}, 'server.disable.auth is on: whoever reaches the API may do everything');
  }
}

function prefixOf(path: string): string {
  return path.replace(/^\/*/, '/').replace(/\/+$/, '');
}
