import type { ObjectRef } from '@windlass/manifest';
import type { ReactNode } from 'react';

export function ResourceName({ of: { kind, namespace, name } }: { of: Partial<ObjectRef> }): ReactNode {
  return (
    <span className="app-resource-name">
      <span className="muted">{kind}</span> <span title={namespace && `In the namespace ${namespace}`}>{name}</span>
    </span>
  );
}

/** Resources that something is about to happen to, in a box that scrolls. Nothing, if there are none. */
export function ResourceList({ label, of }: { label: string; of: readonly Partial<ObjectRef>[] }): ReactNode {
  if (of.length === 0) return null;
  return (
    <div className="field">
      <h3>
        {label} <span className="muted">({of.length.toLocaleString()})</span>
      </h3>
      <ul className="item-list" aria-label={label} tabIndex={0}>
        {of.map((ref, index) => (
          <li key={index} className="app-spread">
            <ResourceName of={ref} /> <span className="muted small">{ref.namespace}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
