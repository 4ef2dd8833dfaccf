// Keys, fingers, the mouse and gamepads, handed on to the module.

const preferences = ["(prefers-reduced-motion: reduce)", "(prefers-contrast: more)"].map((query) => matchMedia(query));

function tellManner() {
  call("set_manner", preferences[0].matches, preferences[1].matches, document.body.classList.contains("touch"));
}

/** @param {boolean} isTouched */
function setTouched(isTouched) {
  if (document.body.classList.contains("touch") === isTouched) return;
  document.body.classList.toggle("touch", isTouched);
  tellManner();
}

/** @param {string} command */
function runCommand(command) {
  if (command === "mute") {
    toggleMute();
    showMute();
  } else if (command === "full-screen") {
    // Refused in a frame whose host does not allow it.
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => null);
  } else if (command === "leave") goBack();
  else if (command === "continue") playLevel(pack.next);
  else if (command === "levels") showScreen("levels");
  else call("run", command);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const button = /** @type {HTMLElement} */ (event.target).closest("button");
  wakeAudio();
  if (button && button.dataset.command) runCommand(button.dataset.command);
  // A screen reader or a keyboard clicks without a pointer's going down.
  if (button && button.dataset.button && event.detail === 0 && !(/** @type {PointerEvent} */ (event).pointerType))
    for (const isDown of [true, false]) call("touch_button", button.dataset.button, isDown);
  if (event.detail > 0 && document.body.dataset.screen === "play" && byId("veil").hidden) byId("stage").focus();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key !== "Escape") wakeAudio();
  if (!event.shiftKey) call("learn_key", event.code, event.key);
  if (call("press_key", event.code, event.key, event.repeat, !(event.target instanceof HTMLButtonElement))) setTouched(false);
  else if (event.key.startsWith("Arrow")) moveFocus(event.key.slice("Arrow".length).toLowerCase());
  else if (event.key === "Escape" && !event.repeat) goBack();
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} element @param {(event: PointerEvent) => void} handle */
function followPointer(element, handle) {
  /** @type {number | null} */
  let followed = null;
  /** @param {PointerEvent} event */
  const onEvent = (event) => {
    if (event.type === "pointerdown" && followed === null && event.button === 0) {
      followed = event.pointerId;
      element.setPointerCapture(followed);
    }
    if (event.pointerId !== followed) return;
    if (event.type === "pointerup" || event.type === "pointercancel") followed = null;
    handle(event);
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]))
    element.addEventListener(type, onEvent);
  // Or the browser takes a quick swipe for a fling, and swallows the next tap to stop it.
  for (const type of ["touchstart", "contextmenu"]) element.addEventListener(type, (event) => event.preventDefault(), { passive: false });
}

/**
 * The button under a finger is down, so that a thumb can roll from one to the next.
 * @param {HTMLElement} group
 */
function watchTouchButtons(group) {
  /** @type {HTMLElement | undefined} */
  let held;
  followPointer(group, (event) => {
    const under = document.elementsFromPoint(event.clientX, event.clientY);
    const isDown = event.type === "pointerdown" || event.type === "pointermove";
    const next = isDown ? findAll("[data-button]", group).find((button) => under.includes(button)) || held : undefined;
    if (next === held) return;
    for (const button of [held, next]) {
      if (button) call("touch_button", button.dataset.button || "", button === next);
      if (button) button.classList.toggle("held", button === next);
    }
    held = next;
  });
}

let padRequest = 0;

function readPads() {
  const pads = /** @type {Gamepad[]} */ ([...navigator.getGamepads()].filter(Boolean));
  for (const pad of pads) {
    const buttons = pad.buttons.slice(0, 16).reduce((bits, button, i) => bits | (Number(button.pressed) << i), 0);
    call("set_pad", pad.index, buttons, pad.axes[0] || 0, pad.axes[1] || 0);
  }
  padRequest = pads.length > 0 ? requestAnimationFrame(readPads) : 0;
}

/** @param {GamepadEvent} event */
function onPadPlugged(event) {
  call("plug_pad", event.gamepad.index, event.type === "gamepadconnected");
  if (padRequest === 0) readPads();
}

/** @param {string} button */
function pressMenu(button) {
  document.body.classList.add("gamepad");
  if (button === "back") goBack();
  else if (button === "action" && document.activeElement instanceof HTMLButtonElement) document.activeElement.click();
  else if (button !== "use") moveFocus(button);
}

// Only some browsers tell the layout. In the others it is learned as keys are pressed.
async function learnLayout() {
  /** @typedef {{getLayoutMap(): Promise<Map<string, string>>}} Keyboard */
  const { keyboard } = /** @type {{keyboard?: Keyboard}} */ (navigator);
  const layout = keyboard && window === top ? await keyboard.getLayoutMap().catch(() => null) : null;
  if (layout) layout.forEach((key, code) => call("learn_key", code, key));
}

function watchInput() {
  const picture = canvasIn(byId("stage"));
  document.body.classList.toggle("touch", matchMedia("(pointer: coarse)").matches);
  tellManner();
  learnLayout();
  for (const preference of preferences) preference.addEventListener("change", tellManner);
  for (const button of findAll("[data-command=full-screen]")) button.hidden = !document.fullscreenEnabled;
  addEventListener("click", onClick);
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", (event) => call("release_key", event.code, event.key));
  // After the click, or the page would move under the finger.
  addEventListener("pointerup", (event) => event.pointerType === "touch" && setTimeout(() => setTouched(true), 100));
  addEventListener("pointerup", wakeAudio);
  addEventListener("gamepadconnected", onPadPlugged);
  addEventListener("gamepaddisconnected", onPadPlugged);
  for (const type of ["blur", "pagehide"]) addEventListener(type, () => call("interrupt"));
  document.addEventListener("visibilitychange", () => document.hidden && call("interrupt"));
  findAll(".touch-buttons").forEach(watchTouchButtons);
  followPointer(picture, (event) => {
    const box = picture.getBoundingClientRect();
    call("point", event.type, event.clientX - box.left, event.clientY - box.top);
  });
}
