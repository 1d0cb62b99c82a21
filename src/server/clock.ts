/** The server's only source of time, so that a test can move it. Each timer gives a function that cancels it. */
export interface Clock {
  /** The date, in milliseconds. It can be wrong, and can jump either way. */
  now(): number;
  /** Milliseconds since the process began, which setting the date does not change. */
  elapsed(): number;
  after(ms: number, then: () => unknown): () => void;
  every(ms: number, then: () => unknown): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
  every(ms, then) {
    const timer = setInterval(then, ms).unref();
    return () => clearInterval(timer);
  },
};
