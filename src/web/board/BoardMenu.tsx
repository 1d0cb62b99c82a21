import type { Snapshot } from '../../table/connection.ts';
import type { View } from '../../table/view.ts';
import { go } from '../platform/location.ts';
import { routes } from '../routes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Row } from '../ui/Layout.tsx';
import { lazy } from '../ui/lazy.tsx';
import type { BoardProps } from './Board.tsx';
import Options from './Options.tsx';
import TableInWords from './TableInWords.tsx';
import { t } from './words.ts';

const HowToPlay = lazy(() => import('./how-to-play/HowToPlay.tsx'));

export type Opened = 'menu' | 'howToPlay' | 'readTable';

export interface MenuProps extends BoardProps {
  view: View;
  snapshot: Snapshot;
  /** The person here who may switch "every pair" on and off. */
  mayWorkAlong: string | undefined;
  setOpen(open: Opened | undefined): void;
}

/** The board's menu, and the two pages that it leads to. */
export default function BoardMenu({
  view,
  snapshot,
  open,
  setOpen,
  onLeave = () => go(routes.home()),
  ...props
}: MenuProps & { open: Opened }) {
  const { settings, state } = view;
  const opener = (dialog: Opened) => (
    <button type="button" onClick={() => setOpen(dialog)}>
      {t(dialog)}
    </button>
  );
  return (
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
  );
}
