// The messages that module/messages.c sends, and the functions that module/module.h exports.

/** @typedef {{title: string, value: string, picture: number}} Gauge */
/** @typedef {{title: string, best: string, isCleared: boolean}} LevelCard */
/** @typedef {{command: string, label: string, purpose: string}} CardButton */
/** @typedef {{text: string}} TextMessage */

/**
 * @typedef {object} PackMessage
 * @property {Record<string, string>} words
 * @property {string} name
 * @property {string} credit
 * @property {string} introduction
 * @property {string} progress
 * @property {string} play
 * @property {number} next
 * @property {boolean} hasGames
 * @property {string} gamesPurpose
 * @property {LevelCard[]} levels
 */

/**
 * @typedef {object} LevelMessage
 * @property {number} index
 * @property {string} title
 * @property {string} place
 * @property {string} goal
 * @property {string} hint
 * @property {string} controls
 * @property {string} action
 * @property {string} use
 * @property {boolean} allowsUndo
 */

/**
 * @typedef {object} CardMessage
 * @property {string} heading
 * @property {string} body
 * @property {string} note
 * @property {string} place
 * @property {Gauge[]} seats
 * @property {CardButton[]} buttons
 */

/**
 * @typedef {object} StatusMessage
 * @property {string} phase
 * @property {string} status
 * @property {number} turn
 * @property {number} count
 * @property {Gauge[]} gauges
 * @property {string[]} commands
 */

/**
 * @typedef {"allocate" | "release" | "open" | "send_pack" | "start" | "stop" | "run" | "interrupt" | "set_manner" |
 *   "advance" | "draw" | "draw_level" | "draw_picture" | "mix_sound" | "press_key" | "release_key" | "learn_key" |
 *   "touch_button" | "point" | "set_pad" | "plug_pad"} ExportName
 */

/**
 * A message with plural forms has them all, and for each count below 200 the digit of the one to use.
 * @typedef {Record<string, string | {forms: string[], choices: string}>} Catalogue
 */
