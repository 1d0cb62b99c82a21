import { CLASSIC, type Game } from '../../../rules/games.ts';
import { SEATS } from '../../../rules/round.ts';
import { common, gameName } from '../../messages/common.ts';
import { showTotal } from '../../messages/numbers.ts';
import { Grid, Stack } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { CardRules } from './CardRules.tsx';
import { CardOutline, SeatBadge } from './pieces.tsx';
import { Sheet } from './Sheet.tsx';
import css from './sheets.module.css';
import { Track } from './Track.tsx';
import { t, wordsFor } from './words.ts';

export function BoardSheet({ game }: { game: Game }) {
  const say = wordsFor(game);
  return (
    <Sheet title={t('board')} bare class={css.board}>
      <div class={css.field}>
        <div>
          <Logo class={css.title} />
          {game !== CLASSIC && (
            <div class={css.ours}>
              <h3>{gameName(game)}</h3>
              <p>{say('board.ours')}</p>
            </div>
          )}
        </div>
        <Stack centred class={css.deck}>
          <CardOutline bold />
          <h2>{common('deck')}</h2>
          <small>{t('deckSize')}</small>
        </Stack>
        <div class={css.step} style={{ '--tone': 'var(--dealer)' }}>
          <b class={css.number}>{showTotal(game, game.pier.line)}</b>
          {say('dealerLine')}
        </div>
        <Track game={game} />
      </div>
      <CardRules game={game} />
      <Grid column="30%" gap={2}>
        {SEATS.map((seat) => (
          <Stack key={seat} gap={1} class={css.seat} style={{ '--tone': `var(--${seat})` }}>
            <div class={css.step}>
              <SeatBadge seat={seat} />
              <h3>{common(`seat.${seat}`)}</h3>
              <p>{t(`seat.${seat}`)}</p>
            </div>
            <b>{t('cardsHere')}</b>
          </Stack>
        ))}
      </Grid>
      <p class={css.credit} data-ink="colour">
        {t('credit')}
      </p>
    </Sheet>
  );
}
