import type { Application } from '@windlass/model';
import type { ReactNode } from 'react';
import { useApi } from '../api/index.ts';
import { useFirst } from '../ui/show-more.tsx';
import { counted } from '../wording.ts';
import { Loaded, Notice } from '../ui/index.ts';
import { linesOf, type List } from '../ui/cells.tsx';

const FIELDS = ['metadata.name', 'spec.project', 'spec.destination', 'spec.source.repoURL', 'spec.sources.repoURL'];

interface UsersProps {
  uses: (spec: Application['spec']) => boolean;
  /** What becomes of them, after "3 applications". */
  consequence: string;
}

/** The applications that depend on something that is about to be removed. */
export function Users({ uses, consequence }: UsersProps): ReactNode {
  const apps = useApi<List<Application>>('/api/v1/applications', {
    query: { fields: FIELDS.map((field) => `items.${field}`).join() },
  });
  const names = (apps.data?.items ?? []).filter(({ spec }) => uses(spec)).map(({ metadata }) => metadata.name);
  const [shown, more] = useFirst(names, 10);
  return (
    <Loaded from={apps}>
      {() =>
        names.length === 0 ? (
          <p className="muted">No application that you can see uses it.</p>
        ) : (
          <Notice tone="warning" title={`${counted(names.length, 'application')} ${consequence}`}>
            {linesOf(shown)}
            {more}
          </Notice>
        )
      }
    </Loaded>
  );
}
