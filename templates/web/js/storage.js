// What survives a reload: the work in localStorage, which is written at once, and its files in IndexedDB.
// A browser may refuse either. The page then works as before, but forgets.

const KEY = "rulegen";
const FILES = "files";

export function keptWork() {
  try {
    const { work = null, edits = [] } = JSON.parse(localStorage.getItem(KEY)) ?? {};
    return { work, edits };
  } catch {
    return { work: null, edits: [] };
  }
}

export function keepWork(work, edits) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ work, edits }));
  } catch (error) {
    console.warn(error);
  }
}

const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open(KEY);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});

async function withFiles(mode, act) {
  try {
    const transaction = (await database).transaction(FILES, mode);
    const request = act(transaction.objectStore(FILES));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    console.warn(error);
  }
}

export const keptFile = (digest) => withFiles("readonly", (files) => files.get(digest));

export const keepFile = (digest, blob) => withFiles("readwrite", (files) => files.put(blob, digest));

export async function forgetFilesBut(digests) {
  for (const digest of (await withFiles("readonly", (files) => files.getAllKeys())) ?? []) {
    if (!digests.includes(digest)) await withFiles("readwrite", (files) => files.delete(digest));
  }
}
