import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { yaml } from '@codemirror/lang-yaml';
import { foldGutter, foldKeymap, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { search, searchKeymap } from '@codemirror/search';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';

export interface EditorProps {
  /** For screen readers. */
  label: string;
  text: string;
  onChange?: (text: string) => void;
}

/** Marks a change that the user did not type. */
const fromOutside = Annotation.define<boolean>();

const COLOURS = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: [tags.string, tags.special(tags.string)], color: 'var(--success)' },
  { tag: [tags.comment, tags.meta, tags.separator], color: 'var(--text-muted)' },
]);

const LOOK = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--text-sm)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontVariantLigatures: 'none', lineHeight: '20px' },
  '.cm-content': { padding: 'var(--space-2) 0', caretColor: 'var(--text)' },
  '.cm-gutters': { border: 0, background: 'var(--surface-sunken)', color: 'var(--text-muted)' },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '40px' },
  '.cm-foldPlaceholder': { border: 0, background: 'var(--neutral-soft)', color: 'var(--text-muted)' },
  '.cm-panels': { borderColor: 'var(--border)', background: 'var(--surface-raised)', color: 'var(--text)' },
  '.cm-button, .cm-textfield': { border: '1px solid var(--border-strong)', background: 'var(--surface)' },
  '.cm-searchMatch': { background: 'var(--warning-soft)', outline: '1px solid var(--warning)' },
});

// Tab is left to the browser, so that the keyboard can leave the editor.
const FEATURES = [
  lineNumbers(),
  foldGutter(),
  history(),
  search(),
  highlightSpecialChars(),
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, ...foldKeymap]),
  yaml(),
  syntaxHighlighting(COLOURS),
  EditorView.lineWrapping,
  LOOK,
];

export function CodeMirror({ label, text, onChange }: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const isEditable = onChange !== undefined;
  const onTyped = useEffectEvent((typed: string) => onChange?.(typed));
  const currentText = useEffectEvent(() => text);

  useEffect(() => {
    if (!host.current) return;
    const extensions = [
      FEATURES,
      EditorState.readOnly.of(!isEditable),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) onTyped(state.doc.toString());
      }),
    ];
    const created = (view.current = new EditorView({ parent: host.current, doc: currentText(), extensions }));
    if (isEditable) created.focus();
    return () => created.destroy();
  }, [label, isEditable]);

  useEffect(() => {
    const shown = view.current?.state.doc.toString() ?? text;
    if (shown !== text) view.current?.dispatch({ changes: changeOf(shown, text), annotations: fromOutside.of(true) });
  }, [text]);

  return <div ref={host} className="code-editor" />;
}

/** Only the part that differs, so that a live object's update leaves the reader's place and selection alone. */
function changeOf(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (tail < shorter - from && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
