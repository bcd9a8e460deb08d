import { useId, type ReactNode } from 'react';

/** A titled part of a panel. */
export function Section({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="app-section" role="group" aria-labelledby={id}>
      <div className="app-spread">
        <h3 id={id}>{title}</h3>
        {actions}
      </div>
      {children}
    </div>
  );
}
