import './ui/tokens.css';
import './ui/base.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { messagesReady } from './messages/catalogue.ts';
import { keepOffline } from './platform/offline/keep-offline.ts';
import { reloadForMissingScreen } from './platform/offline/missing-files.ts';
import { keepTrueWhenTranslated } from './platform/translation.ts';

// An older browser can read this script, and would then fail in the middle of a game.
const supported = 'findLast' in Array.prototype && 'HTMLDialogElement' in window;
const root = document.getElementById('app');
if (root && supported) {
  keepTrueWhenTranslated(root);
  messagesReady().then(() => {
    root.replaceChildren();
    render(<App />, root);
  });
}
if (import.meta.env.MODE === 'production') {
  reloadForMissingScreen();
  keepOffline();
}
