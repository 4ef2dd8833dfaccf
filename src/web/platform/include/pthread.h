/* wasi-libc has no threads, and GLib's deprecated header names these. */
#pragma once

#include <bits/alltypes.h>

#define pthread_mutex_t int
#define pthread_t int
