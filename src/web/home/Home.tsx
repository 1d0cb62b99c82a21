import './home.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { newId } from '../device/ids.ts';
import { listOf } from '../messages/catalogue.ts';
import { Animal } from '../parts/Animal.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { LanguageSwitch } from '../parts/LanguageSwitch.tsx';
import { Logo } from '../parts/Logo.tsx';
import { lazy } from '../parts/lazy.tsx';
import { PlayingCard } from '../parts/PlayingCard.tsx';
import { unfinishedGame } from '../play/saved-game.ts';
import { useNewGame, whoseGame } from '../play/use-new-game.tsx';
import { chosenSettings, fromLink } from '../settings/chosen.ts';
import { queryFor } from '../settings/link.ts';
import { SettingsButton } from '../settings/SettingsButton.tsx';
import { route } from '../shell/route.ts';
import { hasServer } from '../shell/server.ts';
import { useTitle } from '../shell/title.ts';
import { t } from './words.ts';

const HowToPlay = lazy(() => import('../how-to-play/HowToPlay.tsx'));

const firstRoute = route.peek();

export function Home({ notice = linkNotice() }: { notice?: string; route?: unknown }) {
  const [startGame, replaceDialog] = useNewGame();
  const [reading, setReading] = useState(false);
  const unfinished = unfinishedGame();
  useTitle();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (route.peek() !== firstRoute) heading.current?.focus();
    // Fetched while the child looks at this page, so that "Play alone" starts at once. If it fails, the board says so.
    import('../play/play.screen.tsx').catch(() => {});
  }, []);

  const link = (path: string, label: Parameters<typeof t>[0], look = '') => (
    <a class={`button ${look}`} href={`#/${path}`}>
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
              <a class="button gold" href="#/play" aria-describedby="unfinished">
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
            {link('together', 'together')}
            {hasServer.value && link('online', 'online')}
          </div>
          {hasServer.value && (
            <div class="button-row">
              {link('join', 'join')}
              {link('teach', 'teach')}
            </div>
          )}
          <nav class="button-row home-practise" aria-label={t('practise')}>
            {link('learn', 'learn')}
            {link('make-100', 'make100')}
            {link('facts', 'facts')}
          </nav>
        </div>
      </main>
      <nav class="home-more" aria-label={t('more')}>
        {link('real-cards', 'realCards', 'quiet')}
        {link('print', 'print', 'quiet')}
        {link('privacy', 'privacy', 'quiet')}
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
