import { useLayoutEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  /** The latest that arrived, which stays while the next is loaded. */
  value: Value | undefined;
  stage: 'loading' | 'failed' | 'done';
  again(): void;
}

/** Loads something, and again whenever one of `inputs` changes. An earlier load never overtakes a later one. */
export function useLoaded<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loaded<Value> {
  const [state, setState] = useState<Omit<Loaded<Value>, 'again'>>({ value: undefined, stage: 'loading' });
  const [asked, setAsked] = useState(0);

  useLayoutEffect(() => {
    const request = new AbortController();
    const { signal } = request;
    setState(({ value }) => ({ value, stage: 'loading' }));
    load(signal).then(
      (value) => signal.aborted || setState({ value, stage: 'done' }),
      () => signal.aborted || setState(({ value }) => ({ value, stage: 'failed' })),
    );
    return () => request.abort();
  }, [...inputs, asked]);

  return { ...state, again: () => setAsked((times) => times + 1) };
}
