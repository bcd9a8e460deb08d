import { lazy, Suspense, type ReactNode } from 'react';
import { useUrlParams } from '../../state/url-params.ts';

const Panel = lazy(async () => ({ default: (await import('./new-application-panel.tsx')).NewApplicationPanel }));

/** The form for a new application, which is loaded and shown while the URL has `new`. */
export function NewApplication(): ReactNode {
  const [params, show] = useUrlParams();
  const value = params.get('new');
  return <Suspense>{value && <Panel value={value} onClose={() => show({ new: undefined })} />}</Suspense>;
}
