const DATABASE = 'one-hundred:records';

/** What the page's database holds, by collection, once the page has stored all that it has queued. */
export async function storedRows(page) {
  for (let isQueued = true; isQueued; ) isQueued = await page.evaluate(() => 'one-hundred:unsaved' in sessionStorage);
  return page.evaluate(async (name) => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open(name));
    const store = database.transaction('rows').objectStore('rows');
    const [keys, rows] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    database.close();
    const found = {};
    for (const [at, [collection]] of keys.entries()) found[collection] = [...(found[collection] ?? []), rows[at].data];
    return found;
  }, DATABASE);
}

/** Writes a row behind the page's back. */
export function putRow(page, key, data, version = 1) {
  return page.evaluate(
    ([name, key, row]) =>
      new Promise((done) => {
        indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
          const transaction = database.transaction('rows', 'readwrite');
          transaction.objectStore('rows').put(row, key);
          transaction.oncomplete = () => done(database.close());
        };
      }),
    [DATABASE, key, { version, data }],
  );
}

/** Keeps the page's writes waiting until it is closed or reloaded, as a slow disk would. */
export function holdUpWrites(page) {
  return page.evaluate(
    (name) =>
      new Promise((held) => {
        indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
          const store = database.transaction('rows', 'readwrite').objectStore('rows');
          const keepBusy = () => store.count().addEventListener('success', keepBusy);
          keepBusy();
          held();
        };
      }),
    DATABASE,
  );
}

/** Has the device refuse every write from now on, as a full one does, or with `false` take them again. */
export function fillStorage(page, isFull = true) {
  return page.evaluate((full) => {
    window.realWrites ??= { put: IDBObjectStore.prototype.put, setItem: Storage.prototype.setItem };
    const refuse = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    IDBObjectStore.prototype.put = full ? refuse : realWrites.put;
    Storage.prototype.setItem = full ? refuse : realWrites.setItem;
  }, isFull);
}
