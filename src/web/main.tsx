import { openPlayers } from './client/open-players.ts';
import './platform/polyfills.ts';
import './platform/this-tab.ts';
import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { messagesReady } from './messages/catalogue.ts';
import { keepOffline } from './platform/offline/keep-offline.ts';
import { reloadForMissingScreen } from './platform/offline/missing-files.ts';
import { keepTrueWhenTranslated } from './platform/translation.ts';

// An older browser may read this script, and then fail in the middle of a game. Safari 15 brought an error's cause.
const supported = new Error('', { cause: true }).cause;
const root = document.getElementById('app');
if (root && supported) {
  keepTrueWhenTranslated(root);
  Promise.all([messagesReady(), openPlayers(), window.HTMLDialogElement ?? import('./ui/dialog-polyfill.ts')]).then(
    () => {
      root.replaceChildren();
      render(<App />, root);
    },
  );
}
if (import.meta.env.MODE === 'production') {
  reloadForMissingScreen();
  keepOffline();
}
