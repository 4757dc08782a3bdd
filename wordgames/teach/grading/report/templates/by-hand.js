const parts = [...document.querySelectorAll("[data-part]")];
const fieldsOf = (part) => [...part.querySelectorAll("input, textarea")];
const typedIn = (part) => fieldsOf(part).map((field) => field.value);
const givenIn = (part) => fieldsOf(part).map((field) => field.defaultValue);
const keyOf = (part) => JSON.stringify([location.pathname, part.dataset.student, part.dataset.part]);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

// A draft is what was typed, the work that it was typed for and, once it is saved, what it replaces.
// On a file: address Chromium now and then gives a page a localStorage that is empty and keeps
// nothing. So the tab's history holds the drafts too, and the tab does not close unasked.
const drafts = {};

function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function keep(part, draft) {
  drafts[keyOf(part)] = draft;
  ifAllowed(() => localStorage.setItem(keyOf(part), JSON.stringify(draft)));
}

const isUnsaved = (draft) => draft && !draft.replaces;

function showState() {
  ifAllowed(() => history.replaceState(drafts, ""));
  const given = parts.filter((part) => typedIn(part)[0] !== "").length;
  const unsaved = Object.values(drafts).filter(isUnsaved).length;
  const count = `${given} of ${parts.length} entered`;
  document.getElementById("count").textContent = unsaved ? `${count}, ${unsaved} not saved` : count;
}

for (const part of parts) {
  const key = keyOf(part);
  const draft = history.state?.[key] ?? ifAllowed(() => JSON.parse(localStorage.getItem(key)));
  if (isUnsaved(draft) || same(draft?.replaces, givenIn(part))) {
    drafts[key] = draft;
    fieldsOf(part).forEach((field, place) => (field.value = draft.typed[place]));
  } else if (draft) {
    keep(part, null); // the grader has taken it in
  }
  part.addEventListener("input", () => {
    keep(part, { typed: typedIn(part), work: part.dataset.work });
    showState();
  });
}
showState();

addEventListener("beforeunload", (event) => {
  if (Object.values(drafts).some(isUnsaved)) event.preventDefault();
});

document.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const rows = [["student", "exercise", "points", "comment", "work"]];
  for (const part of parts.filter((part) => drafts[keyOf(part)])) {
    const draft = drafts[keyOf(part)];
    rows.push([part.dataset.student, part.dataset.part, ...draft.typed, draft.work]);
    keep(part, { ...draft, replaces: givenIn(part) });
  }
  showState();
  const quoted = (cell) => `"${cell.replace(/^(?=\s*[-=+@])/, "'").replaceAll('"', '""')}"`;
  const lines = rows.map((row) => row.map(quoted).join(",") + "\r\n");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(["\ufeff", ...lines], { type: "text/csv" }));
  link.download = "entered.csv";
  link.click();
});
