// Where things are on a site, whose work is in JupyterLite's storage. It is shipped as place.js.

export const IS_A_SITE = true;
const ROOT = new URL("../../../", import.meta.url);
const STORAGE = `JupyterLite Storage - ${ROOT.pathname}`;

export const HOME = new URL("index.html", ROOT).href;
export const addressOf = (path) => `${ROOT}lab/index.html?path=${encodeURIComponent(path)}`;

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

// As JupyterLite opens it, so that either may be the first.
async function opened() {
  const database = await result(indexedDB.open(STORAGE));
  if (database.objectStoreNames.contains("files")) return database;
  database.close();
  const upgrade = indexedDB.open(STORAGE, database.version + 1);
  upgrade.onupgradeneeded = () => upgrade.result.createObjectStore("files");
  return result(upgrade);
}

async function withFiles(mode, action) {
  const database = await opened();
  try {
    const transaction = database.transaction("files", mode);
    const request = action(transaction.objectStore("files"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request.result;
  } finally {
    database.close(); // An open database would block JupyterLite in another tab.
  }
}

export async function savedFiles() {
  const databases = await indexedDB.databases();
  if (!databases.some((database) => database.name === STORAGE)) return [];
  return withFiles("readonly", (store) => store.getAll());
}

export async function savedNotebooks() {
  return (await savedFiles()).filter((file) => file.type === "notebook");
}

export function saveFile(file, { replace = false } = {}) {
  const now = new Date().toISOString();
  const whole = { created: now, last_modified: now, ...file, name: file.path.split("/").pop(), writable: true };
  return withFiles("readwrite", (store) => store[replace ? "put" : "add"](whole, file.path));
}

export async function publishedLesson(path) {
  const address = new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, ROOT);
  return (await fetch(address, { cache: "reload" })).json();
}

// Otherwise a browser may delete the work when it is short of room, and Safari after a week away.
export const askToKeep = async () => (await navigator.storage?.persist?.()) ?? false;
