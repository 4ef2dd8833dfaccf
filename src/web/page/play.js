// The screen of a game: its frames, its figures and its cards.

const PICTURE_SIZE = 36;

let frameRequest = 0;
let frameTime = 0;

/** @param {number} seconds */
function drawFrame(seconds) {
  const stage = byId("stage");
  const [width, height, ratio] = [stage.clientWidth, stage.clientHeight, devicePixelRatio];
  if (width === 0 || height === 0) return false;
  const isMoving = call("advance", seconds, width, height);
  call("draw", lendCanvas(canvasIn(stage), width, height, ratio), ratio);
  return Boolean(isMoving);
}

/** @param {number} now */
function onFrame(now) {
  const seconds = Math.max(now - frameTime, 0) / 1000;
  frameTime = Math.max(now, frameTime);
  frameRequest = drawFrame(seconds) ? requestAnimationFrame(onFrame) : 0;
}

// Frames run only while something moves.
function wake() {
  if (frameRequest !== 0) return;
  frameTime = performance.now();
  frameRequest = requestAnimationFrame(onFrame);
}

/** @param {HTMLElement} list @param {Gauge[]} gauges */
function showGauges(list, gauges) {
  while (list.children.length > gauges.length) list.children[gauges.length].remove();
  while (list.children.length < gauges.length) list.append(copyTemplate("gauge"));
  findAll(".gauge", list).forEach((item, i) => {
    const { title, value, picture } = gauges[i];
    const drawn = `${currentLevel} ${picture} ${devicePixelRatio}`;
    setText(findAll("small", item)[0], title);
    setText(findAll("strong", item)[0], value);
    canvasIn(item).hidden = picture < 0;
    if (picture >= 0 && item.dataset.drawn !== drawn) {
      const canvas = lendCanvas(canvasIn(item), PICTURE_SIZE, PICTURE_SIZE, devicePixelRatio);
      call("draw_picture", canvas, currentLevel, picture, PICTURE_SIZE, devicePixelRatio);
    }
    item.dataset.drawn = drawn;
  });
}

/** @param {LevelMessage} level */
function receiveLevel(level) {
  currentLevel = level.index;
  showAddress(`#level=${level.index + 1}`);
  document.title = level.title === pack.name ? pack.name : `${level.title} · ${pack.name}`;
  setText(byId("level-title"), level.title);
  setText(byId("place"), level.place);
  setText(byId("goal"), level.goal);
  setText(byId("hint"), level.hint);
  setText(byId("controls"), level.controls);
  setText(byId("action"), level.action);
  setText(byId("use"), level.use);
  for (const button of findAll("#play [data-label=undo], #play [data-word=undo]")) button.hidden = !level.allowsUndo;
}

/** @param {CardButton} offer */
function makeCardButton({ command, label, purpose }) {
  const button = Object.assign(document.createElement("button"), { textContent: label, title: purpose });
  button.dataset.command = command;
  return button;
}

/** @param {CardMessage} card */
function receiveCard(card) {
  byId("veil").hidden = card.heading === "";
  byId("veil").dataset.place = card.place;
  setText(byId("card-heading"), card.heading);
  setText(byId("card-body"), card.body);
  setText(byId("card-note"), card.note);
  showGauges(byId("card-seats"), card.seats);
  byId("card-buttons").replaceChildren(...card.buttons.map(makeCardButton));
  (findAll("#card-buttons button")[0] || byId("stage")).focus({ preventScroll: true });
}

/** @param {StatusMessage} message */
function receiveStatus({ phase, status, turn, count, gauges, commands }) {
  Object.assign(document.body.dataset, { phase, status, turn: String(turn) });
  setText(byId("countdown"), count > 0 ? String(count) : "");
  showGauges(byId("gauges"), gauges);
  for (const button of findAll("#play [data-command]:not([data-command=full-screen])"))
    button.toggleAttribute("disabled", !commands.includes(button.dataset.command || ""));
}
