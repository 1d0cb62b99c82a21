const PATIENCE_MS = 90_000;

/** Anything that calls a listener when it changes, and gives a function that stops that. */
interface Source {
  subscribe(listener: () => void): () => void;
}

/** Waits for a change that makes `isSo` true. It gives up in the end, so that a benchmark cannot hang. */
export function until(source: Source, isSo: () => unknown): Promise<void> | undefined {
  if (isSo()) return undefined;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Gave up waiting for ${isSo}`)), PATIENCE_MS);
    const stop = source.subscribe(() => {
      if (!isSo()) return;
      clearTimeout(timer);
      stop();
      resolve();
    });
  });
}
