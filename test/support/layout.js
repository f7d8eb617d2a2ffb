// Measures a game's layout. All but the lists of sizes runs in the page, on the game's element.
const touch = (width, height) => ({ width, height, hasTouch: true, isMobile: true });

export const UPRIGHT = [touch(320, 568), touch(360, 640), touch(390, 844)];
export const SIDEWAYS = touch(844, 390);
export const TOUCH_SCREENS = [...UPRIGHT, touch(667, 375), SIDEWAYS, touch(768, 1024)];
export const LAPTOP = { width: 1440, height: 900 };
export const MONITORS = [{ width: 1280, height: 720 }, LAPTOP, { width: 1920, height: 1080 }];

/** The box of the board that is played on. */
export function boardOf({ shadowRoot }) {
  const board = ['.placing [part~=own]', '[part~=target]', '[part~=board]']
    .map((selector) => shadowRoot.querySelector(selector))
    .find(Boolean);
  return board.getBoundingClientRect().toJSON();
}

/** What scrolls, is out of sight, or has left the toolbar’s row. */
export function faultsOf({ shadowRoot }) {
  const find = (selector) => [...shadowRoot.querySelectorAll(selector)];
  const scrolling = [document.documentElement, ...find('.content')]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
    .map((box) => `${box.className || 'the page'} scrolls`);
  const out = find('.dialog, .screen:not([inert]) [part~=board]')
    .filter((box) => {
      const { top, left, bottom, right } = box.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    })
    .map((box) => `${box.className} is out of the window`);
  const astray = find('[part~=toolbar] > .tool')
    .filter((tool) => tool.getBoundingClientRect().top > 12)
    .map((tool) => `${tool.ariaLabel} is not in the top row`);
  const ending = shadowRoot.querySelector('.ending')?.getBoundingClientRect();
  const covered = find('[part~=board]')
    .map((board) => board.getBoundingClientRect())
    .filter(({ right, bottom }) => ending && right > ending.left && bottom > ending.top)
    .map(() => 'the ending covers a board');
  return [...scrolling, ...out, ...astray, ...covered];
}

export function smallControlsOf({ shadowRoot }) {
  return [...shadowRoot.querySelectorAll('button, a, input, select, textarea, summary')]
    .filter((control) => control.checkVisibility())
    .map((control) => (control.type === 'checkbox' && control.closest('label')) || control)
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((control) => `${control.ariaLabel ?? control.textContent.trim()} is under 44 px`);
}
