import type { ComponentType, ReactNode } from 'react';
import { DeliveryPanel, HoldPanel } from '../delivery/application-panels.tsx';
import { useUrlParams } from '../state/url-params.ts';
import { DeleteDialog } from './deletion/delete-dialog.tsx';
import { NodePanel } from './details/node-panel.tsx';
import { EditPanel } from './form/edit-panel.tsx';
import { ConditionsDialog } from './header/conditions-dialog.tsx';
import { WindowsDialog } from './header/windows-dialog.tsx';
import { HistoryPanel } from './history/history-panel.tsx';
import { ConfirmationDialog } from './operation/confirmation-dialog.tsx';
import { OperationPanel } from './operation/operation-panel.tsx';
import type { PanelProps } from './params.ts';
import { SyncPanel } from './sync/sync-panel.tsx';

/** Each is open while the URL has its parameter. */
const PANELS: Record<string, ComponentType<PanelProps>> = {
  node: NodePanel,
  rollback: HistoryPanel,
  operation: OperationPanel,
  conditions: ConditionsDialog,
  windows: WindowsDialog,
  delivery: DeliveryPanel,
  hold: HoldPanel,
  edit: EditPanel,
  deploy: SyncPanel,
  confirm: ConfirmationDialog,
  delete: DeleteDialog,
};

/** How Argo CD's links say that a panel is closed. */
const CLOSED = new Set(['', 'false', '-1']);

export function Panels(): ReactNode {
  const [params, show] = useUrlParams();
  return Object.entries(PANELS).map(([name, Panel]) => {
    const value = params.get(name) ?? '';
    return (
      !CLOSED.has(value) && (
        <Panel
          key={name}
          value={value}
          onClose={() => show({ [name]: undefined, ...(name === 'node' && { tab: undefined }) })}
        />
      )
    );
  });
}
