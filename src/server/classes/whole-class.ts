import { readAnswer } from '../../arithmetic/answer.ts';
import type { Attempt } from '../../arithmetic/attempt.ts';
import { tryIn } from '../../arithmetic/attempt.ts';
import type { Totals } from '../../classroom/totals.ts';
import { countAttempts, countFinal, countKept } from '../../classroom/totals.ts';
import { newHand, planksKept, playHand, type TeacherMove } from '../../classroom/whole-class/hand.ts';
import {
  decideWorking,
  finalTotal,
  isReady,
  isWaiting,
  type Part,
  pupilStep,
  withWorking,
} from '../../classroom/whole-class/pupil.ts';
import { helpFor } from '../../learning/settings.ts';
import type { Message } from '../../protocol/messages.ts';
import type { PupilsHand, RoomsHand, StoredWholeClass, TeachersHand } from '../../protocol/whole-class.ts';
import type { GameId } from '../../rules/games.ts';
import { gameOf } from '../../rules/games.ts';
import { seedableChance } from '../../table/seeded-chance.ts';
import type { Entry } from '../room/room.ts';
import {
  type Change,
  type ChangeResult,
  type Context,
  type IsHere,
  memberWithKey,
  type Room,
  updateRoster,
} from '../room/room.ts';
import { newId } from '../secrets.ts';
import type { ClassMember, ClassRoom } from './class-room.ts';
import { attending, filingFor, inClass } from './class-room.ts';

/** Many times what the longest hand takes. It stops one device from filling the database. */
const MOST_MOVES_IN_HAND = 400;

export function openWholeClass(room: ClassRoom, game: GameId | undefined, context: Context): ClassRoom {
  const dealtIn = attending(room, context.isHere).map(({ player }) => player.id);
  const hand = newHand(room.roster.settings, game);
  return updateRoster(room, { wholeClass: { ...nextGame(room), step: 0, hand, dealtIn, activeAt: context.at } });
}

/** Puts the game away, with a finished hand's totals counted among the lesson's. */
export function closeWholeClass(room: ClassRoom): ClassRoom {
  return room.roster.wholeClass ? updateRoster(countFinals(room), { wholeClass: undefined }) : room;
}

function nextGame({ revision }: Room) {
  return { game: newId(), after: revision };
}

export function moveWholeClass(
  room: ClassRoom,
  step: number,
  move: TeacherMove,
  { at, isHere, random }: Context,
): ChangeResult {
  const { wholeClass: before, settings } = room.roster;
  if (!before || step !== before.step) return 'out-of-date';
  const dealing = move.type === 'deal';
  const from = dealing ? { ...before.hand, rules: newHand(settings).rules } : before.hand;
  const chance = seedableChance(random);
  let hand = playHand(from, move, chance);
  if (!hand) return 'not-now';
  const next = { ...before, step: step + 1, activeAt: at };

  if (dealing) {
    // Whoever was in the last hand is in this one, even if their Wi-Fi has dropped for the moment.
    const pupils = attending(room, (id) => isHere(id) || before.dealtIn.includes(id));
    const dealtIn = pupils.map(({ player }) => player.id);
    return updateRoster(countFinals(room), { wholeClass: { ...next, ...nextGame(room), hand, dealtIn } });
  }
  if (move.type === 'change-game') return updateRoster(countFinals(room), { wholeClass: { ...next, hand } });
  if (move.type === 'all-sitting') {
    const steps = playersIn(room, before, isHere).map(({ step }) => step);
    const allOver = steps.length > 0 && steps.every(({ type }) => type === 'out');
    hand = (allOver && playHand(hand, { type: 'all-over' }, chance)) || hand;
  }
  return updateRoster(room, { wholeClass: { ...next, hand } });
}

function countFinals(room: ClassRoom): ClassRoom {
  const game = room.roster.wholeClass;
  if (game?.hand.phase !== 'ended' && game?.hand.phase !== 'ready') return room;
  const players = playersIn(room, { ...game, hand: { ...game.hand, phase: 'ended' } }, () => false);
  const finals = players.flatMap(({ total }) => total ?? []);
  const count = (all: Totals, total: number) =>
    countKept(countFinal(all, gameOf(game.hand), total), gameOf(game.hand), planksKept(game.hand, total));
  return { ...room, totals: finals.reduce(count, room.totals) };
}

