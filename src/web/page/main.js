// Joins the module to the page, and starts.

const ICON_SIZE = 64;

/** @type {Record<string, (message: never) => void>} */
const receivers = {
  pack: receivePack,
  level: receiveLevel,
  card: receiveCard,
  status: receiveStatus,
  wake,
  toast: (/** @type {TextMessage} */ { text }) => toast(text),
  games: (/** @type {TextMessage} */ { text }) => download(`${pack.name}.spoorgames`, text),
  // These two call the module in turn, so they wait until it has returned.
  command: (/** @type {TextMessage} */ { text }) => queueMicrotask(() => runCommand(text)),
  menu: (/** @type {TextMessage} */ { text }) => queueMicrotask(() => pressMenu(text)),
};

/** @type {Record<string, (...values: number[]) => number | boolean | void>} */
const pageImports = {
  receive: (type, json) => receivers[readText(type)](/** @type {never} */ (JSON.parse(readText(json)))),
  load(key) {
    const text = loadText(readText(key));
    return text === null ? 0 : writeText(text);
  },
  store: (key, text) => storeText(readText(key), readText(text)),
  translate,
  play_sound: playSound,
  decode_picture: decodePicture,
  take_picture: takePicture,
};

function redraw() {
  const { screen } = document.body.dataset;
  if (screen === "title") drawCover();
  else if (screen === "levels") watchThumbnails();
  else wake();
}

// The tab shows the game's hero.
function drawIcon() {
  const icon = document.createElement("canvas");
  call("draw_picture", lendCanvas(icon, ICON_SIZE, ICON_SIZE, 1), 0, 0, ICON_SIZE, 1);
  findAll("link[rel=icon]")[0].setAttribute("href", icon.toDataURL());
}

// A window that moves to a denser screen keeps its size.
function watchDensity() {
  const onChange = () => {
    redraw();
    watchDensity();
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
}

/** @param {unknown} cause */
function giveUp(cause) {
  for (const section of findAll("main > section")) section.hidden = true;
  byId("sorry").hidden = false;
  setText(byId("cause"), String(cause));
  document.body.dataset.status = "unsupported";
}

async function start() {
  byId("sorry").hidden = true;
  await loadModule({ canvas: canvasImports, page: pageImports });
  const failure = call("open", readEmbedded("pack"), Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
  if (failure !== 0) throw new Error(readText(failure));
  await Promise.all(decodings);
  call("send_pack");
  currentLevel = pack.next;
  watchInput();
  watchDensity();
  drawIcon();
  const sizes = new ResizeObserver(redraw);
  for (const id of ["stage", "cover", "levels"]) sizes.observe(byId(id));
  addEventListener("popstate", followAddress);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && giveUp(event.error));
  followAddress();
}

start().catch(giveUp);
