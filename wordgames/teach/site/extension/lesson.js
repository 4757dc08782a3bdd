// JupyterLab as a page of a course: one lesson alone, a way back, and a memory of what was passed.

import { RECORDS } from "./notebooks.js";
import { HOME, IS_A_SITE, addressOf, askToKeep } from "./place.js";

const STOP_COMMANDS = ["notebook:interrupt-kernel", "kernelmenu:interrupt"];
const SLOW_CELL = 5000; // milliseconds
const STILL_BUSY = "Python has not stopped yet. If it does not, choose Kernel → Restart Kernel. Your code is kept.";
const STYLE = `
  #jp-MainLogo { display: none; }
  #wg-home {
    order: -1; align-self: center; margin: 0 12px 0 4px; padding: 4px 8px; white-space: nowrap;
    color: var(--jp-content-link-color); font-size: 15px; font-weight: 600;
  }
  #wg-home:hover { text-decoration: underline; }
  /* The lessons teach the reading of a traceback, whose usual colours are faint on its pink. */
  [data-jp-theme-light="true"] .jp-RenderedText pre {
    .ansi-yellow-fg { color: #755400; }
    .ansi-cyan-fg { color: #09616b; }
    .ansi-green-fg { color: #0a6630; }
    .ansi-red-fg { color: #a8231b; }
  }`;
const FRAGMENT = location.hash; // before JupyterLab tidies the address

// JupyterLab adds to the history whenever it settles on an address, so Back would never leave.
history.pushState = history.replaceState;
addEventListener("pageshow", (event) => event.persisted && location.reload()); // it may be stale

const notebooks = new Set();

async function leaveFor(address) {
  for (const { context, isDisposed } of notebooks) {
    if (!isDisposed && context.model.dirty) await context.save();
  }
  location.assign(address);
}

// JupyterLab takes a save in the middle of another for somebody else's edit, and offers to reload.
function queueSaves(context) {
  const save = context.save.bind(context);
  let last = Promise.resolve();
  context.save = () => (last = last.then(save, save));
}

function addLinks(commands) {
  const home = Object.assign(document.createElement("a"), { id: "wg-home", href: HOME, textContent: "← All lessons" });
  document.getElementById("jp-top-panel").append(home);
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
  const isForANewTab = (event) => event?.ctrlKey || event?.metaKey;
  home.onclick = (event) => {
    if (isForANewTab(event)) return;
    event.preventDefault();
    leaveFor(HOME);
  };
  // Another lesson is another page, so that Back returns, and this lesson's Python is let go.
  // JupyterLab's versions mark such a link differently, but all of them end in this command.
  const execute = commands.execute.bind(commands);
  commands.execute = async (id, args) => {
    if (id !== "rendermime:handle-local-link" || !args.path.endsWith(".ipynb")) return execute(id, args);
    const address = addressOf(args.path) + (args.id ?? "");
    return isForANewTab(window.event) ? open(address) : leaveFor(address);
  };
  // The middle button would download the lesson.
  addEventListener("auxclick", (event) => {
    const link = event.target.closest?.(".jp-Notebook a");
    if (event.button !== 1 || link?.origin !== location.origin) return;
    event.preventDefault();
    link.dispatchEvent(new MouseEvent("click", { ctrlKey: true, bubbles: true, cancelable: true }));
  });
}

// Running a cell clears its output, and with it the record. The notebook's metadata keeps a copy.
function keepRecords({ context: { model }, sessionContext }) {
  sessionContext.iopubMessage.connect((_, { content }) => {
    const kept = model.getMetadata(RECORDS) ?? {};
    const fresh = Object.entries(content.metadata?.[RECORDS] ?? {}).filter(([key, { at }]) => at > (kept[key]?.at ?? 0));
    if (!fresh.length) return;
    model.setMetadata(RECORDS, { ...kept, ...Object.fromEntries(fresh) });
    const isSummary = content.data["text/plain"]?.startsWith("Exercises passed");
    if (!isSummary && fresh.some(([, record]) => "passed" in record)) clearSummaries(model);
    askToKeep();
  });
}

