// Starts the player, and hands it what the reader does: clicks, keys, scrolls and pinches.

/* global page, unpack, Player, hashOf, cancelHashChange, shareHash, outerWindow */

const STEPS_WITH_SHIFT = 10;

/**
 * Picks another entry of the menu of speeds.
 * @param {number} by How many entries to move down the menu.
 */
function changeSpeed(by) {
  const index = page.speed.selectedIndex + by;
  if (index >= 0 && index < page.speed.length) page.speed.selectedIndex = index;
}

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

/**
 * What a key does, if anything.
 * @param {Player} player
 * @param {KeyboardEvent} event
 * @returns {(() => void) | null}
 */
function actionOf(player, { key, shiftKey, target }) {
  const steps = shiftKey ? STEPS_WITH_SHIFT : 1;
  // A presenter's clicker sends Page Up and Page Down.
  if (["ArrowLeft", "PageUp", ","].includes(key)) return () => player.step(-steps);
  if (["ArrowRight", "PageDown", "."].includes(key)) return () => player.step(steps);
  if (target === page.slider && key === "ArrowDown") return () => player.step(-steps);
  if (target === page.slider && key === "ArrowUp") return () => player.step(steps);
  if (key === "Home") return () => player.stopAt(0);
  if (key === "End") return () => player.stopAt(player.lastFrame);
  if (["-", "<"].includes(key)) return () => changeSpeed(-1);
  if (["+", "=", ">"].includes(key)) return () => changeSpeed(1);
  // With Caps Lock, a letter comes as a capital.
  const letter = key.toLowerCase();
  if (letter === "f") return toggleFullscreen;
  // On a button or the menu of speeds, the space bar keeps its usual meaning.
  const isOnControl = target instanceof HTMLButtonElement || target === page.speed;
  if (letter === "k" || (key === " " && !isOnControl)) return () => player.toggle();
  return null;
}

/**
 * @param {Player} player
 * @param {KeyboardEvent} event
 */
function pressKey(player, event) {
  // The field with the address needs its keys for itself.
  if (event.target === page.address) {
    if (event.key === "Escape") page.link.focus();
    return;
  }
  const action = actionOf(player, event);
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** @param {Player} player */
function listenToControls(player) {
  page.play.addEventListener("click", () => player.toggle());
  page.canvas.addEventListener("click", () => player.toggle());
  page.back.addEventListener("click", () => player.step(-1));
  page.forward.addEventListener("click", () => player.step(1));
  page.link.addEventListener("click", () => {
    player.stopAt(player.playhead.frame);
    shareHash(hashOf(player.log, player.playhead.frame));
  });
  page.address.addEventListener("blur", () => (page.sharing.hidden = true));
  // A player that is written into its page, as in a notebook, has no address to share.
  page.link.hidden = !["http:", "https:", "file:"].includes(location.protocol);
  page.fullscreen.addEventListener("click", toggleFullscreen);
  page.fullscreen.hidden = !document.fullscreenEnabled;
  // A clicked button loses the focus, so that the space bar plays and does not press it again.
  addEventListener("click", (event) => {
    // `detail` counts the clicks of a pointer, and is 0 if a key pressed the button.
    const isByPointer = event.detail > 0;
    if (isByPointer && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
  addEventListener("keydown", (event) => pressKey(player, event));
  addEventListener("hashchange", () => {
    cancelHashChange();
    player.followAddress();
  });
}

/** @param {Player} player */
function listenToScreen(player) {
  // The window's resize event also comes after a zoom, which changes the density of pixels.
  addEventListener("resize", () => player.fit());
  // The visual viewport is the part of the page that a pinch has enlarged.
  outerWindow().visualViewport?.addEventListener("resize", () => player.fit());
  new ResizeObserver(() => player.fit()).observe(document.documentElement);
  new IntersectionObserver((changes) => {
    for (const { isIntersecting } of changes) player.setOnScreen(isIntersecting);
  }).observe(page.stage);
}

async function start() {
  const isInIframe = window !== window.top;
  document.documentElement.classList.toggle("is-framed", isInIframe);
  const player = new Player(await unpack(page.data.text));
  const didPauseAtLinkedFrame = player.followAddress();
  if (!didPauseAtLinkedFrame) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      player.setPlaying(false);
      player.show(player.lastFrame);
    } else {
      player.playFromPoster();
    }
  }
  listenToControls(player);
  listenToScreen(player);
  player.fit();
}

start().catch((error) => {
  page.failure.hidden = false;
  throw error;
});
