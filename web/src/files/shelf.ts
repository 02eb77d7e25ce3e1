// The drawings that this browser keeps. What is stored here must open in every later release.

import { packScene, type Snapshot, unpackScene } from "../../pkg/stepstar.js";

/** What the list of drawings shows. Each id is written by one visit to the page, and no other. */
export interface Entry extends Omit<Snapshot, "json"> {
  id: string;
  savedAt: number;
}

export interface Drawing {
  entry: Entry;
  json: string;
}

/** Scenes are apart from entries, so that listing reads no maps. */
const STORES = ["entries", "scenes"];
const RESCUED = "stepstar.unsaved.";

let database: Promise<IDBDatabase> | undefined;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("stepstar");
  request.onupgradeneeded = () => {
    for (const store of STORES) request.result.createObjectStore(store);
  };
  return result(request);
}

async function transact<T>(
  mode: IDBTransactionMode,
  work: (entries: IDBObjectStore, scenes: IDBObjectStore) => Promise<T> | T,
): Promise<T> {
  try {
    database ??= connect();
    const transaction = (await database).transaction(STORES, mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const run = async () =>
      work(transaction.objectStore("entries"), transaction.objectStore("scenes"));
    return (await Promise.all([run(), ended]))[0];
  } catch (error) {
    // Browsers close the connection when its data is cleared; the next try makes a new one.
    database = undefined;
    throw error;
  }
}

/** Leaves a newer state of the same drawing as it is. */
export function put({ entry, json }: Drawing): Promise<void> {
  return transact("readwrite", async (entries, scenes) => {
    const stored: Entry | undefined = await result(entries.get(entry.id));
    if (stored && stored.savedAt > entry.savedAt) return;
    scenes.put(json, entry.id);
    entries.put(entry, entry.id);
  });
}

export function sceneOf(id: string): Promise<string | undefined> {
  return transact("readonly", (_, scenes) => result(scenes.get(id)));
}

/** Newest first. */
export async function list(): Promise<Entry[]> {
  const all: Entry[] = await transact("readonly", (entries) => result(entries.getAll()));
  return all.sort((a, b) => b.savedAt - a.savedAt);
}

export function remove(ids: string[]): Promise<void> {
  return transact("readwrite", (...stores) => {
    for (const store of stores) for (const id of ids) store.delete(id);
  });
}

/** Saves at once, which IndexedDB cannot do for a page that is closing. Throws if it cannot. */
export function rescue({ entry, json }: Drawing): void {
  localStorage.setItem(RESCUED + entry.id, JSON.stringify({ entry, code: packScene(json) }));
}

export function forgetRescued(id: string): void {
  localStorage.removeItem(RESCUED + id);
}

/** What closing pages have left, and is not yet on the shelf. */
export function rescued(): Drawing[] {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(RESCUED));
  return keys.flatMap((key) => {
    try {
      const { entry, code } = JSON.parse(localStorage.getItem(key) ?? "");
      return [{ entry, json: unpackScene(code) }];
    } catch {
      // It stays where it is: a newer release may have written it.
      return [];
    }
  });
}
