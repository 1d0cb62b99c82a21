import { useEffect, useId, useState } from 'preact/hooks';
import { byGame, gamesIn, groupAtRandom } from '../../../../classroom/grouping.ts';
import {
  groupingOf,
  maySwap,
  type Seating,
  seatingOf,
  swapped,
  tablesOf,
  upToDate,
} from '../../../../classroom/seating.ts';
import type { Pupil } from '../../../../protocol/views.ts';
import { gameOf } from '../../../../rules/games.ts';
import { CHAIRS } from '../../../../table/players.ts';
import { gameName, nameOf } from '../../../messages/common.ts';
import { secureRandom } from '../../../platform/random.ts';
import { t as words } from '../../../teacher/class/words.ts';
import { Named } from '../../../teacher/Named.tsx';
import { isPrivate } from '../../../teacher/Private.tsx';
import { presentPupils, type Teaching } from '../../../teacher/teaching.ts';
import { useOrders } from '../../../teacher/use-orders.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Switch } from '../../../ui/Choices.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Grid, Row, Stack } from '../../../ui/Layout.tsx';
import { Soft } from '../../../ui/Text.tsx';
import css from './Session.module.css';
import { t } from './words.ts';

interface Props extends Teaching {
  onClose(): void;
}

const idsOf = (pupils: Pupil[]) => pupils.map(({ player }) => player.id);
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -3, ArrowRight: 3 };

/** Pick a child, then the chair they should have. Two presses work with a finger, a mouse or a keyboard alike. */
export function Arrange({ view, channel, onClose }: Props) {
  // The page's own notice would be behind the dialog.
  const { give, refusal } = useOrders(channel);
  const [sameDeal, setSameDeal] = useState(view.plan?.sameDeal ?? view.sameDeal);
  const [held, setHeld] = useState<number>();
  const [lastMove, setLastMove] = useState<{ name: string; number: number }>();
  const id = useId();
  const playing = view.phase === 'playing';
  const present = idsOf(presentPupils(view));
  const sharing = view.pupils.flatMap(({ player, beside }) => (beside ? [[beside, player.id]] : []));
  const gameFor = gamesIn(view.pupils);
  const shuffled = () => groupAtRandom(present, gameFor, secureRandom, sharing);
  const inPlay = view.tables.map(({ number }) => idsOf(view.pupils.filter(({ table }) => table === number)));
  const [plan, onChange] = useState<Seating>(() => seatingOf(playing ? inPlay : (view.plan?.tables ?? shuffled())));
  // A child at a table keeps their chair while their Wi-Fi is down.
  const keepsChair = (id: string) => present.includes(id) || inPlay.flat().includes(id);
  const seating = upToDate(
    plan,
    present,
    plan.flatMap((id) => (id && !keepsChair(id) ? id : [])),
    gameFor,
  );
  const tables = groupingOf(seating);
  const playerIn = (chair: number) => view.pupils.find(({ player }) => player.id === seating[chair])?.player;
  const holding = held === undefined ? undefined : playerIn(held);

  const isMixed = byGame(tables.flat(), gameFor).length > 1;
  const isBarred = (chair: number) => held !== undefined && !!holding && !maySwap(seating, held, chair, gameFor);

  /** Empty tables get no number, here as in play. */
  const numberOf = (table: number, chairs = seating) => groupingOf(chairs.slice(0, table * CHAIRS.length)).length + 1;

  function gameAt(table: Seating): string {
    const child = table.find(Boolean);
    // An empty line keeps the chairs level with the next table's.
    return child ? gameName(gameOf({ game: gameFor(child) })) : '\u00a0';
  }

  function shuffle() {
    onChange(seatingOf(shuffled()));
    setHeld(undefined);
    setLastMove(undefined);
  }

  // The server keeps it, so that Start uses it from any of the teacher's screens and devices.
  useEffect(() => {
    if (!playing && tables.length > 0) give({ type: 'arrange', tables, sameDeal });
  }, [JSON.stringify(tables), sameDeal]);

  function press(chair: number, table: number) {
    if (held === undefined || !holding) return setHeld(playerIn(chair) && chair);
    if (isBarred(chair)) return;
    const after = swapped(seating, held, chair);
    onChange(after);
    setHeld(undefined);
    setLastMove({ name: nameOf(holding), number: numberOf(table, after) });
  }

  function followArrow(event: KeyboardEvent, chair: number) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    document.getElementById(id)?.querySelectorAll('button')[chair + step]?.focus();
  }

  async function start() {
    if (await give({ type: 'start', tables, sameDeal })) onClose();
  }

  return (
    <Dialog wide title={t(playing ? 'regroup' : 'arrange')} onClose={onClose}>
      <p role="status">
        {holding
          ? t('arrange.where', { name: nameOf(holding) })
          : lastMove
            ? t('arrange.moved', lastMove)
            : t('arrange.how')}
        {isMixed && ` ${words('arrange.sameGame')}`}
      </p>
      <Grid column="9rem" id={id}>
        {tablesOf(seating).map((table, index) => (
          <Stack as="fieldset" gap={2} key={index}>
            <legend>{table.some(Boolean) ? t('table', { number: numberOf(index) }) : t('arrange.new')}</legend>
            {isMixed && isPrivate() && <Soft>{gameAt(table)}</Soft>}
            {CHAIRS.map((place) => {
              const chair = index * CHAIRS.length + place;
              const player = playerIn(chair);
              return (
                <Button
                  key={place}
                  class={css.chair}
                  look={player ? undefined : 'vacant'}
                  aria-pressed={player && chair === held}
                  aria-disabled={isBarred(chair) || undefined}
                  onClick={() => press(chair, index)}
                  onKeyDown={(event) => followArrow(event, chair)}
                >
                  {player ? <Named player={player} /> : t(table.some(Boolean) ? 'arrange.computer' : 'arrange.empty')}
                </Button>
              );
            })}
          </Stack>
        ))}
      </Grid>
      <Stack gap={2} class={css.foot}>
        {refusal}
        {playing && <Soft>{t(view.paused ? 'regroup.paused' : 'regroup.warning')}</Soft>}
        <Row spread>
          <div>
            <Switch label={t('sameDeal')} on={sameDeal} onChange={setSameDeal} />
            {sameDeal && <Soft>{t('sameDeal.how')}</Soft>}
          </div>
          <Row fill>
            <Button onClick={shuffle}>{t('shuffle')}</Button>
            <Button look="primary" onClick={start}>
              {t('start')}
            </Button>
          </Row>
        </Row>
      </Stack>
    </Dialog>
  );
}
