import type { ResourceAction } from '@windlass/model';
import { ArrowRight, Rocket, Trash2, Zap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/index.ts';
import { applicationPage } from '../../paths.ts';
import { Button, ButtonLink, ConfirmDialog, Field, Input, Menu, Notice } from '../../ui/index.ts';
import { addressOf, useApplication, useApplicationApi, useMay } from '../context.ts';
import { useUrlParams } from '../../state/url-params.ts';
import { DeleteResourceDialog } from '../deletion/delete-resource-dialog.tsx';
import { queryOf, type Resource } from '../resources/resource.ts';

/** Whether a right on the application reaches its objects is a setting of the server's, which has the last word. */
export function useMayChange(verb: 'update' | 'delete', { key }: Resource): boolean {
  return [useMay(verb), useMay(`${verb}/${key}`)].includes(true);
}

export function ResourceActions({ resource }: { resource: Resource }): ReactNode {
  const { group, kind, key, managed, live } = resource;
  const [, show] = useUrlParams();
  const [asking, setAsking] = useState<ResourceAction | 'delete'>();
  const [maySync, mayDelete] = [useMay('sync'), useMayChange('delete', resource)];
  const { data, error, reload } = useApplicationApi<{ actions?: ResourceAction[] }>(live && '/resource/actions', {
    query: queryOf(resource),
    version: live?.resourceVersion,
  });
  const items = error
    ? [{ label: `They could not be read: ${error.message}`, run: reload }]
    : (data?.actions ?? []).map((action) => ({
        label: titleOf(action),
        disabled: action.disabled,
        run: () => setAsking(action),
      }));
  const close = (): void => setAsking(undefined);
  return (
    <>
      {group === 'argoproj.io' && kind === 'Application' && live && (
        <ButtonLink icon={ArrowRight} to={applicationPage(resource)}>
          Open
        </ButtonLink>
      )}
      {live && items.length > 0 && <Menu showLabel label="Actions" icon={Zap} items={items} />}
      {managed && !managed.hook && (
        <Button icon={Rocket} disabled={!maySync} onClick={() => show({ deploy: key })}>
          Sync
        </Button>
      )}
      {live && (
        <Button icon={Trash2} disabled={!mayDelete} onClick={() => setAsking('delete')}>
          Delete
        </Button>
      )}
      {asking === 'delete' && <DeleteResourceDialog resource={resource} onClose={close} />}
      {typeof asking === 'object' && <ActionDialog resource={resource} action={asking} onClose={close} />}
    </>
  );
}

function titleOf({ displayName, name = '' }: ResourceAction): string {
  return displayName || name.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());
}

function ActionDialog({
  resource,
  action,
  onClose,
}: {
  resource: Resource;
  action: ResourceAction;
  onClose: () => void;
}): ReactNode {
  const { route, query } = addressOf(useApplication().app);
  const [parameters, setParameters] = useState((action.params ?? []).map(({ name }) => ({ name, value: '' })));
  const mayRun = useMay(`action/${resource.group}/${resource.kind}/${action.name ?? ''}`);
  const run = (): Promise<unknown> =>
    api.post(`${route}/resource/actions/v2`, {
      ...query,
      ...queryOf(resource),
      action: action.name,
      resourceActionParameters: parameters,
    });
  return (
    <ConfirmDialog
      title={titleOf(action)}
      confirm="Run"
      danger={false}
      disabled={!mayRun}
      done="The action has run"
      onConfirm={run}
      onClose={onClose}
    >
      <p>
        This changes {resource.kind} {resource.name} in the cluster, and not its source.
      </p>
      {!mayRun && <Notice tone="warning">Your roles do not allow this action.</Notice>}
      {parameters.map(({ name, value }, index) => (
        <Field key={index} label={name}>
          <Input
            data-autofocus
            value={value}
            onChange={({ target }) => setParameters(parameters.with(index, { name, value: target.value }))}
          />
        </Field>
      ))}
    </ConfirmDialog>
  );
}
