// Deno runs this, to give one job to a Python in WebAssembly or to take a snapshot of that Python.
import { cpuUsage } from "node:process";
import { runInThisContext } from "node:vm";

const plan = JSON.parse(Deno.args[0]);
const { loadPyodide } = await import(plan.loader);
const snapshot = plan.job && Deno.readFileSync(plan.snapshot);

// Pyodide starts with 30 MB, and cannot take in a snapshot of more unless it is grown first.
async function createPyodideModule(settings) {
  const { default: create } = await import(new URL("pyodide.asm.mjs", plan.loader));
  const module = await create(settings);
  if (snapshot && snapshot.length > module.HEAP8.length) module.growMemory(snapshot.length);
  return module;
}

const pyodide = await loadPyodide({
  createPyodideModule,
  indexURL: plan.runtime,
  env: plan.environment,
  stdin: () => null,
  stdout: () => {},
  stderr: () => {},
  ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
});

// Python's files are copies in memory, so nothing that it writes reaches the disk.
function copyIn(source, target) {
  if (Deno.statSync(source).isFile) {
    pyodide.FS.writeFile(target, Deno.readFileSync(source), { canOwn: true });
    return;
  }
  pyodide.FS.mkdirTree(target);
  for (const { name } of Deno.readDirSync(source)) copyIn(`${source}/${name}`, `${target}/${name}`);
}

function send(line) {
  const bytes = new TextEncoder().encode(line);
  for (let sent = 0; sent < bytes.length; ) sent += Deno.stdout.writeSync(bytes.subarray(sent));
}

const buffer = new Uint8Array(1 << 16);
function receive() {
  const count = Deno.stdin.readSync(buffer);
  return count ? new TextDecoder().decode(buffer.subarray(0, count)) : "";
}

const kit = Object.entries(JSON.parse(Deno.readTextFileSync(plan.kit)));
for (const folder of new Set(kit.map(([name]) => name.slice(0, name.lastIndexOf("/"))))) {
  pyodide.FS.mkdirTree(folder);
}
for (const [name, content] of kit) {
  pyodide.FS.writeFile(name, Uint8Array.fromBase64(content), { canOwn: true });
}

if (plan.job) {
  snapshot.buffer.transfer(0); // Pyodide has copied it, but would keep it
  // Not the whole folder, in which Deno also keeps its own files.
  pyodide.FS.mkdir("/job");
  for (const name of plan.files) copyIn(`${plan.job}/${name}`, `/job/${name}`);
  Deno.permissions.revokeSync({ name: "read" });
  const { main } = pyodide.pyimport("wordgames.teach.grading.execute.in_webassembly");
  globalThis.work = () => main(send, receive, Deno.exit, () => cpuUsage().user / 1e6);
  // Should the grader itself be killed, this ends us even inside a long call into C.
  runInThisContext("work()", { timeout: plan.milliseconds });
} else {
  pyodide.runPython(plan.prepare);
  Deno.writeFileSync(plan.snapshot, pyodide.makeMemorySnapshot());
}
