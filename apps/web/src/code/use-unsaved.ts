import { useEffect } from 'react';

/** While there are unsaved changes, a stray Escape or click beside a dialog does not close it, and leaving asks first. */
export function useUnsaved(isUnsaved: boolean): void {
  useEffect(() => {
    if (!isUnsaved) return;
    const ending = new AbortController();
    const options = { signal: ending.signal, capture: true };
    addEventListener('beforeunload', (event) => event.preventDefault(), options);
    addEventListener(
      'mousedown',
      (event) => event.target instanceof HTMLDialogElement && event.stopPropagation(),
      options,
    );
    // Not captured, so that an editor sees the key first.
    addEventListener('keydown', (event) => event.key === 'Escape' && event.preventDefault(), { signal: ending.signal });
    return () => ending.abort();
  }, [isUnsaved]);
}
