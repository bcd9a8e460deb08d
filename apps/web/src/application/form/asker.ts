import { textOf, valueAt } from '../../form/values.ts';
import { useDraft } from '../../form/draft-context.ts';

/** What a repository is asked on behalf of. */
export function useAsker(): { appName: string; appProject: string } {
  const { draft } = useDraft();
  const [namespace, name] = ['namespace', 'name'].map((key) => textOf(valueAt(draft, ['metadata', key])));
  return {
    appName: [namespace, name].filter(Boolean).join('/'),
    appProject: textOf(valueAt(draft, ['spec', 'project'])),
  };
}
