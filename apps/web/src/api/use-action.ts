import { useState } from 'react';
import { toast } from '../ui/toasts.tsx';
import { ApiError } from './api-error.ts';
import { queryClient } from './use-api.ts';

export interface Action<Input extends unknown[]> {
  /** Never throws. */
  run: (...input: Input) => void;
  pending: boolean;
  error: ApiError | undefined;
  reset: () => void;
}

export interface ActionOptions<Result> {
  /** A toast for success. */
  done?: string;
  /** The title of a toast for failure. Without it, the caller shows `error`. */
  failed?: string;
  onDone?: (result: Result) => void;
}

/** Something that a user does to the server. After it, everything that `useApi` shows is read again. */
export function useAction<Input extends unknown[], Result>(
  act: (...input: Input) => Promise<Result>,
  { done, failed, onDone }: ActionOptions<Result> = {},
): Action<Input> {
  const [state, setState] = useState<{ pending?: boolean; error?: ApiError }>({});
  const run = async (input: Input): Promise<void> => {
    setState({ pending: true });
    try {
      const result = await act(...input);
      setState({});
      if (done) toast('success', done);
      onDone?.(result);
      void queryClient.invalidateQueries();
    } catch (thrown) {
      const error = ApiError.from(thrown);
      setState({ error });
      if (failed) toast('danger', failed, error.message);
    }
  };
  return {
    run: (...input) => void run(input),
    pending: state.pending ?? false,
    error: state.error,
    reset: () => setState({}),
  };
}
