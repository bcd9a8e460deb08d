import { jsonEqual, toYaml } from '@windlass/manifest';
import { isAutomated, revisionsOf, sourcesOf, type RevisionHistory } from '@windlass/model';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/index.ts';
import { DiffView } from '../../code/index.ts';
import { Checkbox, ConfirmDialog, Notice } from '../../ui/index.ts';
import { addressOf, useApplication } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { patchApplication } from '../form/save.ts';
import { SHOW } from '../params.ts';
import { PruneList } from '../sync/prune-list.tsx';
import { shortRevision } from '../../wording.ts';

export function RollbackDialog({ entry, onClose }: { entry: RevisionHistory; onClose: () => void }): ReactNode {
  const { app } = useApplication();
  const [, show] = useUrlParams();
  const [asksToPrune, setPrune] = useState(false);
  const [pin, setPin] = useState(false);
  const mustPrune = pin && isAutomated(app.spec) && Boolean(app.spec.syncPolicy?.automated?.prune);
  const prune = asksToPrune || mustPrune;
  const turnsOffAutomation = isAutomated(app.spec) && !pin;
  const [now, then] = [sourcesOf(app.spec), sourcesOf(entry)];
  const hasOtherSources = !jsonEqual(now, then);
  const rollBack = async (): Promise<void> => {
    const { route, query } = addressOf(app);
    const turnOff = { spec: { syncPolicy: { automated: { enabled: false } } } };
    if (turnsOffAutomation) await patchApplication(app, turnOff, { validate: false });
    await api.post(`${route}/rollback`, { ...query, id: entry.id, prune, pin });
    show({ rollback: undefined, ...SHOW.operation });
  };
  return (
    <ConfirmDialog
      title={`Roll back to #${entry.id}`}
      confirm="Roll back"
      danger={prune}
      onConfirm={rollBack}
      onClose={onClose}
    >
      <p>
        This applies <code>{revisionsOf(entry).map(shortRevision).join(', ')}</code> again, without hooks. The source
        and the application’s settings stay as they are.
      </p>
      <Checkbox
        label="Pin"
        hint="Stay at this revision until the manifests change. Automated sync stays on, and heals drift to it."
        checked={pin}
        onChange={({ target }) => setPin(target.checked)}
      />
      {turnsOffAutomation && (
        <Notice tone="warning">Automated sync would undo the rollback, so it is turned off first.</Notice>
      )}
      {hasOtherSources && (
        <DiffView
          inline
          label="The settings of the source"
          titles={['Settings now', `Used for #${entry.id}`]}
          before={toYaml(now)}
          after={toYaml(then)}
        />
      )}
      <Checkbox
        label="Prune"
        hint="Delete the resources which that revision does not have."
        checked={prune}
        disabled={mustPrune}
        onChange={({ target }) => setPrune(target.checked)}
      />
      {prune && hasOtherSources && (
        <Notice tone="warning">This list comes from today’s settings. With those of #{entry.id}, more may go.</Notice>
      )}
      {prune && <PruneList revisions={revisionsOf(entry).slice(0, now.length)} />}
    </ConfirmDialog>
  );
}
