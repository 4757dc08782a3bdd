// Add to a site's storage and take copies from it: all the work as one file, and corrected lessons.
// A file is replaced only by one that is known to have been made from it.

import { readNotebook } from "./notebooks.js";
import { publishedLesson, saveFile, savedFiles } from "./place.js";

const FORMAT = 1;
const MOST_BYTES = 200e6;
const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const asNotebook = (path, content) => ({ path, content, type: "notebook", format: "json", mimetype: "application/json" });
const notebookIn = (file) => (file?.type === "notebook" ? readNotebook(file) : null);
// Each text that this notebook is known to have had, from the published lesson on.
const versionsOf = (notebook) => [...new Set([...(notebook.origin.versions ?? []), notebook.version])];

export function download(name, content) {
  const href = URL.createObjectURL(new Blob([JSON.stringify(content, null, 1)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function freeName(path, word, files) {
  for (let count = 1; ; count++) {
    const name = path.replace(/(\.[^./]*)?$/, (ending) => `-${word}${count > 1 ? `-${count}` : ""}${ending}`);
    if (!files.some((file) => file.path === name)) return name;
  }
}

// A saved copy hides the site's file of the same name, so a correction gets a name of its own.
export async function addCorrected(lesson) {
  const path = freeName(lesson, "corrected", await savedFiles());
  await saveFile(asNotebook(path, await publishedLesson(lesson)));
  return path;
}

export async function saveAll() {
  const files = await savedFiles();
  if (!files.length) return "There is no work in this browser yet.";
  for (const notebook of files.map(notebookIn).filter(Boolean)) {
    notebook.file.content.metadata.wordgames_site = { ...notebook.origin, versions: versionsOf(notebook) };
  }
  const name = `my-work-${new Date().toLocaleDateString("sv")}.json`; // as year-month-day
  download(name, { wordgames_work: FORMAT, files });
  return `Saved ${counted(files.length, "file")} as ${name}, among your downloads.`;
}

async function filesIn(chosen) {
  if (chosen.size > MOST_BYTES) throw new Error(`${chosen.name} is over 200 MB, so nothing was restored.`);
  const content = await new Response(chosen).json().catch(() => null);
  const alone = asNotebook(chosen.name.replace(/( \(\d+\))?(\.\w+)*$/, ".ipynb"), content);
  if (notebookIn(alone)) return [alone];
  if (content?.wordgames_work > FORMAT) {
    throw new Error(`${chosen.name} is from a newer site than this one, so nothing was restored.`);
  }
  const isFile = (file) => typeof file?.path === "string" && ["notebook", "file", "directory"].includes(file.type);
  if (content?.wordgames_work === FORMAT && Array.isArray(content.files) && content.files.every(isFile)) return content.files;
  throw new Error(`${chosen.name} is not a notebook or a file from "Save all my work", so nothing was restored.`);
}

function holdsAllOf(later, earlier) {
  const [first, second] = [earlier, later].map(notebookIn);
  if (!first || !second) return earlier.type === "directory" || JSON.stringify(earlier.content) === JSON.stringify(later.content);
  const hasItsVerdicts = first.workedAt <= second.workedAt && (!first.records.length || second.records.length > 0);
  return hasItsVerdicts && versionsOf(second).includes(first.version);
}

function isOnlyOpened(file, entries) {
  const notebook = notebookIn(file);
  return notebook?.records.length === 0 && entries.some((entry) => entry.version === notebook.version);
}

async function restoreOne(file, entries) {
  const files = await savedFiles();
  const here = files.find((one) => one.path === file.path);
  const stem = file.path.replace(/\.[^./]*$/, "");
  const copies = files.filter((one) => one === here || one.path.startsWith(`${stem}-restored`));
  if (copies.some((copy) => holdsAllOf(copy, file)) || isOnlyOpened(file, entries)) return null;
  const outdated = copies.find((copy) => holdsAllOf(file, copy) || isOnlyOpened(copy, entries));
  if (outdated) {
    // With today's date, so that a tab which has the old one open will not save over it unasked.
    await saveFile({ ...file, path: outdated.path, last_modified: new Date().toISOString() }, { replace: true });
    return file.path;
  }
  const path = here ? freeName(file.path, "restored", files) : file.path;
  await saveFile({ ...file, path });
  return path;
}

export async function restore(chosen, entries) {
  const files = (await Promise.all(chosen.map(filesIn))).flat(); // all are read before any is written
  const paths = [];
  for (const file of files) paths.push(await restoreOne(file, entries));
  const restored = paths.filter(Boolean), beside = restored.filter((path) => !files.some((file) => file.path === path));
  if (!restored.length) return "This browser has all of that work already.";
  const both = ` This browser had other work under the same name, so both are kept: see ${beside.join(", ")}.`;
  return `Restored ${counted(restored.length, "file")}.${beside.length ? both : ""}`;
}
