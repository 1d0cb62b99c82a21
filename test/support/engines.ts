// The browsers that schools have and Playwright cannot drive. Each gives `goto`, `evaluate`, `screenshot` and `close`.
import { spawn, spawnSync } from 'node:child_process';
import CDP from 'chrome-remote-interface';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { freePort } from './server.ts';

const SIZE = { width: 1366, height: 650 };
const STARTS = { timeout: 90_000, interval: 250 };

const pathOf = (program) => spawnSync('which', [program], { encoding: 'utf8' }).stdout?.trim();
const called = (action, argument) => `(${action})(${JSON.stringify(argument)})`;

/** Runs a program under a virtual screen, and gives a function that ends it and all that it started. */
function onVirtualScreen(words, env = {}) {
  const child = spawn('xvfb-run', ['-a', '-s', '-screen 0 1400x900x24', ...words], {
    env: { ...process.env, ...env },
    stdio: 'ignore',
    detached: true,
  });
  return () => process.kill(-child.pid);
}

async function firefox() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: pathOf('firefox-esr') });
  const page = await browser.newPage();
  await page.setViewport(SIZE);
  return {
    goto: (url) => page.goto(url),
    evaluate: (action, argument) => page.evaluate(called(action, argument)),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    pdf: (options) => page.pdf(options),
    close: () => browser.close(),
  };
}

async function webKit() {
  const port = await freePort();
  const close = onVirtualScreen(['WebKitWebDriver', `--port=${port}`]);
  async function request(path, body) {
    const sent = body && { method: 'POST', body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, sent)).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await vi.waitFor(() => request('status'), STARTS);
  const at = `session/${(await request('session', { capabilities: {} })).sessionId}`;
  await request(`${at}/window/rect`, { ...SIZE, height: SIZE.height + 40 });
  return {
    goto: (url) => request(`${at}/url`, { url }),
    evaluate: (action, argument) =>
      request(`${at}/execute/sync`, { script: `return ${called(action, argument)}`, args: [] }),
    screenshot: () => request(`${at}/screenshot`),
    close,
  };
}

const QT_WINDOW = `
from PyQt6.QtCore import QUrl
from PyQt6.QtWidgets import QApplication
from PyQt6.QtWebEngineWidgets import QWebEngineView
app = QApplication(['old-chromium'])
view = QWebEngineView()
view.resize(${SIZE.width}, ${SIZE.height})
view.load(QUrl('about:blank'))
view.show()
app.exec()`;

/** Debian 12's Qt WebEngine is Chromium 102, one release older than the oldest that is supported. */
async function oldChromium() {
  const port = await freePort();
  const end = onVirtualScreen(['/usr/bin/python3', '-c', QT_WINDOW], {
    QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}`,
    QTWEBENGINE_CHROMIUM_FLAGS: `--disable-gpu ${process.getuid() === 0 ? '--no-sandbox' : ''}`,
  });
  const client = await vi.waitFor(() => CDP({ host: '127.0.0.1', port, local: true }), STARTS);
  return {
    goto: (url) => client.Page.navigate({ url }),
    async evaluate(action, argument) {
      const expression = called(action, argument);
      const { result, exceptionDetails } = await client.Runtime.evaluate({ expression, returnByValue: true });
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    },
    screenshot: async () => (await client.Page.captureScreenshot()).data,
    close: () => client.close().finally(end),
  };
}

const hasQt = spawnSync('/usr/bin/python3', ['-c', 'import PyQt6.QtWebEngineWidgets']).status === 0;

export const ENGINES = [
  { name: 'firefox', open: firefox, installed: Boolean(pathOf('firefox-esr')) },
  { name: 'webkit', open: webKit, installed: Boolean(pathOf('xvfb-run') && pathOf('WebKitWebDriver')) },
  { name: 'old-chromium', open: oldChromium, installed: Boolean(pathOf('xvfb-run')) && hasQt },
];
