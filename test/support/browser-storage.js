// Copies all that an origin keeps, out of a browser and into another. Both run in the page.

/** `storage` is `localStorage`, and `databases` IndexedDB, with the shape of each store. */
export async function readStored() {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    const stores = [];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
      const entries = keys.map((key, at) => [key, values[at]]);
      stores.push({ name: storeName, keyPath: store.keyPath, indexes, entries });
    }
    database.close();
    databases.push({ name, version, stores });
  }
  return { storage: Object.fromEntries(Object.entries(localStorage).sort()), databases };
}

/** For an origin that has nothing yet, on a page with none of our scripts. */
export async function writeStored({ storage = {}, databases = [] }) {
  Object.assign(localStorage, storage);
  for (const { name, version, stores } of databases) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const { name: storeName, keyPath, indexes, entries } of stores) {
        const store = request.result.createObjectStore(storeName, { keyPath });
        for (const index of indexes) store.createIndex(...index);
        for (const [key, value] of entries) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((onsuccess, onerror) => Object.assign(request, { onsuccess, onerror }));
    request.result.close();
  }
}
