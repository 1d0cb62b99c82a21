import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function usualPlaces() {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles86 } = process.env;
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
  return [...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))), ...apps];
}

/** The path of a Chrome or Chromium on this computer. `CHROME_PATH` names one outright. */
export async function findBrowser() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const { chromium } = await import('@playwright/test');
  return [...usualPlaces(), chromium.executablePath()].find((path) => existsSync(path));
}

/** Playwright's launch options for that browser, kept off the network. */
export async function launchOptions() {
  return { executablePath: await findBrowser(), args: ['--disable-gpu', '--disable-quic'] };
}
