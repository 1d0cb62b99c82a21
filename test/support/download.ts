import { gzipSync } from 'node:zlib';

/** The most script and style, gzipped, that may come before the first deal. */
export const CODE_LIMIT = 70_000;

/** What a new visitor's page downloads from opening Home to the first deal alone, in gzipped bytes. */
export async function downloadToFirstDeal(page, url, playAlone = 'Play alone') {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  // Noted in the page, at the very moment of the deal: what is fetched just after it was not needed for it.
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (!document.querySelector(':is([data-hand], [data-question]) [data-card]')) return;
      globalThis.beforeDeal ??= [
        location.href.split('#')[0],
        ...performance.getEntriesByType('resource').map(({ name }) => name),
      ];
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  await page.getByRole('button', { name: playAlone }).click();
  const dealt = page.locator('[data-hand] [data-card]');
  // "Roll" and "Deal", in any language.
  const onward = page.locator('[data-question] > button:not([aria-disabled])');
  for (;;) {
    await dealt.or(onward).first().waitFor();
    const needed = await page.evaluate(() => globalThis.beforeDeal);
    if (needed) return weigh(responses.filter((response) => needed.includes(response.url())));
    await onward.evaluateAll(([button]) => button?.click());
  }
}

async function weigh(responses) {
  const files = [];
  let text = '';
  for (const response of responses) {
    const body = await response.body();
    text += body;
    files.push({ name: response.url().split('/').at(-1), bytes: Math.min(body.length, gzipSync(body).length) });
  }
  const total = (some) => some.reduce((all, { bytes }) => all + bytes, 0);
  return { files, text, all: total(files), code: total(files.filter(({ name }) => /\.(js|css)$/.test(name))) };
}
