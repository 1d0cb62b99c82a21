import { signal } from '@preact/signals';
import type { Settings } from '../../table/settings.ts';
import { thisPage } from '../platform/location.ts';
import { reachable } from './server.ts';
import { queryFor, settingsFromQuery } from './settings-link.ts';

/** What the link that opened the page asked for. */
export const fromLink = settingsFromQuery(location.search);

/** The settings for the next game. They live in the address, so they last through a reload but not to the next child. */
export const chosenSettings = signal(fromLink.settings);

export const linkFor = (settings: Settings): string => reachable(queryFor(settings));

export function chooseSettings(settings: Settings): void {
  chosenSettings.value = settings;
  keepInAddress();
}

function keepInAddress(): void {
  history.replaceState(history.state, '', thisPage() + queryFor(chosenSettings.value) + location.hash);
}

// An earlier entry of the history holds the settings of its own time, which a reload there would bring back.
addEventListener('popstate', () => {
  if (chosenSettings.value !== fromLink.settings) keepInAddress();
});
