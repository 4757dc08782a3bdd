// The first page's copy of verdicts.py.

const CARD = /^(Passed|Not yet): ([\p{L}\p{N}_]+)\./u;
const HINT = /^Hint \d+ of \d+ for (?:your )?([\p{L}\p{N}_]+)/u;
const IN_A_SUMMARY = /^ *Passed(?:: | {2,})(\w+(?:,\s\w+)*)/gm;

export function recordsFromCards(results) {
  const passed = new Map(), helped = new Set();
  for (const text of results) {
    const card = text.match(CARD), hint = text.match(HINT);
    if (card) passed.set(card[2], card[1] === "Passed");
    else if (hint) {
      helped.add(hint[1]);
      passed.set(hint[1], passed.get(hint[1]) ?? false);
    } else if (text.startsWith("Exercises passed: ")) {
      for (const [, names] of text.matchAll(IN_A_SUMMARY)) names.split(/,\s/).forEach((id) => passed.set(id, true));
    }
  }
  return [...passed].map(([id, won]) => [id, { passed: won, helped: helped.has(id), at: 0 }]);
}
