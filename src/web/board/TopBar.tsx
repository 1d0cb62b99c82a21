import { CLASSIC } from '../../rules/games.ts';
import { gameName } from '../messages/common.ts';
import { Logo } from '../ui/Logo.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Tag } from '../ui/Text.tsx';
import css from './Board.module.css';
import type { MenuProps, Opened } from './BoardMenu.tsx';
import { t } from './words.ts';

const BoardMenu = lazy(() => import('./BoardMenu.tsx'));
const Corrections = lazy(() => import('./real-cards/Corrections.tsx'), { optional: true });

export function TopBar({ open, ...props }: MenuProps & { open: Opened | undefined }) {
  const { view, snapshot, setOpen } = props;
  const { settings } = view;
  const opener = (dialog: Opened, className?: string) => (
    <button type="button" class={className} onClick={() => setOpen(dialog)}>
      {t(dialog)}
    </button>
  );
  const where = [
    props.scenery?.name ?? (view.game !== CLASSIC && gameName(view.game)),
    settings.rounds > 1 && t('round', { round: view.roundNumber, rounds: settings.rounds }),
  ].filter(Boolean);

  return (
    <>
      <h1 class={css.logo}>
        <Logo />
      </h1>
      <p class={css.where}>
        {where.map((words) => (
          <Tag key={words}>{words}</Tag>
        ))}
      </p>
      {props.score?.(view)}
      {props.tools}
      {settings.realCards && <Corrections view={view} log={snapshot.log} connection={props.connection} />}
      {opener('howToPlay', css.roomy)}
      {opener('menu')}
      {open && <BoardMenu {...props} open={open} />}
    </>
  );
}
