import { useLayoutEffect, useRef } from 'preact/hooks';

type Press = 'forward' | 'back' | 'other';

// Clickers send one of the first two pairs. Their third button, which blanks a slide, sends a full stop or B.
const KEYS: Record<string, Press> = {
  PageDown: 'forward',
  PageUp: 'back',
  ArrowRight: 'forward',
  ArrowLeft: 'back',
  ArrowDown: 'forward',
  ArrowUp: 'back',
  ' ': 'forward',
  '.': 'other',
  b: 'other',
};

/** Follows a presentation clicker and the space bar, wherever the focus is. */
export function useClicker(onPress: ((press: Press) => void) | undefined): void {
  // Someone who has tabbed to a button means the space bar for that button. Someone who tapped it does not.
  const tabbed = useRef(false);

  useLayoutEffect(() => {
    function pressOf(event: KeyboardEvent): Press | undefined {
      const typing = event.target instanceof Element && event.target.closest('input, select, textarea');
      if (!onPress || typing || event.altKey || event.ctrlKey || event.metaKey) return undefined;
      if (document.querySelector('dialog[open]') || (event.key === ' ' && tabbed.current)) return undefined;
      return KEYS[event.key];
    }
    function down(event: KeyboardEvent) {
      const press = pressOf(event);
      if (event.key === 'Tab') tabbed.current = true;
      if (!press) return;
      event.preventDefault();
      if (!event.repeat) onPress?.(press);
    }
    // Firefox clicks the focused button as the space bar comes up, even if its going down was cancelled.
    const up = (event: KeyboardEvent) => pressOf(event) && event.preventDefault();
    function tap() {
      tabbed.current = false;
    }

    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', down, { signal });
    addEventListener('keyup', up, { signal });
    addEventListener('pointerdown', tap, { signal });
    return () => listening.abort();
  });
}
