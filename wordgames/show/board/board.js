// The board's front end. Python draws the `parts`; this puts them in place and reports what is done.
const BOARD_KEY = /^(.|Arrow\w+|Enter|Escape|Backspace)$/u;

function render({model, el}) {
  el.innerHTML = model.get('frame');
  const game = el.firstElementChild;
  const board = game.querySelector('.wg-board'), field = game.querySelector('input');
  // With the turn that was on show, so that a second press cannot spend the next one.
  const send = (kind, detail) => model.send({kind, detail, turn: model.get('turn')});
  const focusBoard = () => board.focus({preventScroll: true});

  const drawn = {};
  const draw = () => {
    for (const [name, html] of Object.entries(model.get('parts'))) {
      if (drawn[name] !== html) game.querySelector(`[data-shows=${name}]`).innerHTML = html;
      drawn[name] = html;
    }
  };
  draw();
  model.on('change:parts', draw);

  let unsent = false;
  const clearField = () => { field.value = ''; unsent = false; };
  const sendField = kind => { send(kind, field.value); unsent = false; };
  model.on('change:turn', clearField);
  field.addEventListener('input', () => { unsent = field.value.trim() !== ''; });

  // A click would be lost if the board were redrawn between the press and the release.
  const partAt = event => event.target.closest('[data-part]')?.dataset.part ?? '';
  let pressed = '';
  board.addEventListener('pointerdown', event => { pressed = event.button ? '' : partAt(event); });
  board.addEventListener('pointerup', event => {
    const released = partAt(event), [kind, ...detail] = pressed.split(' ');
    if (pressed && pressed === released) send(kind, detail.join(' '));
    else if (kind === 'tile' && released.startsWith('square'))
      send('drag', released.replace('square', detail[0]));
    pressed = '';
    focusBoard();
  });

  game.addEventListener('click', event => {
    const label = event.target.closest('button')?.textContent;
    if (!label) return;
    focusBoard();
    if (event.detail > 1) return; // the second half of a double click
    if (label === 'Play' && unsent) return sendField('submit');
    if (label !== 'Play') clearField(); // a refused move stays there, to be corrected
    send('press', label);
  });

  game.addEventListener('keydown', event => {
    const {key, target} = event;
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (shortcut || event.isComposing || !BOARD_KEY.test(key)) return;
    event.stopPropagation();
    if (target === field) {
      if (key === 'Enter' && field.value.trim()) sendField('type');
    } else if (!(target.matches('button, summary') && ['Enter', ' '].includes(key))) {
      event.preventDefault();
      if (!(key === 'Enter' && event.repeat)) send('key', key);
      focusBoard();
    }
  });
}

export default {render};
