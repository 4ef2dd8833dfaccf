// The WebAssembly module: loading it, and passing text in and out.

/** @type {WebAssembly.Exports} */
let exported = {};

function getMemory() {
  return /** @type {WebAssembly.Memory} */ (exported.memory).buffer;
}

const decoder = new TextDecoder();
const encoder = new TextEncoder();

/** @param {number} address */
function readText(address) {
  const bytes = new Uint8Array(getMemory(), address >>> 0);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Returns the address of a copy, which the module owns.
 * @param {string} text
 * @returns {number}
 */
function writeText(text) {
  const bytes = encoder.encode(text + "\0");
  const address = call("allocate", bytes.length);
  new Uint8Array(getMemory(), address >>> 0).set(bytes);
  return address;
}

/**
 * Text is lent to the module for the length of the call.
 * @param {ExportName} name
 * @param {...(number | boolean | string)} values
 * @returns {number}
 */
function call(name, ...values) {
  const numbers = values.map((value) => (typeof value === "string" ? writeText(value) : Number(value)));
  const result = /** @type {(...numbers: number[]) => number} */ (exported[name])(...numbers);
  values.forEach((value, i) => typeof value === "string" && call("release", numbers[i]));
  return result;
}

/** @param {string} id */
function readEmbedded(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id)).textContent || "";
}

/** @type {Catalogue} */
const catalogue = Object.assign(Object.create(null), JSON.parse(readEmbedded("catalogue")));
/** @type {Map<string, number>} */
const translations = new Map();

/** @param {number} message @param {number} count */
function translate(message, count) {
  const entry = catalogue[readText(message)];
  if (entry === undefined) return 0;
  const choice = count >>> 0 < 100 ? count : 100 + ((count >>> 0) % 100);
  const text = typeof entry === "string" ? entry : entry.forms[Number(entry.choices[choice])];
  if (!translations.has(text)) translations.set(text, writeText(text));
  return translations.get(text);
}

let errorLine = "";

// The C library asks for no more than the time and standard error.
const system = {
  /** @param {number} _clock @param {bigint} _precision @param {number} result */
  clock_time_get(_clock, _precision, result) {
    new DataView(getMemory()).setBigUint64(result >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
    return 0;
  },
  /** @param {number} _file @param {number} pieces @param {number} count @param {number} result */
  fd_write(_file, pieces, count, result) {
    const view = new DataView(getMemory());
    let total = 0;
    for (let at = pieces >>> 0; count-- > 0; at += 8) {
      const length = view.getUint32(at + 4, true);
      errorLine += decoder.decode(new Uint8Array(getMemory(), view.getUint32(at, true), length));
      total += length;
    }
    view.setUint32(result >>> 0, total, true);
    if (errorLine.endsWith("\n")) {
      console.error(errorLine);
      errorLine = "";
    }
    return 0;
  },
  fd_seek: () => 0,
  fd_close: () => 0,
};

/** @param {WebAssembly.Imports} imports */
async function loadModule(imports) {
  const text = atob(readEmbedded("module"));
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  const loaded = await WebAssembly.instantiate(bytes, { ...imports, wasi_snapshot_preview1: system });
  exported = loaded.instance.exports;
  /** @type {() => void} */ (exported._initialize)();
}
