import { useState } from 'preact/hooks';
import type { LessonPlan } from '../../../classroom/lessons/lessons.ts';
import { courseOf, usualClass } from '../../client/all-classes.ts';
import type { ClassEntry } from '../../client/open-class.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { pierWords } from '../../messages/numbers.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { LoadFailed } from '../../teacher/LoadFailed.tsx';
import { Bridge } from '../../teacher/lessons/Bridge.tsx';
import { t } from '../../teacher/lessons/words.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice, Row } from '../../ui/Layout.tsx';
import { ChooseClass, noteLesson } from './lesson-class.tsx';
import css from './lessons.module.css';

interface Props {
  plan: LessonPlan;
  classes: readonly ClassEntry[];
  entry: ClassEntry | undefined;
  /** After play with devices there may be nothing to add. */
  withDevices: boolean;
  onClass(entry: ClassEntry): void;
}

/** The end of a lesson: groups call out the planks on their sheets, and the bridge grows. */
export function BridgeSlide({ plan, classes, entry, withDevices, onClass }: Props) {
  const [isAsked, setAsked] = useState(false);
  const [added, setAdded] = useState<readonly number[]>([]);
  const [typed, setTyped] = useState('');
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();
  const progress = useLoaded(async () => entry && courseOf(entry), [entry?.id, added]);
  const { end } = pierWords(plan.game);

  async function change(more: number, after: readonly number[]): Promise<boolean> {
    setBusy(true);
    const into = entry ?? (await usualClass().catch(() => undefined));
    const refusal = into ? await noteLesson(into, plan.number, more) : wordRefusal('cannot-save');
    setBusy(false);
    setFault(refusal);
    if (into && !entry) onClass(into);
    if (!refusal) setAdded(after);
    return !refusal;
  }

  async function add(event: Event) {
    event.preventDefault();
    const more = Math.round((Number(typed) * 100) / end);
    if (!isBusy && (await change(more, [...added, more]))) setTyped('');
  }

  return (
    <div class={css.goal}>
      <Bridge planks={progress.value?.planks ?? 0} />
      {withDevices && !isAsked ? (
        <Row centred>
          <Button onClick={() => setAsked(true)}>{t('bridge.paper')}</Button>
        </Row>
      ) : (
        <form class={css.panel} onSubmit={add}>
          <h2>{t('bridge.ask')}</h2>
          <p class={css.soft}>
            {t('bridge.how')} {end !== 100 && t('bridge.scale', { end })}{' '}
            {entry?.keeper === 'server' && t('bridge.devices')}
          </p>
          <Row gap={2}>
            <input
              type="number"
              required
              min={0}
              max={end * 500}
              step={plan.game.pier.tenths ? 0.1 : 1}
              aria-label={t('bridge.field')}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
            <Button type="submit" look="gold" data-unadded={typed || undefined}>
              {t('bridge.add')}
            </Button>
            {added.length > 0 && (
              <Button disabled={isBusy} onClick={() => change(-(added.at(-1) ?? 0), added.slice(0, -1))}>
                {t('bridge.undo')}
              </Button>
            )}
            <ChooseClass
              among={classes}
              entry={entry}
              onChange={(other) => {
                setAdded([]);
                onClass(other);
              }}
            />
          </Row>
          {fault && <Notice role="alert">{fault}</Notice>}
        </form>
      )}
      <LoadFailed {...progress} />
    </div>
  );
}
