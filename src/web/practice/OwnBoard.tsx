import { useMemo, useRef } from 'preact/hooks';
import type { GameStorage } from '../../table/local.ts';
import { localConnection } from '../../table/local.ts';
import type { BoardProps } from '../board/Board.tsx';
import { Board } from '../board/Board.tsx';
import type { Learner } from '../client/learner.ts';
import { recording } from '../client/learner.ts';
import { chance } from '../client/saved-game.ts';
import { WARM_UPS } from './warm-ups.tsx';

interface Props extends Omit<BoardProps, 'connection' | 'learnerOf' | 'interlude'> {
  learner: Learner;
  /** Only the first is used. */
  storage: GameStorage;
}

/** One child's game against computers, kept apart from the device's saved game. */
export function OwnBoard({ learner, storage, ...board }: Props) {
  const latest = useRef(learner);
  latest.current = learner;
  const connection = useMemo(
    () => recording(localConnection(storage, chance), (attempt) => latest.current.record(attempt)),
    [],
  );
  return <Board {...board} connection={connection} learnerOf={() => learner} interlude={WARM_UPS} />;
}
