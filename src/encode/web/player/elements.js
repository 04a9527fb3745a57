// The elements of the page that the script works with.

/* exported page */

/**
 * The element of the page that has this `id`. Throws unless it is an instance of `type`.
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no #${id}`);
  return found;
}

const page = {
  data: element("data", HTMLScriptElement),
  stage: element("stage", HTMLElement),
  canvas: element("picture", HTMLCanvasElement),
  failure: element("failure", HTMLElement),
  transcript: element("transcript", HTMLElement),
  frameText: element("frame-text", HTMLElement),
  controls: element("controls", HTMLElement),
  slider: element("slider", HTMLInputElement),
  phases: element("phases", HTMLElement),
  sharing: element("sharing", HTMLElement),
  address: element("address", HTMLInputElement),
  copied: element("copied", HTMLElement),
  back: element("back", HTMLElement),
  play: element("play", HTMLElement),
  forward: element("forward", HTMLElement),
  status: element("status", HTMLElement),
  speed: element("speed", HTMLSelectElement),
  link: element("link", HTMLElement),
  fullscreen: element("fullscreen", HTMLElement),
};

