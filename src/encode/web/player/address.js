// The address of each frame, such as `#step=17` or `#generate=5`.

/* global page */
/* exported hashOf, frameOfHash, setHash, cancelHashChange, shareHash */

/**
 * The address bar changes only once the frame has stayed the same this long, since browsers limit
 * how often it may change.
 */
const ADDRESS_DELAY_MILLISECONDS = 200;

/**
 * The hash that opens `frame`. A hash is the end of an address, from the `#` on. A frame with no
 * step number is named by its stage, and by how many steps of that stage are done.
 * @param {Log} log
 * @param {number} frame
 */
function hashOf({ frames, stages }, frame) {
  if (frame === frames.step.length - 1) return "#step=end";
  const hasStepNumber = frames.step[frame] >= 0;
  if (hasStepNumber) return `#step=${frames.step[frame]}`;
  return `#${stages[frames.stage[frame]].address}=${frames.done[frame]}`;
}

/**
 * The frame that `hash` names. A long stage does not keep every step, so this is the frame
 * with the highest number that is not above the number in `hash`.
 * @param {Log} log
 * @param {string} hash
 * @returns {number | null} Null if the hash names no frame.
 */
function frameOfHash({ frames, stages }, hash) {
  if (hash === "#step=end") return frames.step.length - 1;
  const match = /^#([\w-]+)=(\d+)$/.exec(hash);
  if (!match) return null;
  const name = match[1];
  const wanted = Number(match[2]);
  const numberByFrame = name === "step" ? frames.step : frames.done;
  let found = null;
  let highest = -1;
  for (const [frame, number] of numberByFrame.entries()) {
    const hasName = name === "step" || name === stages[frames.stage[frame]].address;
    if (hasName && number > highest && number <= wanted) {
      found = frame;
      highest = number;
    }
  }
  return found;
}

/** @param {string} hash */
function addressWith(hash) {
  return location.href.split("#")[0] + hash;
}

let addressTimer = 0;

/**
 * Makes the address bar end in `hash`, after a short delay.
 * @param {string} hash
 */
function setHash(hash) {
  cancelHashChange();
  addressTimer = setTimeout(() => {
    try {
      history.replaceState(null, "", addressWith(hash));
    } catch {
      // A sandboxed iframe is not allowed to change its address. The player works all the same.
    }
  }, ADDRESS_DELAY_MILLISECONDS);
}

/** Calls off any change of the address that is still waiting. */
function cancelHashChange() {
  clearTimeout(addressTimer);
}

/**
 * Copies the whole address to the clipboard. It also shows the address on the page, since a player
 * in an iframe has no address bar of its own.
 * @param {string} hash
 */
function shareHash(hash) {
  page.address.value = addressWith(hash);
  page.sharing.hidden = false;
  page.copied.hidden = true;
  page.address.focus();
  page.address.select();
  // Unlike `navigator.clipboard`, this needs neither HTTPS nor permission from the page around
  // the iframe.
  const wasCopied = document.execCommand("copy");
  page.copied.hidden = !wasCopied;
}

