// The address names the screen, so that a level can be linked to. The title has one entry in the history and all else
// shares a second: a swipe that a phone takes for "back" then leads to the title, and not out of the game.

/** @param {string} hash */
function showAddress(hash) {
  // A frame's history is its host's.
  if (window !== top || hash === location.hash) return;
  const address = location.href.split("#")[0] + hash;
  if (location.hash === "" && history.state === null) history.pushState("inner", "", address);
  else history.replaceState(history.state, "", address);
}

function followAddress() {
  const wishes = new URLSearchParams(location.hash.slice(1));
  const level = Number(wishes.get("level"));
  if (Number.isInteger(level) && level >= 1 && level <= pack.levels.length) playLevel(level - 1);
  else showScreen(wishes.has("levels") ? "levels" : "title");
}
