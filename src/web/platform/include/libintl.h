/* wasi-libc has no gettext. The page's translation.c has GLib's forms of it. */
#pragma once

#define ngettext(one, many, count) g_dngettext (GETTEXT_PACKAGE, one, many, count)
