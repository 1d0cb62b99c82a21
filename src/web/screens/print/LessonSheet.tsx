import { clsx } from 'clsx/lite';
import { Curriculum } from '../../teacher/curriculum/Curriculum.tsx';
import { Grid, Stack } from '../../ui/Layout.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { t } from './words.ts';

const PLAN = [
  ['warm', 4],
  ['show', 5],
  ['play', 14],
  ['talk', 4],
  ['exit', 3],
] as const;

export function LessonSheet() {
  return (
    <Sheet title={t('lesson.title')} corner={<p>{t('lesson.for')}</p>}>
      <Grid column="40%" gap={2}>
        <Note name="goal" />
        <Note name="need" />
      </Grid>
      <Stack as="ol" gap={3}>
        {PLAN.map(([part, minutes]) => (
          <li key={part} class={css.step}>
            <b class={css.number}>
              {minutes} <small>{t('lesson.minutes')}</small>
            </b>
            <h3>{t(`lesson.${part}.title`)}</h3>
            <p>{t(`lesson.${part}`)}</p>
          </li>
        ))}
      </Stack>
      <Grid column="40%" gap={2}>
        <Note name="support" />
        <Note name="watch" />
      </Grid>
      <Note name="chance" />
      <Curriculum class={css.small} />
    </Sheet>
  );
}

function Note({ name }: { name: 'goal' | 'need' | 'support' | 'watch' | 'chance' }) {
  return (
    <div class={clsx(css.box, name === 'chance' ? css.sea : css.washed)}>
      <h3>{t(`lesson.${name}.title`)}</h3>
      <p>{t(`lesson.${name}`)}</p>
    </div>
  );
}
