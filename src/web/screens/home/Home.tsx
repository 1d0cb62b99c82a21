import { clsx } from 'clsx/lite';
import { useEffect, useRef, useState } from 'preact/hooks';
import { PRODUCTS } from '../../../arithmetic/facts.ts';
import type { Island } from '../../../coach/voyage.ts';
import { progressIn } from '../../../learning/knowledge.ts';
import { nextIsland } from '../../../learning/next-island.ts';
import { CLASSIC } from '../../../rules/games.ts';
import { DEFAULT_SETTINGS } from '../../../table/settings.ts';
import { usePlayAlone, whoseGame } from '../../board/use-new-game.tsx';
import { t as voyage } from '../../board/voyage/words.ts';
import { currentPlayer } from '../../client/players.ts';
import { unfinishedGame } from '../../client/saved-game.ts';
import { hasServer } from '../../client/server.ts';
import { chooseSettings, chosenSettings, fromLink } from '../../client/settings.ts';
import { queryFor } from '../../client/settings-link.ts';
import { sailorOf } from '../../client/voyage.ts';
import { listOf } from '../../messages/catalogue.ts';
import { gameName } from '../../messages/common.ts';
import { pierWords } from '../../messages/numbers.ts';
import { route, useTitle } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Notice, Row, Stack, sea } from '../../ui/Layout.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Chart } from './Chart.tsx';
import css from './home.module.css';
import { t } from './words.ts';

// A first visit has no player to name.
const PlayerTag = lazy(() => import('../../board/players/PlayerTag.tsx'), { optional: true });
const Menu = lazy(() => import('./Menu.tsx'));
const PlaceCard = lazy(() => import('./PlaceCard.tsx'));

const firstRoute = route.peek();

export function Home({ notice = linkNotice() }: { notice?: string }) {
  const { play, next, replaceDialog } = usePlayAlone();
  const [open, setOpen] = useState<Island | 'sea' | 'menu'>();
  const close = () => setOpen(undefined);
  const player = currentPlayer();
  const unfinished = unfinishedGame();
  const facts = progressIn(PRODUCTS, player?.knowledge ?? {}, player?.tables);

  useTitle();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (route.peek() !== firstRoute) heading.current?.focus();
  }, []);

  return (
    <main class={css.home}>
      <div class={css.title}>
        <h1 ref={heading} tabIndex={-1}>
          <Logo />
        </h1>
        <p>{t('tagline', pierWords(next.game))}</p>
      </div>
      <Stack gap={2} class={css.choices}>
        {notice && (
          <Notice role="status">
            <p>{notice}</p>
            {queryFor(chosenSettings.value) && (
              <Button onClick={() => chooseSettings(DEFAULT_SETTINGS)}>{t('toVoyage')}</Button>
            )}
          </Notice>
        )}
        {player && (
          <div class={css.who}>
            <PlayerTag />
          </div>
        )}
        {unfinished && !next.unfinished && (
          <Notice>
            <p id="unfinished">{whoseGame(unfinished)}</p>
            <LinkButton look="gold" href={routes.play()} aria-describedby="unfinished">
              {t('continue')}
            </LinkButton>
          </Notice>
        )}
        <Button look="primary" class={css.play} aria-describedby="alone" onClick={() => play(() => setOpen('sea'))}>
          {t('alone')}
          <Caption id="alone">{t(next.unfinished ? 'carryOn' : 'next', { place: whereNext(next) })}</Caption>
        </Button>
        <div class={css.others}>
          <LinkButton href={routes.together()}>{t('together')}</LinkButton>
          {hasServer.value && <LinkButton href={routes.join()}>{t('join')}</LinkButton>}
        </div>
        <div class={css.others}>
          <LinkButton href={routes['make-100']()} aria-describedby="today">
            {t('make100')}
            <Caption id="today">{t('today')}</Caption>
          </LinkButton>
          <LinkButton href={routes.facts()} aria-describedby="known">
            {t('facts')}
            <Caption id="known">{facts.known + facts.nearly > 0 ? t('known', facts) : t('tables')}</Caption>
          </LinkButton>
        </div>
        <Row class={css.links}>
          <LinkButton look="quiet" href={routes.learn()}>
            {t('learn')}
          </LinkButton>
          {hasServer.value && (
            <LinkButton look="quiet" href={routes.online()}>
              {t('online')}
            </LinkButton>
          )}
          <LinkButton look="quiet" href={routes.teach()}>
            {t('teach')}
          </LinkButton>
        </Row>
      </Stack>
      <div class={clsx(sea, css.water)}>
        <Chart child={player} next={next.place ?? nextIsland(sailorOf(player)) ?? 'sea'} onPick={setOpen} />
      </div>
      <Row gap={2} class={css.tools}>
        <LanguageSwitch />
        <Button onClick={() => setOpen('menu')}>{t('menu')}</Button>
      </Row>
      {open === 'menu' ? <Menu onClose={close} /> : open && <PlaceCard place={open} onClose={close} />}
      {replaceDialog}
    </main>
  );
}

/** "Koala Cove, Pick two". The sheet's game goes without saying. */
function whereNext({ place, game }: ReturnType<typeof usePlayAlone>['next']): string {
  if (!place) return game === CLASSIC ? t('freePlay') : gameName(game);
  const name = voyage(place === 'sea' ? place : `island.${place.animal}`);
  return game === CLASSIC ? name : `${name}, ${gameName(game)}`;
}

/** A control's second line. It describes the control, and is no part of its name. */
function Caption({ id, children }: { id: string; children: string }) {
  return (
    <small id={id} aria-hidden="true">
      {children}
    </small>
  );
}

function linkNotice(): string {
  const { settings, bad } = fromLink;
  if (chosenSettings.value !== settings) return queryFor(chosenSettings.value) && t('changed');
  if (bad.length > 0) return t('badLink', { names: listOf(bad) });
  if (settings.seed) return t('linked.seed', { seed: settings.seed });
  return queryFor(settings) && t('linked');
}
