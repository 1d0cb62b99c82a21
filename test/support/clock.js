/** A server's `Clock` that runs as usual, and that a test can also move. It starts `ahead` of the real date. */
export function testClock(ahead = 0) {
  const timers = new Set();
  let skipped = 0;
  const elapsed = () => performance.now() + skipped;

  function schedule(ms, fire) {
    const timer = { due: elapsed() + ms, real: setTimeout(run, ms).unref(), run };
    timers.add(timer);
    function cancel() {
      clearTimeout(timer.real);
      timers.delete(timer);
    }
    function run() {
      cancel();
      return fire();
    }
    return cancel;
  }

  return {
    now: () => Date.now() + ahead + skipped,
    elapsed,
    after: schedule,
    every(ms, then) {
      let cancel = schedule(ms, function repeat() {
        cancel = schedule(ms, repeat);
        return then();
      });
      return () => cancel();
    },

    /** Lets time pass. Each timer that falls due fires once, and its work is waited for. */
    async later(ms) {
      skipped += ms;
      await Promise.all([...timers].map((timer) => timers.has(timer) && timer.due <= elapsed() && timer.run()));
    },
    /** Sets the date forward or back, with no time passing. */
    jump(ms) {
      ahead += ms;
    },
    timerCount: () => timers.size,
  };
}
