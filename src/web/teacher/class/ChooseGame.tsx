import { useState } from 'preact/hooks';
import type { Child } from '../../../learning/roster.ts';
import { GAMES, type Game, type GameId } from '../../../rules/games.ts';
import { gameName, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Verbatim } from '../../ui/Text.tsx';
import css from './WhoPlaysWhat.module.css';
import { t } from './words.ts';

interface Props {
  among: readonly Child[];
  /** Those who are picked to begin with. */
  chosen: readonly Child[];
  onChoose(children: Child[], game: GameId): void;
  onClose(): void;
}

/** Pick any children, and then one press on a game gives it to them. */
export function ChooseGame({ among, chosen, onChoose, onClose }: Props) {
  const idsOf = (children: readonly Child[]) => children.map(({ player }) => player.id);
  const [ids, setIds] = useState(idsOf(chosen));
  const picked = among.filter(({ player }) => ids.includes(player.id));
  const isEveryone = picked.length === among.length;
  const toggle = (id: string) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

  const choice = (game: Game) => (
    <Button
      key={game.id}
      aria-label={gameName(game)}
      disabled={picked.length === 0}
      onClick={() => onChoose(picked, game.id)}
    >
      {game.table ? `×${game.table}` : gameName(game)}
    </Button>
  );
  return (
    <Dialog wide title={t('games')} onClose={onClose}>
      <Stack as="fieldset" gap={2}>
        <legend>{t('games.who')}</legend>
        <div class={css.names}>
          <Button aria-pressed={isEveryone} onClick={() => setIds(isEveryone ? [] : idsOf(among))}>
            {t('games.everyone')}
          </Button>
          {among.map(({ player }) => (
            <Button key={player.id} aria-pressed={ids.includes(player.id)} onClick={() => toggle(player.id)}>
              <Verbatim>{nameOf(player)}</Verbatim>
            </Button>
          ))}
        </div>
      </Stack>
      <Stack as="fieldset" gap={2}>
        <legend>{t('games.which', { count: picked.length })}</legend>
        <Row gap={2} class={css.tables}>
          {GAMES.filter(({ table }) => table).map(choice)}
        </Row>
        <Row fill gap={2}>
          {GAMES.filter(({ table }) => !table).map(choice)}
        </Row>
      </Stack>
    </Dialog>
  );
}
