// Read a saved notebook, as courses/saved_work.py does.

import { recordsFromCards } from "./verdicts.js";

export const RECORDS = "wordgames_records";
const STATEMENT = /(?:^@[^\n]*\n)*^\S[^\n]*\n(?:[ \t][^\n]*\n)*/gm;
const DEFINITION = /^(?:def|class) ([\p{L}\p{N}_]+)/gmu;

const joined = (text) => [text ?? ""].flat().join("");
const hasTag = (cell, tag) => cell.metadata?.tags?.includes(tag);

function crc32(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

function fingerprints(code) {
  const lines = code.split("\n").filter((line) => /^\s*[^\s#]/.test(line));
  return (lines.map((line) => `${line.trimEnd()}\n`).join("").match(STATEMENT) ?? []).map(crc32);
}

// Null if the file is damaged.
export function readNotebook(file) {
  try {
    const { cells, metadata } = file.content;
    const code = cells.filter((cell) => cell.cell_type === "code");
    const inOrderRun = [...code].sort((a, b) => (a.execution_count ?? 0) - (b.execution_count ?? 0));
    const outputs = inOrderRun.flatMap((cell) => cell.outputs ?? []);
    const records = [metadata, ...outputs.map((output) => output.metadata ?? {})]
      .flatMap((place) => Object.entries(place[RECORDS] ?? {}))
      .filter(([, record]) => typeof record?.at === "number");
    const definedIn = (cell) => [...joined(cell.source).matchAll(DEFINITION)].map((found) => [found[1], cell.id]);
    return {
      file,
      path: file.path,
      about: metadata.wordgames ?? {},
      origin: metadata.wordgames_site ?? {},
      isSolved: cells.some((cell) => hasTag(cell, "solution")),
      defined: new Map(code.filter((cell) => hasTag(cell, "exercise")).flatMap(definedIn)), // each name's cell
      fingerprints: new Set(code.flatMap((cell) => fingerprints(joined(cell.source)))),
      version: crc32(cells.map((cell) => joined(cell.source)).filter((text) => text.trim()).join("\0")),
      records: [...records, ...recordsFromCards(outputs.map((output) => joined(output.data?.["text/plain"])))],
      workedAt: Math.max(0, ...records.map(([, record]) => record.at)),
    };
  } catch {
    return null;
  }
}
