/** A clock that can be stopped, so that several servers can take turns on one machine. */
export function stopwatch() {
  let lostMs = 0;
  let stop: { at: number; over: Promise<void>; end(): void } | undefined;

  return {
    now: () => (stop?.at ?? performance.now()) - lostMs,
    /** While it is stopped, resolves when it starts again. */
    stopped: () => stop?.over,
    stop() {
      let end = () => {};
      const over = new Promise<void>((resolve) => {
        end = resolve;
      });
      stop ??= { at: performance.now(), over, end };
    },
    start() {
      if (stop) lostMs += performance.now() - stop.at;
      stop?.end();
      stop = undefined;
    },
  };
}
