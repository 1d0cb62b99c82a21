/** The player's next touch or key must meet the screen that their last one led to, and a page that is going must save. */
const CANNOT_WAIT = ['pointerdown', 'keydown', 'beforeunload', 'pagehide', 'visibilitychange'];

/** Resolves once the next frame has been painted, so that the work which follows does not hold back a tap's reply. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => {
    if (document.hidden) return resolve();
    // An observer's first report is a task after the next frame, where `requestAnimationFrame` runs before it.
    const frame = new IntersectionObserver(goOn);
    frame.observe(document.body);
    for (const type of CANNOT_WAIT) addEventListener(type, goOn, true);

    function goOn() {
      frame.disconnect();
      for (const type of CANNOT_WAIT) removeEventListener(type, goOn, true);
      resolve();
    }
  });
}
