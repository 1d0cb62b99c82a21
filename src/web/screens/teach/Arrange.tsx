import { clsx } from 'clsx/lite';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { groupAtRandom } from '../../../classroom/grouping.ts';
import { groupingOf, type Seating, seatingOf, swapped, tablesOf, upToDate } from '../../../classroom/seating.ts';
import type { Pupil } from '../../../protocol/views.ts';
import { CHAIRS } from '../../../table/players.ts';
import { nameOf } from '../../messages/common.ts';
import { secureRandom } from '../../platform/random.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Grid, Row, Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './Lesson.module.css';
import { Named } from './Named.tsx';
import { presentPupils, type Teaching } from './teaching.ts';
import { useOrders } from './use-orders.tsx';
import { t } from './words.ts';

interface Props extends Teaching {
  /** `undefined` until there is a plan. */
  seating: Seating | undefined;
  onChange(seating: Seating): void;
  onStarted(): void;
  onClose(): void;
}

const idsOf = (pupils: Pupil[]) => pupils.map(({ player }) => player.id);
const ARROWS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, ArrowLeft: -3, ArrowRight: 3 };

/** Pick a child, then the chair they should have. Two presses work with a finger, a mouse or a keyboard alike. */
export function Arrange({ view, channel, seating: plan, onChange, onStarted, onClose }: Props) {
  const { give, refusal } = useOrders(channel);
  const [sameDeal, setSameDeal] = useState(view.sameDeal);
  const [held, setHeld] = useState<number>();
  const [lastMove, setLastMove] = useState<{ name: string; number: number }>();
  const id = useId();
  const playing = view.phase === 'playing';
  const present = idsOf(presentPupils(view));
  const seating = upToDate(plan ?? [], present, idsOf(view.pupils.filter(({ removed }) => removed)));
  const playerIn = (chair: number) => view.pupils.find(({ player }) => player.id === seating[chair])?.player;
  const holding = held === undefined ? undefined : playerIn(held);

  function shuffle() {
    onChange(seatingOf(groupAtRandom(present, secureRandom)));
    setHeld(undefined);
    setLastMove(undefined);
  }

  useLayoutEffect(() => {
    if (plan) return;
    if (!playing) return shuffle();
    onChange(seatingOf(view.tables.map(({ number }) => idsOf(view.pupils.filter(({ table }) => table === number)))));
  }, [plan]);

  function press(chair: number, number: number) {
    if (held === undefined || !holding) return setHeld(playerIn(chair) && chair);
    onChange(swapped(seating, held, chair));
    setHeld(undefined);
    setLastMove({ name: nameOf(holding), number });
  }

  function followArrow(event: KeyboardEvent, chair: number) {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    document.getElementById(id)?.querySelectorAll('button')[chair + step]?.focus();
  }

  async function start() {
    if (await give({ type: 'start', tables: groupingOf(seating), sameDeal })) onStarted();
  }

  return (
    <Dialog wide title={t(playing ? 'regroup' : 'arrange')} onClose={onClose}>
      <p role="status">
        {holding
          ? t('arrange.where', { name: nameOf(holding) })
          : lastMove
            ? t('arrange.moved', lastMove)
            : t('arrange.how')}
      </p>
      <Grid column="9rem" id={id}>
        {tablesOf(seating).map((table, index) => (
          <Stack as="fieldset" gap={2} key={index}>
            <legend>{t('table', { number: index + 1 })}</legend>
            {CHAIRS.map((place) => {
              const chair = index * CHAIRS.length + place;
              const player = playerIn(chair);
              return (
                <Button
                  key={place}
                  class={clsx(css.chair, !player && css.free)}
                  aria-pressed={player && chair === held}
                  onClick={() => press(chair, index + 1)}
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
        {playing && <Soft>{t('regroup.warning')}</Soft>}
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
