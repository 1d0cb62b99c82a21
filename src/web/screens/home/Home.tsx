import './home.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { unfinishedGame } from '../../client/saved-game.ts';
import { hasServer } from '../../client/server.ts';
import { chosenSettings, fromLink } from '../../client/settings.ts';
import { queryFor } from '../../client/settings-link.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { PlayingCard } from '../../game/pieces/PlayingCard.tsx';
import { SettingsButton } from '../../game/settings/SettingsButton.tsx';
import { useNewGame, whoseGame } from '../../game/use-new-game.tsx';
import { listOf } from '../../messages/catalogue.ts';
import { route, useTitle } from '../../platform/location.ts';
import { newId } from '../../platform/random.ts';
import { routes } from '../../routes.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Logo } from '../../ui/Page.tsx';
import { t } from './words.ts';

const HowToPlay = lazy(() => import('../../game/how-to-play/HowToPlay.tsx'));

const firstRoute = route.peek();

export function Home({ notice = linkNotice() }: { notice?: string; route?: unknown }) {
  const [startGame, replaceDialog] = useNewGame();
  const [reading, setReading] = useState(false);
  const unfinished = unfinishedGame();
  useTitle();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (route.peek() !== firstRoute) heading.current?.focus();
  }, []);

  const link = (href: string, label: Parameters<typeof t>[0], look = '') => (
    <a class={`button ${look}`} href={href}>
      {t(label)}
    </a>
  );

  return (
    <>
      <header class="top-bar home-bar">
        <LanguageSwitch />
        <button type="button" onClick={() => setReading(true)}>
          {t('howToPlay')}
        </button>
        <SettingsButton />
      </header>
      <main class="home">
        <div class="home-hero">
          <Scene />
          <h1 ref={heading} tabIndex={-1}>
            <Logo />
          </h1>
          <p>{t('tagline')}</p>
        </div>
        <div class="home-choices">
          {notice && (
            <p class="notice" role="status">
              {notice}
            </p>
          )}
          {unfinished && (
            <div class="notice home-continue">
              <p id="unfinished">{whoseGame(unfinished)}</p>
              <a class="button gold" href={routes.play()} aria-describedby="unfinished">
                {t('continue')}
              </a>
            </div>
          )}
          <button
            type="button"
            class="primary big home-play"
            onClick={() => startGame([{ id: newId(), animal: 'fox' }], chosenSettings.value)}
          >
            {t('alone')}
          </button>
          <div class="button-row home-others">
            {link(routes.together(), 'together')}
            {hasServer.value && link(routes.online(), 'online')}
          </div>
          <div class="button-row">
            {hasServer.value && link(routes.join(), 'join')}
            {link(routes.teach(), 'teach')}
          </div>
          <nav class="button-row home-practise" aria-label={t('practise')}>
            {link(routes.learn(), 'learn')}
            {link(routes['make-100'](), 'make100')}
            {link(routes.facts(), 'facts')}
          </nav>
        </div>
      </main>
      <nav class="home-more" aria-label={t('more')}>
        {link(routes['real-cards'](), 'realCards', 'quiet')}
        {link(routes.print(), 'print', 'quiet')}
        {link(routes.privacy(), 'privacy', 'quiet')}
      </nav>
      {replaceDialog}
      {reading && (
        <Dialog title={t('howToPlay')} wide onClose={() => setReading(false)}>
          <HowToPlay />
        </Dialog>
      )}
    </>
  );
}

function linkNotice(): string {
  const { settings, bad } = fromLink;
  if (chosenSettings.value !== settings) return '';
  if (bad.length > 0) return t('badLink', { names: listOf(bad) });
  if (settings.seed) return t('linked.seed', { seed: settings.seed });
  return queryFor(settings) && t('linked');
}

/** The whole game in one picture: a ten and a jack make 100. */
function Scene() {
  return (
    <div class="home-scene" aria-hidden="true">
      <Animal animal="frog" />
      <PlayingCard card="10H" />
      <PlayingCard card="JS" />
      <Animal animal="owl" />
      <Animal animal="fox" />
      <span class="home-sum">10 × 10 = 100</span>
    </div>
  );
}
