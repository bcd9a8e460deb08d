import './code.css';
import { lazy, Suspense, type ReactNode } from 'react';
import { CopyButton, State } from '../ui/index.ts';
import type { EditorProps } from './code-mirror.tsx';

const CodeMirror = lazy(async () => ({ default: (await import('./code-mirror.tsx')).CodeMirror }));

/** It takes the height that is left in its column. Without `onChange`, the text cannot be edited. */
export function YamlEditor(props: EditorProps): ReactNode {
  return (
    <div className="code-frame">
      <Suspense fallback={<State kind="loading" />}>
        <CodeMirror {...props} />
      </Suspense>
      <div className="code-copy">
        <CopyButton text={props.text} />
      </div>
    </div>
  );
}

export function YamlView(props: Omit<EditorProps, 'onChange'>): ReactNode {
  return <YamlEditor {...props} />;
}
