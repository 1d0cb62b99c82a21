import { CLASSIC } from '../../rules/games.ts';
import type { Snapshot } from '../../table/connection.ts';
import type { View } from '../../table/view.ts';
import { gameName } from '../messages/common.ts';
import { go } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Row } from '../ui/Layout.tsx';
import { Logo } from '../ui/Logo.tsx';
import { lazy } from '../ui/lazy.tsx';
import { Tag } from '../ui/Text.tsx';
import css from './Board.module.css';
import type { BoardProps } from './Board.tsx';
import { t } from './words.ts';

const HowToPlay = lazy(() => import('./how-to-play/HowToPlay.tsx'));
const Options = lazy(() => import('./Options.tsx'));
const TableInWords = lazy(() => import('./TableInWords.tsx'));
const Corrections = lazy(() => import('./real-cards/Corrections.tsx'), { optional: true });

export type Opened = 'menu' | 'howToPlay' | 'readTable';

interface Props extends BoardProps {
  view: View;
  snapshot: Snapshot;
  /** The person here who may switch "every pair" on and off. */
  mayWorkAlong: string | undefined;
  open: Opened | undefined;
  setOpen(open: Opened | undefined): void;
}

export function TopBar({ view, snapshot, open, setOpen, onLeave = () => go(routes.home()), ...props }: Props) {
  const { settings, state } = view;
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
      {open && (
        <Dialog key={open} title={t(open)} wide={open === 'howToPlay'} onClose={() => setOpen(undefined)}>
          {open === 'howToPlay' && <HowToPlay game={view.game} />}
          {open === 'readTable' && <TableInWords view={view} />}
          {open === 'menu' && (
            <>
              <Row fill>
                {opener('howToPlay')}
                {opener('readTable')}
              </Row>
              <Options
                learnerOf={props.learnerOf}
                people={state.players.filter(({ id }) => snapshot.mine.includes(id))}
                bystander={props.mayWorkAlong}
                settings={settings}
              />
              {props.menu}
              <button type="button" onClick={onLeave}>
                {t('leave')}
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
