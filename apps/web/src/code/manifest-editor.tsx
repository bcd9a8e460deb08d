import { toYaml, type JsonObject } from '@windlass/manifest';
import { Pencil } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useAction } from '../api/index.ts';
import { Button, ErrorNotice } from '../ui/index.ts';
import { readObject } from './read-object.ts';
import { useUnsaved } from './use-unsaved.ts';
import { YamlEditor } from './yaml.tsx';

interface ManifestProps {
  label: string;
  object: object;
  /** Gets the object as it was when the edit began, and as it was left. Without it, there is no Edit button. */
  onSave?: (before: JsonObject, after: JsonObject) => Promise<unknown>;
  /** Beside the buttons. */
  children?: ReactNode;
}

/** An object as YAML. It follows the object until an edit begins, and keeps the text if saving fails. */
export function ManifestEditor({ label, object, onSave, children }: ManifestProps): ReactNode {
  const shown = useMemo(() => toYaml(object), [object]);
  const [edit, setEdit] = useState<{ before: string; after: string }>();
  const save = useAction(async (before: string, after: string) => onSave?.(readObject(before), readObject(after)), {
    done: 'Saved',
    onDone: () => setEdit(undefined),
  });
  useUnsaved(edit?.after !== edit?.before);
  const discard = (): void => {
    save.reset();
    setEdit(undefined);
  };
  return (
    <>
      <div className="row">
        <div className="row grow">{children}</div>
        {edit && <Button onClick={discard}>Discard</Button>}
        {edit && (
          <Button
            variant="primary"
            busy={save.pending}
            disabled={edit.after === edit.before}
            onClick={() => save.run(edit.before, edit.after)}
          >
            Save
          </Button>
        )}
        {!edit && onSave && (
          <Button icon={Pencil} onClick={() => setEdit({ before: shown, after: shown })}>
            Edit
          </Button>
        )}
      </div>
      <ErrorNotice error={save.error} />
      <YamlEditor
        label={label}
        text={edit?.after ?? shown}
        onChange={edit && ((after) => setEdit({ ...edit, after }))}
      />
    </>
  );
}
