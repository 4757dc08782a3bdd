// List the learner's saved notebooks under their lessons, and offer any corrected lesson.
// A saved copy hides the site's file of the same name, so a correction gets a name of its own.
// This only reads JupyterLite's storage and adds to it. It changes and deletes nothing.

const STORAGE = `JupyterLite Storage - ${new URL(".", location).pathname}`;

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function withFiles(mode, action) {
  const database = await result(indexedDB.open(STORAGE));
  try {
    if (!database.objectStoreNames.contains("files")) return [];
    return await result(action(database.transaction("files", mode).objectStore("files")));
  } finally {
    database.close(); // An open database would block JupyterLite in another tab.
  }
}

async function savedNotebooks() {
  const databases = await indexedDB.databases();
  if (!databases.some((database) => database.name === STORAGE)) return [];
  const files = await withFiles("readonly", (store) => store.getAll());
  return files.filter((file) => file.type === "notebook" && file.content?.cells);
}

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const addressOf = (path) => `lab/index.html?path=${encodeURIComponent(path)}`;
const originOf = (file) => file.content.metadata?.wordgames_site ?? {};

function lineAbout(file) {
  const when = new Date(file.last_modified).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const copy = new Blob([JSON.stringify(file.content, null, 1)], { type: "application/x-ipynb+json" });
  const open = element("a", { href: addressOf(file.path), textContent: file.path });
  const download = element("a", { href: URL.createObjectURL(copy), download: file.name, textContent: "Download" });
  download.ariaLabel = `Download ${file.path}`;
  const line = element("p");
  line.append("Your work: ", open, `, saved ${when}. `, download);
  return line;
}

async function addCorrected(lesson, saved) {
  const address = `files/${lesson.split("/").map(encodeURIComponent).join("/")}`;
  const content = await (await fetch(address, { cache: "reload" })).json();
  let path = lesson.replace(/\.ipynb$/, "-corrected.ipynb");
  for (let count = 2; saved.some((file) => file.path === path); count++) {
    path = lesson.replace(/\.ipynb$/, `-corrected-${count}.ipynb`);
  }
  const now = new Date().toISOString();
  const file = {
    path, content, name: path.split("/").pop(), created: now, last_modified: now,
    type: "notebook", format: "json", mimetype: "application/json", writable: true,
  };
  await withFiles("readwrite", (store) => store.add(file, path)); // `add` never replaces.
  return path;
}

function offerOfCorrected(lesson, saved) {
  const button = element("button", { textContent: "Open the corrected lesson" });
  const offer = element("p", { className: "notice" });
  offer.append("This lesson has been corrected since you began. Your own copy stays as it is. ", button);
  button.onclick = () =>
    addCorrected(lesson, saved).then(
      (path) => location.assign(addressOf(path)),
      () => button.replaceWith("It could not be fetched. Reload this page and try again."),
    );
  return offer;
}

async function showSavedWork() {
  const saved = await savedNotebooks();
  const unlisted = new Set(saved);
  for (const item of document.querySelectorAll("li[data-path]")) {
    const { path, revision } = item.dataset;
    const copies = saved.filter((file) => file.path === path || originOf(file).path === path);
    const current = copies.find((file) => originOf(file).revision === revision);
    item.querySelectorAll("p").forEach((line) => line.remove());
    item.append(...copies.map(lineAbout));
    copies.forEach((file) => unlisted.delete(file));
    const inPlace = copies.find((file) => file.path === path);
    if (inPlace && !current) item.append(offerOfCorrected(path, saved));
    if (inPlace && current && originOf(inPlace).revision !== revision) {
      item.querySelector("a").href = addressOf(current.path);
    }
  }
  document.querySelector("#others li").replaceChildren(...[...unlisted].map(lineAbout));
  document.getElementById("others").hidden = unlisted.size === 0;
}

document.getElementById("not-served").hidden = location.protocol !== "file:";
addEventListener("pageshow", (event) => event.persisted && showSavedWork()); // the Back button
await showSavedWork();
