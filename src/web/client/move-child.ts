import { type Reply, refuse } from '../../protocol/refusals.ts';
import type { OpenClass } from './open-class.ts';

/**
 * Moves a child with their record. The old class erases them only once the new one has stored everything, and each
 * step can be repeated, so a move that stops anywhere is finished by making it again.
 */
export async function moveChild(
  child: string,
  from: Pick<OpenClass, 'change' | 'copyOf'>,
  to: Pick<OpenClass, 'change'>,
): Promise<Reply> {
  let sent = '';
  async function send(): Promise<Reply> {
    const copy = await from.copyOf(child).catch(() => undefined);
    if (!copy) return refuse('cannot-save');
    const { children, sources } = copy;
    if (children.length === 0 || JSON.stringify(sources) === sent) return { ok: true };
    sent = JSON.stringify(sources);
    return to.change({
      type: 'copy',
      moving: true,
      children: children.map((row) => ({ ...row, removed: false })),
      sources,
    });
  }

  // A class that is full, or out of reach, refuses before anything has happened to the child.
  const copied = await send();
  if (!copied.ok) return copied;
  // A removed child's device can add no more, so what is sent after this is all that there is.
  const removed = await from.change({ type: 'remove', child, removed: true });
  if (!removed.ok && removed.reason !== 'no-such-person') return removed;
  const caughtUp = await send();
  return caughtUp.ok ? from.change({ type: 'erase', child }) : caughtUp;
}
