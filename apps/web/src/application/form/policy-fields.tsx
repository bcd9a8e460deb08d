import { isJsonObject } from '@windlass/manifest';
import type { ReactNode } from 'react';
import { Segmented } from '../../ui/index.ts';
import { Section } from '../section.tsx';
import { RetryFields, SyncOptionFields } from '../sync/option-fields.tsx';
import { Controls } from '../../form/controls.tsx';
import { useValueAt } from '../../form/draft-context.ts';
import { itemsOf, textOf, withValue } from '../../form/values.ts';

const POLICY = ['spec', 'syncPolicy'];

const MODES = [
  { value: 'manual', label: 'Manual' },
  { value: 'automated', label: 'Automated' },
] as const;

export function PolicyFields(): ReactNode {
  const [automated, setAutomated] = useValueAt([...POLICY, 'automated']);
  const [options, setOptions] = useValueAt([...POLICY, 'syncOptions']);
  const [retry, setRetry] = useValueAt([...POLICY, 'retry']);
  const settings = withValue(isJsonObject(automated) ? automated : {}, ['enabled'], undefined);
  const isOn = isJsonObject(automated) && automated.enabled !== false;
  // Turning it off keeps what was chosen for it.
  const off = Object.keys(settings).length > 0 ? { ...settings, enabled: false } : undefined;
  const mode = (
    <Segmented
      label="Syncs are"
      options={MODES}
      value={isOn ? 'automated' : 'manual'}
      onChange={(chosen) => setAutomated(chosen === 'manual' ? off : settings)}
    />
  );
  return (
    <Section title="Sync policy" actions={mode}>
      {isOn && (
        <Controls
          at={[...POLICY, 'automated']}
          specs={{
            prune: { as: 'flag', label: 'Prune', hint: 'Delete what is no longer in the source.' },
            selfHeal: { as: 'flag', label: 'Self-heal', hint: 'Undo changes made in the cluster.' },
            allowEmpty: { as: 'flag', label: 'Allow empty', hint: 'Prune even if nothing would be left.' },
          }}
        />
      )}
      <SyncOptionFields
        value={itemsOf(options).map(textOf)}
        onChange={(next) => setOptions(next.length > 0 ? next : undefined)}
      />
      <RetryFields value={isJsonObject(retry) ? retry : undefined} onChange={setRetry} />
    </Section>
  );
}
