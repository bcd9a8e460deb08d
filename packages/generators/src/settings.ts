import { readFileSync } from 'node:fs';
import { parseDuration } from '@windlass/go-syntax';
import { messageOf } from '@windlass/model';
import { param, type Runtime } from '@windlass/service';
import { z } from 'zod';

/** How often code hosts and plugins are polled. */
export const SLOW_POLL_MS = 30 * 60_000;

function read<T>(parse: (text: string) => T): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    try {
      return parse(text);
    } catch (error) {
      context.addIssue(messageOf(error));
      return z.NEVER;
    }
  });
}

const Keys = z.object({
  'applicationsetcontroller.allowed.scm.providers': param.list(),
  'applicationsetcontroller.enable.new.git.file.globbing': param.boolean(false),
  'applicationsetcontroller.enable.scm.providers': param.boolean(true),
  'applicationsetcontroller.enable.tokenref.strict.mode': param.boolean(false),
  'applicationsetcontroller.requeue.after': read(parseDuration).prefault('3m'),
  'applicationsetcontroller.scm.root.ca.path': read((path) => readFileSync(path, 'utf8')).optional(),
  'windlass.appset.max.applications': param.number(10_000),
  'windlass.appset.scm.providers.in.other.namespaces': param.boolean(true),
});

export interface GeneratorSettings {
  codeHostsEnabled: boolean;
  /** Whether sets outside the control-plane namespace may call them too. */
  codeHostsInOtherNamespaces: boolean;
  /** The addresses that `api` may have. Empty allows any. */
  allowedCodeHosts: string[];
  codeHostAuthorities?: string;
  requiresTokenLabel: boolean;
  fileSyntax: 'pathspec' | 'glob';
  /** How often Git and cluster decisions are polled. */
  pollMs: number;
  maxApplications: number;
}

/** The controller and the API read the same keys, so that a preview shows what the controller would do. */
export function generatorSettings(runtime: Pick<Runtime, 'params'>): GeneratorSettings {
  const keys = runtime.params(Keys);
  return {
    codeHostsEnabled: keys['applicationsetcontroller.enable.scm.providers'],
    codeHostsInOtherNamespaces: keys['windlass.appset.scm.providers.in.other.namespaces'],
    allowedCodeHosts: keys['applicationsetcontroller.allowed.scm.providers'],
    codeHostAuthorities: keys['applicationsetcontroller.scm.root.ca.path'],
    requiresTokenLabel: keys['applicationsetcontroller.enable.tokenref.strict.mode'],
    fileSyntax: keys['applicationsetcontroller.enable.new.git.file.globbing'] ? 'glob' : 'pathspec',
    pollMs: keys['applicationsetcontroller.requeue.after'],
    maxApplications: keys['windlass.appset.max.applications'],
  };
}
