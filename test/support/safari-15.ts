function withoutMethods() {
  for (const name of ['at', 'findLast', 'findLastIndex']) delete Array.prototype[name];
  delete String.prototype.at;
  delete Object.hasOwn;
  delete globalThis.structuredClone;
  delete globalThis.BroadcastChannel;
  delete Object.getPrototypeOf(navigator).locks;
}

function withoutDialogs() {
  for (const name of ['show', 'showModal', 'close', 'open', 'returnValue']) delete HTMLDialogElement.prototype[name];
  delete globalThis.HTMLDialogElement;
  const sheet = new CSSStyleSheet();
  // A layer undoes the browser's own styles, and loses to all of the page's.
  sheet.replaceSync('@layer { dialog { all: unset } } * { contain: none !important }');
  document.adoptedStyleSheets = [sheet];
}

/** Takes from Chromium what Safari gained in 15.4. It shows that the game does without, and nothing of Safari's own faults. */
export async function imitateSafari15(context) {
  await context.addInitScript(`(${withoutMethods})(); (${withoutDialogs})();`);
  await context.route(/weigh\.worker/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${withoutMethods})();${await response.text()}` });
  });
}
