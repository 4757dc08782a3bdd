// Runs each time the board is drawn, and passes clicks and keys to Python through a hidden field.
// The widget's own element outlives each drawing, so it is the one that listens and holds the focus.
const board = this.closest('.widget-html');
if (board && !board.wired) {
  board.wired = true;
  board.tabIndex = 0;
  board.setAttribute('role', 'application');
  board.setAttribute('aria-label', 'The board. ' + this.dataset.keys);
  board.setAttribute('data-lm-suppress-shortcuts', ''); // or JupyterLab would cut the cell on X

  const events = [];
  const send = event => {
    // Numbered by the clock, so that the numbers still rise after the page is reloaded.
    events.push([Math.max(Date.now(), events.length ? events.at(-1)[0] + 1 : 0), event]);
    const field = board.closest('.wg-live').querySelector('.wg-events input');
    field.value = JSON.stringify(events.slice(-100));
    field.dispatchEvent(new Event('input', {bubbles: true}));
  };

  // A click would be lost if the board were redrawn between the press and the release.
  const partAt = event => event.target.closest('[data-part]')?.dataset.part ?? '';
  let pressed = '';
  board.addEventListener('pointerdown', event => { pressed = event.button ? '' : partAt(event); });
  board.addEventListener('pointerup', event => {
    const released = partAt(event);
    if (pressed && pressed === released) send(pressed);
    else if (pressed.startsWith('tile') && released.startsWith('square'))
      send(pressed.replace('tile', 'drag') + released.replace('square', ''));
    pressed = '';
    board.focus({preventScroll: true});
  });

  board.addEventListener('keydown', event => {
    const shortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
    if (shortcut || !/^(.|Arrow\w+|Enter|Escape|Backspace)$/u.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    send('key ' + event.key);
  });
}
