import './styles/theme.css';
import './styles/controls.css';
import { render } from 'preact';
import { messagesReady } from './messages/catalogue.ts';
import { keepOffline } from './offline/keep-offline.ts';
import { App } from './shell/App.tsx';

const root = document.getElementById('app');
if (root) messagesReady().then(() => render(<App />, root));
keepOffline();
