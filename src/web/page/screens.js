// The title and the list of levels, and the ways between all screens.

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} selector @param {ParentNode} [within] */
function findAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** @param {HTMLElement} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
  element.hidden = text === "";
}

/** @param {string} id */
function copyTemplate(id) {
  const template = /** @type {HTMLTemplateElement} */ (byId(id));
  return /** @type {HTMLElement} */ (findAll("*", template.content)[0].cloneNode(true));
}

/** @param {HTMLElement} element */
function canvasIn(element) {
  return /** @type {HTMLCanvasElement} */ (element.querySelector("canvas"));
}

/** @type {PackMessage} */
let pack;
let currentLevel = 0;

function showMute() {
  for (const button of findAll("[data-command=mute]")) {
    button.classList.toggle("muted", isMuted);
    button.title = pack.words[isMuted ? "unmute" : "mute"];
    button.setAttribute("aria-label", button.title);
  }
}

/** @param {PackMessage} message */
function receivePack(message) {
  pack = message;
  for (const element of findAll("[data-word]")) element.textContent = pack.words[element.dataset.word || ""];
  for (const element of findAll("[data-label]")) {
    element.setAttribute("aria-label", pack.words[element.dataset.label || ""]);
    if (element.tagName === "BUTTON") element.title = pack.words[element.dataset.label || ""];
  }
  for (const element of findAll(".pack-name")) setText(element, pack.name);
  for (const element of findAll(".pack-progress")) setText(element, pack.progress);
  setText(byId("credit"), pack.credit);
  setText(byId("introduction"), pack.introduction);
  setText(byId("continue"), pack.play);
  byId("choose").hidden = pack.levels.length < 2;
  Object.assign(byId("save-games"), { hidden: !pack.hasGames, title: pack.gamesPurpose });
  showMute();
}

/** @param {HTMLElement} frame @param {number} level */
function drawLevel(frame, level) {
  const [width, height, ratio] = [frame.clientWidth, frame.clientHeight, devicePixelRatio];
  if (width > 0 && height > 0) call("draw_level", lendCanvas(canvasIn(frame), width, height, ratio), level, width, height, ratio);
}

function drawCover() {
  const cover = canvasIn(byId("cover"));
  const glow = /** @type {HTMLCanvasElement} */ (byId("glow"));
  drawLevel(byId("cover"), pack.next);
  getContext(glow, {}).clearRect(0, 0, glow.width, glow.height);
  getContext(glow, {}).drawImage(cover, 0, 0, glow.width, glow.height);
}

// A pack may have a thousand levels, so a picture is drawn only when it comes into view.
const thumbnails = new IntersectionObserver((entries) => {
  for (const entry of entries.filter((each) => each.isIntersecting)) {
    const frame = /** @type {HTMLElement} */ (entry.target);
    thumbnails.unobserve(frame);
    drawLevel(frame, Number(frame.dataset.level));
  }
});

function watchThumbnails() {
  thumbnails.disconnect();
  for (const frame of findAll("#cards .picture")) thumbnails.observe(frame);
}

/** @param {LevelCard} level @param {number} index */
function makeLevelCard(level, index) {
  const item = copyTemplate("level-card");
  findAll(".picture", item)[0].dataset.level = String(index);
  setText(findAll("strong", item)[0], `${index + 1}. ${level.title}`);
  setText(findAll("small", item)[0], level.best);
  findAll(".tick", item)[0].hidden = !level.isCleared;
  findAll(".tick", item)[0].setAttribute("aria-label", pack.words.cleared);
  findAll("button", item)[0].addEventListener("click", () => playLevel(index));
  return item;
}

/** @param {"title" | "levels" | "play"} screen */
function showScreen(screen) {
  document.body.dataset.screen = screen;
  for (const section of findAll("main > section")) section.hidden = section.id !== screen;
  if (screen === "play") return;
  showAddress(screen === "levels" ? "#levels" : "");
  call("stop");
  call("send_pack");
  Object.assign(document.body.dataset, { status: "menu", turn: "0", phase: "stopped" });
  document.title = pack.name;
  if (screen === "title") {
    drawCover();
    byId("continue").focus({ preventScroll: true });
  } else {
    byId("cards").replaceChildren(...pack.levels.map(makeLevelCard));
    watchThumbnails();
    findAll("#cards button")[currentLevel].focus();
  }
}

/** @param {number} index */
function playLevel(index) {
  showScreen("play");
  call("start", index);
}

function goBack() {
  const { screen } = document.body.dataset;
  if (screen !== "title") showScreen(screen === "play" && pack.levels.length > 1 ? "levels" : "title");
}

/**
 * Moves the focus to the nearest button that lies this way, for arrows and gamepads.
 * @param {string} direction
 */
function moveFocus(direction) {
  const menu = byId(document.body.dataset.screen === "play" ? "card" : document.body.dataset.screen || "");
  const buttons = findAll("button", menu).filter((button) => button.offsetParent !== null);
  const from = buttons.find((button) => button === document.activeElement);
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  /** @param {HTMLElement} button */
  const measure = (button) => {
    const [a, b] = [(from || button).getBoundingClientRect(), button.getBoundingClientRect()];
    const [across, down] = [(b.left + b.right - a.left - a.right) / 2, (b.top + b.bottom - a.top - a.bottom) / 2];
    const [along, aside] = direction === "up" || direction === "down" ? [down, across] : [across, down];
    return sign * along > 4 ? sign * along + 3 * Math.abs(aside) : Infinity;
  };
  const nearest = buttons.filter((button) => measure(button) < Infinity).sort((a, b) => measure(a) - measure(b))[0];
  const next = from ? nearest : buttons[0];
  if (next) next.focus();
}

let toastTimer = 0;

/** @param {string} text */
function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), 4000);
}
