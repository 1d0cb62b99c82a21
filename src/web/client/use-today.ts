import { useEffect, useState } from 'preact/hooks';
import type { Day } from '../../learning/knowledge.ts';
import { today } from './players.ts';

/** One long timer would miss midnight on a device that sleeps through it. */
const CHECK_MS = 1000;

/** Today, for a screen that may be left open overnight. */
export function useToday(): Day {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
