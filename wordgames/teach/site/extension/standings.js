// How each lesson stands, as learner/records.py and learner/course_map.py have it.
// A test holds the two to the same answers.

export const NOT_STARTED = "not started";
export const isDone = (state) => state.startsWith("passed");

function standingsIn(notebooks) {
  const found = new Map();
  for (const notebook of notebooks) {
    for (const [id, record] of notebook.records) {
      if (typeof record.passed !== "boolean" || !Array.isArray(record.code ?? [])) continue;
      found.set(id, [...(found.get(id) ?? []), { record, notebook }]);
    }
  }
  return new Map([...found].map(([id, all]) => [id, latestOf(all)]));
}

function latestOf(all) {
  const [latest] = all.map(({ record }) => record).sort((a, b) => b.at - a.at || b.passed - a.passed);
  const isIntact = all.some(({ notebook }) => (latest.code ?? []).every((one) => notebook.fingerprints.has(one)));
  let state = latest.helped ? "passed with help" : "passed";
  if (!isIntact) state = "changed since it passed";
  if (!latest.passed) state = "begun";
  return { state, at: latest.at };
}

function isCopyOf(notebook, entry, entries) {
  for (const path of [notebook.path, notebook.origin.path]) {
    if (entries.some((one) => one.path === path)) return path === entry.path;
  }
  return notebook.about.lesson === entry.lesson;
}

function exercisesIn(copy, entry) {
  if (!copy) return entry.exercises;
  const listed = Array.isArray(copy.about.exercises) ? copy.about.exercises.map(String) : [];
  const kept = entry.exercises.filter((id) => listed.includes(id) || copy.defined.has(id));
  return [...new Set([...kept, ...listed])];
}

// `isWork` says whether a copy is more than a lesson that was only opened.
export function courseMap(entries, notebooks, isWork) {
  const known = standingsIn(notebooks);
  const rows = entries.map((entry) => {
    const copies = notebooks.filter((notebook) => isCopyOf(notebook, entry, entries));
    const isInPlace = (copy) => copy.path === entry.path;
    const isCurrent = (copy) => copy.origin.revision === entry.revision;
    const ranks = [(copy) => copy.workedAt, (copy) => isWork(copy, entry), isCurrent, isInPlace];
    copies.sort((a, b) => ranks.map((rank) => rank(b) - rank(a)).find(Boolean) ?? 0);
    const exercises = exercisesIn(copies[0], entry);
    const states = new Map(exercises.map((id) => [id, known.get(id)?.state ?? NOT_STARTED]));
    const at = Math.max(-1, ...exercises.map((id) => known.get(id)?.at ?? -1));
    return {
      entry, copies, states, at,
      path: copies[0]?.path ?? entry.path,
      passed: [...states.values()].filter(isDone).length,
      left: exercises.filter((id) => !entry.stretches.includes(id) && !isDone(states.get(id))),
      cellLeftAt: copies[0]?.defined.get(exercises.findLast((id) => known.get(id)?.at === at)),
    };
  });
  const latest = Math.max(-1, ...rows.map((row) => row.at));
  const last = latest < 0 ? 0 : rows.findLastIndex((row) => row.at === latest);
  const onward = [...rows.slice(last), ...rows.slice(0, last)].filter((row) => row.left.length);
  const needed = onward.find((row) => !row.entry.optional) ?? onward[0];
  return { rows, isBegun: latest >= 0, next: latest >= 0 && rows[last].left.length ? rows[last] : needed };
}
