// Arrange the lines here; Python only judges the result.
const HOW = 'Drag a line up or down to move it, and sideways to indent it. Or choose one, and use these buttons or the arrow keys.';
const MOVES = {
  ArrowUp: ['Move up', -1, 0], ArrowDown: ['Move down', 1, 0], ArrowLeft: ['Indent less', 0, -1], ArrowRight: ['Indent more', 0, 1],
};
const STEP = 30, DEEPEST = 8; // pixels for each level of indentation, and levels

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function status(className) {
  const made = element('div', {className});
  made.setAttribute('role', 'status');
  return made;
}

function gapsToFill(model, changed) {
  const gap = model.get('gap'), choices = [...new Set(model.get('lines'))];
  const rows = model.get('frame').map((line, place) => {
    if (line.trim() !== gap) return {node: element('li', {}, line), code: () => line};
    const menu = element('select', {onchange: changed}, ...[gap, ...choices].map(text => new Option(text, text)));
    menu.setAttribute('aria-label', `Line ${place + 1}`);
    const margin = line.replace(gap, '');
    return {node: element('li', {}, margin, menu), code: () => margin + menu.value};
  });
  const loose = element('ul', {className: 'wg-lines'}, ...choices.map(text => element('li', {}, text)));
  return {
    parts: [element('ol', {className: 'wg-lines'}, ...rows.map(row => row.node)), element('p', {}, 'The lines to choose from:'), loose],
    buttons: [],
    code: () => rows.map(row => row.code()).join('\n'),
  };
}

function linesToOrder(model, changed) {
  const list = element('ol', {className: 'wg-lines wg-loose'}), said = status('wg-unseen');
  const rows = () => [...list.children];
  const depthOf = row => Number(row.dataset.depth ?? 0);
  let chosen;

  const choose = row => {
    chosen?.classList.remove('wg-chosen');
    (chosen = row).classList.add('wg-chosen');
  };
  // The others move round it, since a row that left the page would lose the focus and the pointer.
  const put = (row, place, depth) => {
    const others = rows().filter(other => other !== row);
    place = Math.max(0, Math.min(place, others.length));
    depth = Math.max(0, Math.min(depth, DEEPEST));
    if (place === rows().indexOf(row) && depth === depthOf(row)) return;
    row.before(...others.slice(0, place));
    row.after(...others.slice(place));
    row.dataset.depth = depth;
    row.style.marginLeft = `${depth * STEP}px`;
    said.textContent = `Line ${place + 1} of ${others.length + 1}, indented ${depth}: ${row.textContent}`;
    changed();
  };
  const move = key => put(chosen, rows().indexOf(chosen) + MOVES[key][1], depthOf(chosen) + MOVES[key][2]);

  const drag = (row, start) => {
    const depth = depthOf(row);
    row.focus({preventScroll: true});
    row.setPointerCapture(start.pointerId);
    row.onpointermove = ({clientX, clientY}) => {
      const isAbove = other => other.getBoundingClientRect().top + other.offsetHeight / 2 < clientY;
      const place = rows().filter(other => other !== row && isAbove(other)).length;
      put(row, place, depth + Math.round((clientX - start.clientX) / STEP));
    };
    row.onlostpointercapture = () => { row.onpointermove = null; };
  };
  for (const text of model.get('lines')) {
    const row = element('li', {tabIndex: 0, onfocus: () => choose(row)}, text);
    row.onpointerdown = event => { if (!event.button) drag(row, event); };
    list.append(row);
  }
  choose(list.firstElementChild);
  const application = element('div', {}, list); // so that a screen reader passes the arrow keys on
  application.setAttribute('role', 'application');
  application.setAttribute('aria-label', 'Lines to put in order. Tab chooses one, and the arrow keys move and indent it.');
  application.onkeydown = event => {
    if (!(event.key in MOVES)) return;
    event.preventDefault();
    move(event.key);
  };
  return {
    parts: [element('p', {}, HOW), application, said],
    buttons: Object.entries(MOVES).map(([key, [label]]) => element('button', {onclick: () => move(key)}, label)),
    code: () => rows().map(row => '    '.repeat(depthOf(row)) + row.textContent).join('\n'),
  };
}

function render({model, el}) {
  const verdict = status('wg-verdict');
  const kind = model.get('frame').length ? gapsToFill : linesToOrder;
  const {parts, buttons, code} = kind(model, () => verdict.replaceChildren());
  const check = element('button', {className: 'wg-check', onclick: () => model.send({code: code()})}, 'Check these lines');
  const row = element('div', {className: 'wg-moves'}, ...buttons, check);
  const puzzle = element('div', {className: 'wg-puzzle tex2jax_ignore mathjax_ignore', tabIndex: -1}, ...parts, row, verdict);
  puzzle.setAttribute('data-lm-suppress-shortcuts', ''); // or JupyterLab would go to another cell
  model.on('change:verdict', () => { verdict.innerHTML = model.get('verdict'); });
  el.append(puzzle);
}

export default {render};
