import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

const onPath = (command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command));

function usualPlaces() {
  const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles86 } = process.env;
  if (process.platform === 'win32') {
    const browsers = [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ];
    const folders = [PROGRAMFILES, programFiles86, LOCALAPPDATA].filter(Boolean);
    return browsers.flatMap((browser) => folders.map((folder) => join(folder, browser)));
  }
  const apps = ['Google Chrome', 'Chromium'].flatMap((app) =>
    ['/Applications', join(homedir(), 'Applications')].map((folder) => join(folder, `${app}.app/Contents/MacOS`, app)),
  );
  return [...COMMANDS.flatMap(onPath), ...apps];
}

/**
 * The path of a Chrome or Chromium on this computer. `CHROME_PATH` names one outright. The headless shell draws no
 * window around each page, which saves the tests a minute; a benchmark of painting wants the browser that people have.
 */
export async function findBrowser({ shell = false } = {}) {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const { chromium } = await import('@playwright/test');
  const [shells, whole] = [onPath('chromium-headless-shell'), [...usualPlaces(), chromium.executablePath()]];
  return (shell ? [...shells, ...whole] : [...whole, ...shells]).find((path) => existsSync(path));
}

const FEATURES_OFF = [
  // Two extra renderers for every window, which cost more than most tests do.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  // This flag replaces Playwright's own, so these are the ones of its list that the tests depend on.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Playwright's launch options for that browser, kept off the network. */
export async function launchOptions(wanted) {
  return {
    executablePath: await findBrowser(wanted),
    args: [
      '--disable-gpu',
      '--disable-quic',
      `--disable-features=${FEATURES_OFF}`,
      // A name for this computer that, unlike localhost, is no secure context.
      '--host-resolver-rules=MAP laptop.test 127.0.0.1',
      '--no-proxy-server',
    ],
  };
}
