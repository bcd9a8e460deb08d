import { isJsonObject, parseJsonIfValid, stringifyJson } from '@windlass/manifest';
import type { Application } from '@windlass/model';

/** Kubernetes allows 256 KiB for all annotations, and every write of the Application carries them. */
const MAX_LENGTH = 32_000;

/** A message that is due, and the version of the application that it tells of. */
export interface Undelivered {
  key: string;
  app: Application;
}

/**
 * The text of an annotation from which messages can be written again after their triggers have cleared. It holds the
 * status and labels that they tell of, and not their own text, which may quote secrets. If they do not fit, the long
 * lists are left out, and then the oldest messages.
 */
export function formatUndelivered(messages: readonly Undelivered[]): string | undefined {
  const whole = messages.map(({ key, app }) => ({ key, labels: app.metadata.labels, status: app.status }));
  const fits = (entries: unknown[]): boolean => stringifyJson(entries).length <= MAX_LENGTH;
  const entries = fits(whole) ? whole : whole.map((entry) => ({ ...entry, status: withoutLists(entry.status) }));
  const kept = entries.filter((entry) => fits([entry]));
  while (!fits(kept)) kept.shift();
  return kept.length > 0 ? stringifyJson(kept) : undefined;
}

/** Anybody who may edit the application can write the annotation, so its name, spec and subscriptions are today's. */
export function parseUndelivered(annotation: string | undefined, current: Application): Undelivered[] {
  const entries = annotation && annotation.length <= MAX_LENGTH ? parseJsonIfValid(annotation) : undefined;
  return (Array.isArray(entries) ? entries : []).filter(isJsonObject).flatMap(({ key, labels, status }) => {
    const app = { ...current, metadata: { ...current.metadata, labels }, status } as Application;
    return typeof key === 'string' ? { key, app } : [];
  });
}

function withoutLists(status: Application['status']): Application['status'] {
  const state = status?.operationState;
  const syncResult = state?.syncResult && { ...state.syncResult, resources: undefined };
  return { ...status, resources: undefined, history: undefined, operationState: state && { ...state, syncResult } };
}
