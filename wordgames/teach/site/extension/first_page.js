// Fill in the first page from the saved notebooks: each lesson's marks, and where to go on.

import { readNotebook } from "./notebooks.js";
import { IS_A_SITE, addressOf, askToKeep, savedNotebooks } from "./place.js";
import { NOT_STARTED, courseMap } from "./standings.js";

const entries = JSON.parse(document.getElementById("entries").textContent);
const find = (selector) => document.querySelector(selector);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const site = IS_A_SITE ? await import("./copies.js") : null;

function isWork(copy, entry) {
  const isEdited = IS_A_SITE && ![entry?.version, copy.origin.versions?.[0]].includes(copy.version);
  return copy.records.length > 0 || isEdited;
}

function mark(id, state) {
  const dot = element("i", { title: `${id}: ${state}` });
  dot.dataset.state = state;
  dot.setAttribute("role", "img");
  dot.setAttribute("aria-label", dot.title);
  return dot;
}

function lineAbout(copy, named) {
  const { file } = copy, line = element("p");
  const when = new Date(file.last_modified).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  if (named) line.append(element("a", { href: addressOf(file.path), textContent: file.path }), ", saved ");
  line.append(named ? when : `Saved ${when}`);
  if (site) {
    const download = element("button", { className: "link", textContent: "Download" });
    download.setAttribute("aria-label", `Download ${file.path}`);
    download.onclick = () => site.download(file.path.split("/").pop(), file.content);
    line.append(" · ", download);
  }
  return line;
}

function offerOfCorrected(entry) {
  const button = element("button", { textContent: "Open the corrected lesson" });
  const offer = element("p", { className: "notice" });
  offer.append("This lesson has been corrected since you opened it. Your own copy stays as it is. ", button);
  button.onclick = () =>
    site.addCorrected(entry.path).then(
      (path) => location.assign(addressOf(path)),
      () => button.replaceWith("It could not be fetched. Reload this page and try again."),
    );
  return offer;
}

function showRow(row, item, isNext) {
  const { entry, copies, states } = row;
  const isBegun = [...states.values()].some((state) => state !== NOT_STARTED);
  const isFinished = isBegun && !row.left.length;
  item.classList.toggle("next", isNext);
  item.classList.toggle("done", isFinished);
  item.querySelector(".title").href = addressOf(row.path);
  item.querySelector(".marks").replaceChildren(...[...states].map(([id, state]) => mark(id, state)));
  item.querySelector(".count").textContent = isBegun ? `${row.passed} of ${states.size}${isFinished ? ", done" : ""}` : "";
  const shown = copies.length > 1 ? copies : copies.filter((copy) => site && isWork(copy, entry));
  const notes = shown.map((copy) => lineAbout(copy, copies.length > 1));
  const isHidden = copies.some((copy) => copy.path === entry.path); // by a saved file of its name
  if (site && isHidden && !copies.some((copy) => copy.origin.revision === entry.revision)) {
    notes.push(offerOfCorrected(entry));
  }
  item.querySelector(".copies").replaceChildren(...notes);
}

function showWhereToGoOn({ rows, next, isBegun }) {
  const passed = rows.reduce((sum, row) => sum + row.passed, 0);
  const total = rows.reduce((sum, row) => sum + row.states.size, 0);
  find("#tally").hidden = !isBegun;
  find("#tally span").textContent = `${passed} of ${total} exercises passed`;
  Object.assign(find("#tally progress"), { max: total || 1, value: passed });
  find("#go").hidden = isBegun && !next;
  find("#finished").hidden = !find("#go").hidden;
  if (!next) return;
  find("#go").href = addressOf(next.path) + (next.cellLeftAt ? `#cell-id=${next.cellLeftAt}` : "");
  find("#go small").textContent = isBegun ? "Continue" : "Begin";
  find("#go b").textContent = next.entry.title.replaceAll("`", "");
  find("#go span").textContent = next.at >= 0 ? `Next exercise: ${next.left[0]}` : "";
}

async function show() {
  const notebooks = (await savedNotebooks()).map(readNotebook).filter(Boolean);
  const map = courseMap(entries, notebooks.filter((notebook) => !notebook.isSolved), isWork);
  const items = document.querySelectorAll(".lesson");
  map.rows.forEach((row, place) => showRow(row, items[place], map.isBegun && row === map.next));
  showWhereToGoOn(map);
  const listed = new Set(map.rows.flatMap((row) => row.copies));
  const others = notebooks.filter((notebook) => !listed.has(notebook) && (!notebook.isSolved || isWork(notebook)));
  find("#others div").replaceChildren(...others.map((notebook) => lineAbout(notebook, true)));
  find("#others").hidden = others.length === 0;
  document.body.dataset.ready = "";
  if (site && notebooks.length) find("#may-go").hidden = await askToKeep();
}

function complain(problem) {
  Object.assign(find("#trouble"), { hidden: false, textContent: `Your saved work could not be read (${problem.message}).` });
}

async function tell(doing) {
  find("#said").textContent = await doing.catch((problem) => problem.message);
  await show().catch(complain);
}

if (site) {
  find("#save").onclick = () => tell(site.saveAll());
  find("#restore").onclick = () => find("#chooser").click();
  find("#chooser").onchange = ({ target }) => {
    tell(site.restore([...target.files], entries));
    target.value = ""; // so that the same file can be chosen again
  };
} else {
  history.replaceState(null, "", location.pathname); // without Jupyter's token
}
addEventListener("pageshow", (event) => event.persisted && show().catch(complain)); // the Back button
document.addEventListener("visibilitychange", () => document.hidden || show().catch(complain));
await show().catch(complain);