// What `progress` said before this verdict would now contradict the map.
function clearSummaries(model) {
  for (const cell of model.cells) {
    if (cell.outputs?.length && /^progress\(.*\)\s*$(?![^])/m.test(cell.sharedModel.getSource())) cell.clearExecution();
  }
}

// Run All jumps to the foot of the lesson, far from a cell that fails or never ends.
function showWhatHoldsUp({ content, sessionContext }) {
  const requestOf = ({ outputArea }) => (outputArea?.future?.isDisposed ? null : outputArea?.future?.msg.header.msg_id);
  const show = (at) => content.mode === "edit" || content.scrollToItem(at, "start").catch(() => {});
  let failed = Infinity; // the first error is the cause, and later cells may yet run and fail too
  sessionContext.iopubMessage.connect((_, { header: { msg_type }, parent_header: { msg_id } }) => {
    if (!["execute_input", "error"].includes(msg_type)) return;
    const at = content.widgets.findIndex((cell) => requestOf(cell) === msg_id);
    const cell = content.widgets[at];
    const holdsUpOthers = cell && content.widgets.slice(at + 1).some(requestOf);
    if (at <= failed || !holdsUpOthers) failed = Infinity;
    if (at > failed || !holdsUpOthers || cell.model.getMetadata("tags")?.includes("raises-exception")) return;
    if (msg_type === "error") show((failed = at));
    else setTimeout(() => cell.isDisposed || requestOf(cell) !== msg_id || show(at), SLOW_CELL);
  });
}

// kernel/stop_button.py has the other side.
function connectStopButton(app) {
  const addresses = new Map();
  new BroadcastChannel("wordgames-stop").onmessage = ({ data }) => addresses.set(data.client, data.address);
  app.commands.commandExecuted.connect((_, { id }) => {
    const kernel = app.shell.currentWidget?.sessionContext?.session?.kernel;
    if (!STOP_COMMANDS.includes(id) || kernel?.status !== "busy") return;
    // A cell that has only just begun has not given its address yet.
    const press = setInterval(() => {
      if (!addresses.get(kernel.clientId)) return;
      URL.revokeObjectURL(addresses.get(kernel.clientId));
      clearInterval(press);
    }, 20);
    const notice = { message: STILL_BUSY, type: "warning", options: { autoClose: 15000 } };
    const warning = setTimeout(() => app.commands.execute("apputils:notify", notice), 4000);
    kernel.statusChanged.connect(function ended() {
      if (kernel.status === "busy") return;
      clearInterval(press);
      clearTimeout(warning);
      kernel.statusChanged.disconnect(ended);
    });
  });
}

function hideSidebars(shell) {
  shell.collapseLeft();
  shell.collapseRight();
  for (const side of ["left", "right"]) {
    if (shell.isSideTabBarVisible(side)) shell.toggleSideTabBarVisibility(side);
  }
}

// JupyterLite's own opener would show the list of files, and take the lesson out of the address.
async function openFromTheAddress(app) {
  const path = new URLSearchParams(location.search).get("path");
  if (!path) return location.replace(HOME);
  await app.commands.execute("docmanager:open", { path });
}

function activate(app) {
  const noteCurrent = () => {
    const panel = app.shell.currentWidget;
    if (!panel?.sessionContext || !panel.context?.model.cells) return;
    if (IS_A_SITE) history.replaceState(null, "", addressOf(panel.context.path));
    if (notebooks.has(panel)) return;
    if (FRAGMENT && !notebooks.size) panel.revealed.then(() => panel.setFragment(FRAGMENT));
    notebooks.add(panel);
    queueSaves(panel.context);
    keepRecords(panel);
    showWhatHoldsUp(panel);
    panel.context.pathChanged.connect(noteCurrent);
  };
  app.shell.currentChanged.connect(noteCurrent);
  if (IS_A_SITE) connectStopButton(app);
  app.restored.then(() => {
    addLinks(app.commands);
    if (app.shell.mode === "single-document") hideSidebars(app.shell);
    return IS_A_SITE ? openFromTheAddress(app) : noteCurrent();
  });
}

export const plugin = { id: "wordgames:lesson", autoStart: true, activate };
