// What the page remembers. A browser may refuse all of it, even a look at localStorage.

// Many games can share one origin. A game with no name is known by its address.
const storagePrefix = `spoor:${document.body.dataset.game || location.pathname}:`;

/** @param {string} key */
function loadText(key) {
  try {
    return localStorage.getItem(storagePrefix + key);
  } catch (refusal) {
    return null;
  }
}

/** @param {string} key @param {string} text */
function storeText(key, text) {
  try {
    localStorage.setItem(storagePrefix + key, text);
    return true;
  } catch (refusal) {
    return false;
  }
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
