import { parseLabelSelector } from '@windlass/go-syntax';
import { ANNOTATIONS, messageOf, type Application, type LabelSelector } from '@windlass/model';
import type { Named } from '../naming.ts';

const MOST_NAMES = 100;
const NAME = /^(?:(?<namespace>[a-z\d][a-z\d-]{0,62})\/)?(?<name>[a-z\d][a-z\d.-]{0,252})$/;

/** What an application says that it depends on. */
export type Declaration =
  | { readonly kind: 'names'; readonly names: readonly Named[] }
  | { readonly kind: 'selector'; readonly selector: LabelSelector }
  | { readonly kind: 'invalid'; readonly problem: string };

export function declarationOf({ metadata }: Application): Declaration | undefined {
  const text = metadata.annotations?.[ANNOTATIONS.dependsOn]?.trim();
  if (!text) return undefined;
  try {
    return /[=(]/.test(text)
      ? { kind: 'selector', selector: parseLabelSelector(text) }
      : { kind: 'names', names: namesIn(text, metadata.namespace) };
  } catch (error) {
    return { kind: 'invalid', problem: `${ANNOTATIONS.dependsOn} is invalid: ${messageOf(error)}` };
  }
}

function namesIn(text: string, ownNamespace: string): Named[] {
  const items = [...new Set(text.split(',').map((item) => item.trim()))].filter(Boolean);
  if (items.length > MOST_NAMES) throw new Error(`it may name ${MOST_NAMES} applications; use a selector for more`);
  return items.map((item) => {
    const { namespace = ownNamespace, name } = NAME.exec(item)?.groups ?? {};
    if (!name) throw new Error(`"${item}" is not an application's name, namespace/name, or a selector with "="`);
    return { namespace, name };
  });
}
