import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_ANSWER_LENGTH, readAnswer } from '../../../arithmetic/answer.ts';
import { type ClassHand, wins } from '../../../classroom/whole-class/hand.ts';
import type { PossibleTotal } from '../../../classroom/whole-class/totals.ts';
import { type Game, isOver } from '../../../rules/games.ts';
import { showTotal } from '../../messages/numbers.ts';
import { Pier } from '../pier/Pier.tsx';
import css from './Stage.module.css';
import { say, t } from './words.ts';

/** A pin's height in em, and how many may stand above one another. Any smaller could not be read from the back. */
const SIZES = [
  { em: 3, levels: 2 },
  { em: 2.2, levels: 3 },
] as const;
const MOST_PINS = 12;
/** Pins that are too close to stand on the pier stand in a row above their spread, if they are this few. */
const MOST_IN_ROW = 10;
const MOST_OVER = 4;
/** The pier's length in em on the narrowest projector. */
const PIER_EM = 36;
/** The em that the Dealer's animal needs under the pins. */
const PAWN = 2.7;
/** The em that the spread and its caption take. */
const SPREAD = 4.6;

interface Props {
  game: Game;
  totals: readonly PossibleTotal[];
  /** Gives the Dealer's bars, and who has won. */
  hand?: ClassHand;
  picked: number | undefined;
  onPick(total: number | undefined): void;
  /** When a total may be typed. Never while children hold totals that are not shown yet. */
  mayType: boolean;
  /** Stands at the start of the line under the pier. */
  children?: ComponentChildren;
}

/** The totals that the room may see: each a pin to tap, or where they are too many, their spread. */
export function TotalsPier({ game, totals, hand, picked, onPick, mayType, children }: Props) {
  const ended = hand?.phase === 'ended';
  const dealing = ended || hand?.phase === 'dealer';
  const safe = totals.filter(({ total }) => !isOver(game, total));
  const over = totals.filter(({ total }) => isOver(game, total));
  const along = (total: number) => (100 * total) / game.pier.end;
  const widen = game.pier.end > 100 || game.pier.tenths ? 1.25 : 1;
  const pins = layOut(
    safe.map(({ total }) => along(total)),
    widen,
    dealing,
  );
  const lift = dealing ? PAWN : 0;
  const height = lift + (pins ? (Math.max(0, ...pins.levels) + 1) * pins.em : SPREAD);
  const typed = mayType && (!pins || over.length > MOST_OVER);

  function stateOf({ total, standing }: PossibleTotal) {
    if (ended && wins(hand, total)) return 'won';
    if (isOver(game, total)) return 'over';
    if (ended) return 'lost';
    return standing || dealing ? 'standing' : 'sitting';
  }
  const pin = (possible: PossibleTotal) => (
    <button
      key={possible.total}
      type="button"
      class={css.pin}
      data-state={stateOf(possible)}
      title={dealing && stateOf(possible) === 'standing' ? undefined : say(game, `pin.${stateOf(possible)}`)}
      aria-pressed={picked === possible.total}
      onClick={() => onPick(picked === possible.total ? undefined : possible.total)}
    >
      {showTotal(game, possible.total)}
    </button>
  );
  const range = (some: readonly PossibleTotal[], key: 'spread' | 'spread.over') =>
    say(game, key, { from: some[0]?.total ?? 0, to: some.at(-1)?.total ?? 0 }, { count: some.length });
  const keyed = (['sitting', 'won'] as const).find((state) => totals.some((each) => stateOf(each) === state));
  const key = keyed && (
    <span class={css.key}>
      <span class={pins ? css.pin : css.tick} data-state={keyed} />
      {t(`pin.${keyed}`)}
    </span>
  );

  return (
    <section aria-label={t('totals')} style={{ '--widen': widen }}>
      <div class={css.pier} style={{ '--height': height, '--pin': pins?.em, '--lift': lift }}>
        <Pier
          game={game}
          seat={dealing ? 'dealer' : null}
          animal={dealing ? 'owl' : undefined}
          pairs={dealing ? hand.dealerReadings.map((reading) => ({ reading })) : []}
          // Takes the place of the sign about the Dealer's line, which goes under the pier, clear of the posts.
          ahead={<span />}
        >
          {pins ? (
            safe.map((possible, index) => (
              <div
                key={possible.total}
                class={css.post}
                style={{ left: `${along(possible.total)}%`, '--raised': (pins.levels[index] ?? 0) * pins.em + lift }}
              >
                {pin(possible)}
              </div>
            ))
          ) : (
            <div class={css.spread}>
              <p>
                {safe.length > MOST_IN_ROW ? (
                  <>
                    <strong>{range(safe, 'spread')}</strong> {key}
                  </>
                ) : (
                  safe.map(pin)
                )}
              </p>
              {safe.map((possible) => (
                <span
                  key={possible.total}
                  class={css.tick}
                  data-state={picked === possible.total ? 'picked' : stateOf(possible)}
                  style={{ left: `${along(possible.total)}%` }}
                />
              ))}
            </div>
          )}
        </Pier>
      </div>
      <div class={css.water}>
        {children}
        {hand?.phase === 'dealer' && <small>{say(game, 'dealer.line')}</small>}
        {typed && <TypeTotal game={game} onPick={onPick} />}
        <p>{pins && !typed && key}</p>
        {over.length > 0 && (
          <span class={css.over}>
            <strong>{say(game, 'pin.over')}:</strong>
            {over.length > (typed ? 2 : MOST_OVER) ? <span>{range(over, 'spread.over')}</span> : over.map(pin)}
          </span>
        )}
      </div>
    </section>
  );
}

/** The largest pins that fit at these hundredths of the pier, with each one's level. */
function layOut(places: readonly number[], widen: number, isLifted: boolean) {
  if (places.length > MOST_PINS) return undefined;
  for (const { em, levels: most } of SIZES) {
    const width = (100 * em * widen) / PIER_EM;
    const lastAt: number[] = [];
    const levels = places.map((at) => {
      // The flag stands on the lowest level, at the end.
      let level = !isLifted && at + width / 2 > 100 ? 1 : 0;
      while (at - (lastAt[level] ?? -width) < width) level++;
      lastAt[level] = at;
      return level;
    });
    if (levels.every((level) => level < most)) return { em, levels };
  }
  return undefined;
}

function TypeTotal({ game, onPick }: Pick<Props, 'game' | 'onPick'>) {
  const [text, setText] = useState('');

  function check(event: Event) {
    event.preventDefault();
    const number = readAnswer(text) ?? Number.NaN;
    // 5.6 is 56 tenths, though 5.6 × 10 need not be.
    onPick(text.trim() === '' ? undefined : game.pier.tenths ? Number((number * 10).toPrecision(12)) : number);
    setText('');
    // The clicker's keys are the field's while it has the focus.
    (event.currentTarget as HTMLElement).querySelector('button')?.focus();
  }

  return (
    <form class={css.typing} onSubmit={check}>
      <label>
        {t('check.label')}
        <input
          inputMode="decimal"
          autocomplete="off"
          maxLength={MAX_ANSWER_LENGTH}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="submit">{t('check')}</button>
    </form>
  );
}
