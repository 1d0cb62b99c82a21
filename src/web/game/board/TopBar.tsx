import { useEffect } from 'preact/hooks';
import type { View } from '../../../table/view.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { readAloud } from '../../ui/announce.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Logo } from '../../ui/Page.tsx';
import type { BoardProps } from './Board.tsx';
import { readTable } from './narration.ts';
import { Options } from './Options.tsx';
import { t } from './words.ts';

const HowToPlay = lazy(() => import('../how-to-play/HowToPlay.tsx'));

export type Opened = 'menu' | 'howToPlay' | 'readTable';

interface Props extends BoardProps {
  view: View;
  mine: readonly string[];
  open: Opened | undefined;
  setOpen(open: Opened | undefined): void;
}

export function TopBar({ view, mine, open, setOpen, help, tools, menu, onLeave = () => go(routes.home()) }: Props) {
  const { settings, state } = view;
  const opener = (dialog: Opened, className?: string) => (
    <button type="button" class={className} onClick={() => setOpen(dialog)}>
      {t(dialog)}
    </button>
  );

  return (
    <header class="top-bar">
      <div class="board-title">
        <h1>
          <Logo />
        </h1>
        {settings.rounds > 1 && <p class="soft">{t('round', { round: view.roundNumber, rounds: settings.rounds })}</p>}
      </div>
      {tools}
      {opener('howToPlay', 'roomy')}
      {opener('readTable', 'roomy')}
      {opener('menu')}
      {open && (
        <Dialog key={open} title={t(open)} wide={open === 'howToPlay'} onClose={() => setOpen(undefined)}>
          {open === 'howToPlay' && <HowToPlay />}
          {open === 'readTable' && <TableInWords view={view} />}
          {open === 'menu' && (
            <>
              <div class="button-row">
                {opener('howToPlay')}
                {opener('readTable')}
              </div>
              <Options people={help ? [] : state.players.filter(({ id }) => mine.includes(id))} settings={settings} />
              {menu}
              <button type="button" onClick={onLeave}>
                {t('leave')}
              </button>
            </>
          )}
        </Dialog>
      )}
    </header>
  );
}

function TableInWords({ view }: { view: View }) {
  const lines = readTable(view);
  useEffect(() => readAloud(lines.join('\n')), []);
  return (
    <div class="stack" tabIndex={-1} data-focus>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
