import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Entry, type Line, type LineState, openLine } from './line.ts';

/** A line to the page's own server, for as long as the component is drawn. It follows `entry`, if there is one. */
export function useLine(entry?: Entry): LineState & { line: Line } {
  const line = useMemo(() => openLine({ url: location.href }), []);
  const [state, setState] = useState(line.state());

  useLayoutEffect(() => {
    line.subscribe(setState);
    addEventListener('online', line.wake);
    document.addEventListener('visibilitychange', line.wake);
    return () => {
      removeEventListener('online', line.wake);
      document.removeEventListener('visibilitychange', line.wake);
      line.close();
    };
  }, []);

  useLayoutEffect(() => {
    if (entry) line.enter(entry);
  }, [JSON.stringify(entry)]);

  return { ...state, line };
}
