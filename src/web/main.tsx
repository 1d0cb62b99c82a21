import './ui/tokens.css';
import './ui/base.css';
import './ui/legacy.css';
import { render } from 'preact';
import { App } from './App.tsx';
import { messagesReady } from './messages/catalogue.ts';
import { keepOffline } from './platform/offline/keep-offline.ts';
import { reloadForMissingScreen } from './platform/offline/missing-files.ts';
import { keepTrueWhenTranslated } from './platform/translation.ts';

const root = document.getElementById('app');
if (root) {
  keepTrueWhenTranslated(root);
  messagesReady().then(() => render(<App />, root));
}
if (import.meta.env.MODE === 'production') {
  reloadForMissingScreen();
  keepOffline();
}
