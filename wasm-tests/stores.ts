// What the page has left in the browser.

import { gunzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

type Texts = Record<string, string>;
type Stores = {
  local: Texts;
  session: Texts;
  databases: Record<string, Texts>;
  cookies: string;
  files: string[];
  caches: string[];
  serviceWorkers: string[];
};

export const NO_DATA = { local: {}, session: {}, databases: {}, cookies: "", files: [] };
export const NO_TRACE: Stores = { ...NO_DATA, caches: [], serviceWorkers: [] };

export function stores(page: Page): Promise<Stores> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const databases: Record<string, Record<string, string>> = {};
    for (const { name = "" } of await indexedDB.databases()) {
      // One that was deleted since it was listed must not be made again by looking at it.
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => request.transaction?.abort();
      const gone = new Promise<null>((done) => request.addEventListener("error", () => done(null)));
      const database = await Promise.race([result(request), gone]);
      if (!database) continue;
      databases[name] = {};
      for (const storeName of Array.from(database.objectStoreNames)) {
        const store = database.transaction(storeName).objectStore(storeName);
        const [keys, texts] = await Promise.all([
          result(store.getAllKeys()),
          result(store.getAll()),
        ]);
        Object.assign(databases[name], ...keys.map((key, at) => ({ [String(key)]: texts[at] })));
      }
      database.close();
    }
    const files: string[] = [];
    for await (const name of (await navigator.storage.getDirectory()).keys()) files.push(name);
    const registrations = await navigator.serviceWorker.getRegistrations();
    return {
      local: { ...localStorage },
      session: { ...sessionStorage },
      databases,
      cookies: document.cookie,
      files,
      caches: await caches.keys(),
      serviceWorkers: registrations.map((each) => each.scope),
    };
  });
}

/** A map is stored compressed, where a search of the text would find nothing. */
export function unpacked(text: string): string {
  return text.replace(/H4sI[\w+/]+=*/g, (it) => gunzipSync(Buffer.from(it, "base64")).toString());
}

export async function stored(page: Page): Promise<string> {
  return unpacked(JSON.stringify(await stores(page)));
}

/** The texts of a student's own computer. */
export async function database(page: Page): Promise<Texts> {
  // The mirror is a copy of local storage, which is written in its own time.
  const { mirror: _, ...texts } = (await stores(page)).databases.learntrace ?? {};
  return texts;
}

/** Writes into the database behind the page's back. */
export function plant(page: Page, texts: Texts): Promise<void> {
  return page.evaluate(async (planted) => {
    const request = indexedDB.open("learntrace", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("texts");
    await new Promise((done) => request.addEventListener("success", done));
    const transaction = request.result.transaction("texts", "readwrite");
    for (const [key, text] of Object.entries(planted))
      transaction.objectStore("texts").put(text, key);
    await new Promise((done) => transaction.addEventListener("complete", done));
    request.result.close();
  }, texts);
}
