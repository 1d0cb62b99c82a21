import { useEffect, useRef } from 'preact/hooks';
import type { PlayerView, RoomView } from '../../../protocol/views.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { announce } from '../../ui/announce.ts';

/** Tells a screen reader of the changes among the people that others just see happen. */
export function useComingsAndGoings(view: RoomView): void {
  const last = useRef(view);
  useEffect(() => {
    const before = last.current;
    last.current = view;
    if (before.role === 'player' && view.role === 'player' && before.table === view.table)
      announce(changes(before, view).join(' '));
  }, [view]);
}

function changes(before: PlayerView, now: PlayerView): string[] {
  const said: string[] = [];
  for (const { player, away } of now.people) {
    const was = before.people.find((person) => person.player.id === player.id);
    const name = nameOf(player);
    if (!was) said.push(t('news.came', { name }));
    else if (was.away !== away) said.push(t(away ? 'news.away' : 'news.back', { name }));
  }
  for (const { player } of before.people) {
    if (now.people.every((person) => person.player.id !== player.id))
      said.push(t('news.went', { name: nameOf(player) }));
  }
  if (now.host === now.me.id && before.host !== now.host) said.push(t('news.host'));
  return said;
}
