export { DiffView } from './diff-view.tsx';
export { ManifestEditor } from './manifest-editor.tsx';
export { readObject } from './read-object.ts';
export { useUnsaved } from './use-unsaved.ts';
export { YamlEditor, YamlView } from './yaml.tsx';
