// Goes into every live widget, to give its controls the names that ipywidgets leaves out.
const each = (selector, act) => document.querySelectorAll('.wg-live ' + selector).forEach(act);

function nameControls() {
  each(':is(.noUi-handle, .ui-slider-handle, .widget-readout)', part => {
    const label = part.closest('.widget-slider, .widget-hslider')?.querySelector('label');
    if (label) part.setAttribute('aria-label', label.textContent);
  });
  each('.widget-readout', readout => readout.setAttribute('role', 'textbox'));
  each('.widget-play', ({children}) => {
    const first = children.length > 3 ? ['Play', 'Pause'] : ['Play or pause']; // ipywidgets 7, or 8
    [...first, 'Back to the start', 'Repeat'].forEach((title, place) => {
      for (const name of ['title', 'aria-label']) children[place]?.setAttribute(name, title);
    });
  });
  // Or JupyterLab would take a menu's arrow keys, and go to another cell.
  each('select', menu => menu.setAttribute('data-lm-suppress-shortcuts', ''));
  each(':is(.wg-caption, .wg-said)', caption => caption.setAttribute('role', 'status'));
}

// A widget gets its classes only when its cell comes on screen, so one observer watches the whole page.
// It starts as this file loads, since `render` is never called if that was slow.
if (!window.wordgamesNames) {
  window.wordgamesNames = new MutationObserver(changes => {
    if (changes.some(change => change.target.closest?.('.wg-live'))) nameControls();
  });
  window.wordgamesNames.observe(document.body, {childList: true, subtree: true, attributeFilter: ['class']});
}

nameControls();

export default {render: nameControls};