/** A pupil's move. Whoever is ahead or behind, it depends on nobody else's. */
export function moveInHand(key: string, { id, game, pair, command }: Message<'hand-move'>): Change {
  return inClass((room, { at }) => {
    const pupil = memberWithKey(room, key);
    if (!pupil) return 'not-allowed';
    const { wholeClass, paused } = room.roster;
    if (wholeClass?.game !== game) return 'out-of-date';
    const player = pupil.player.id;
    const request = `${player} ${id}`;
    const { requests } = handOf(room, player);
    if (requests.includes(request)) return room;
    if (pupil.removed) return 'removed';
    if (paused) return 'paused';
    if (requests.length >= MOST_MOVES_IN_HAND) return 'game-too-long';

    const answer = command.type === 'answer' ? readAnswer(command.typed) : undefined;
    const working = decideWorking(partOf(room, wholeClass, pupil), pair, command, answer);
    if (typeof working === 'string') return working;
    let attempt: Attempt | undefined;
    if (command.type === 'answer' && answer !== undefined) {
      const { sum } = command;
      const question = `${game}/${pair}/${sum.left}${sum.op}${sum.right}`;
      attempt = { id, player, question, sum, answer, at, ...tryIn(command) };
    }
    const attempts = attempt ? [{ attempt, ...filingFor(room, pupil) }] : [];
    const play: Entry = { game, events: [], attempts, request, working: { player, ...working } };
    const totals = countAttempts(room.totals, attempt ? [attempt] : []);
    return { ...room, totals, classWork: withPlay(room.classWork, play), unsaved: [...room.unsaved, play] };
  });
}

/** The pupils' records after one more play. The first of a new hand starts them afresh. */
export function withPlay(
  before: ClassRoom['classWork'],
  { game, request = '', working: stored }: Entry,
): ClassRoom['classWork'] {
  if (!stored) return before;
  const { player, ...working } = stored;
  const pupils = new Map(before?.game === game ? before.pupils : []);
  const { workings, requests } = pupils.get(player) ?? NOTHING_YET;
  return {
    game,
    pupils: pupils.set(player, { workings: withWorking(workings, working), requests: [...requests, request] }),
  };
}

const NOTHING_YET = { workings: [], requests: [] };

/** It stays the same object until that pupil moves, or a new hand is dealt. */
export function handOf(room: ClassRoom, player: string) {
  const { classWork } = room;
  return (classWork?.game === room.roster.wholeClass?.game && classWork?.pupils.get(player)) || NOTHING_YET;
}

function partOf(room: ClassRoom, { hand, dealtIn }: StoredWholeClass, pupil: ClassMember): Part {
  const { id } = pupil.player;
  const spared = helpFor(pupil.settings, room.roster.settings) === 'game';
  return { hand, workings: handOf(room, id).workings, dealtIn: dealtIn.includes(id), spared };
}

/** Those dealt in, less any who have gone without finishing: the class need not wait for them. */
function playersIn(room: ClassRoom, game: StoredWholeClass, isHere: IsHere) {
  return attending(room, (id) => game.dealtIn.includes(id)).flatMap((pupil) => {
    const part = partOf(room, game, pupil);
    const step = pupilStep(part);
    const { id } = pupil.player;
    return isHere(id) || isWaiting(step) ? { id, part, step, total: finalTotal(part, step) } : [];
  });
}

export function pupilsHand(room: ClassRoom, pupil: ClassMember): PupilsHand | undefined {
  const game = room.roster.wholeClass;
  return game && { game: game.game, step: game.step, ...partOf(room, game, pupil) };
}

export function teachersHand(room: ClassRoom, isHere: IsHere): TeachersHand | undefined {
  const { wholeClass, settings } = room.roster;
  if (!wholeClass) return undefined;
  const { game, step, hand } = wholeClass;
  if (hand.phase === 'ready') {
    const here = attending(room, isHere).length;
    return { game, step, hand, ready: here, of: here, totals: [], working: [] };
  }

  const players = playersIn(room, wholeClass, isHere);
  const busy = players.filter(({ id, part, step }) => !isReady(part, step, settings.everyPair !== false && isHere(id)));
  const totals = hand.phase === 'reading' ? [] : players.flatMap(({ total }) => total ?? []).sort((a, b) => a - b);
  const of = players.length;
  return { game, step, hand, ready: of - busy.length, of, totals, working: busy.map(({ id }) => id) };
}

export function roomsHand(room: ClassRoom, isHere: IsHere): RoomsHand | undefined {
  const seen = teachersHand(room, isHere);
  return (
    seen && { game: seen.game, step: seen.step, hand: seen.hand, ready: seen.ready, of: seen.of, totals: seen.totals }
  );
}
