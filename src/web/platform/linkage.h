/* The two ways across the edge of the WebAssembly module. page/module.js has the other side of each. */
#pragma once

#ifdef __wasm__
#define SPOOR_IMPORT(module, name) __attribute__ ((import_module (#module), import_name (#name)))
#define SPOOR_EXPORT(name) __attribute__ ((export_name (#name)))
#else
#define SPOOR_IMPORT(module, name)
#define SPOOR_EXPORT(name)
#endif
