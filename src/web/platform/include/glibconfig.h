/* What GLib's own headers need to know of wasm32. */
#pragma once

#include <float.h>
#include <glib/gmacros.h>
#include <limits.h>

#define GLIB_MAJOR_VERSION 2
#define GLIB_MINOR_VERSION 74
#define GLIB_MICRO_VERSION 0

typedef signed char gint8;
typedef unsigned char guint8;
typedef short gint16;
typedef unsigned short guint16;
typedef int gint32;
typedef unsigned int guint32;
typedef long long gint64;
typedef unsigned long long guint64;
typedef long gssize;
typedef unsigned long gsize;
typedef long gintptr;
typedef unsigned long guintptr;
typedef gint64 goffset;
typedef int GPid;

#define G_MINFLOAT FLT_MIN
#define G_MAXFLOAT FLT_MAX
#define G_MINDOUBLE DBL_MIN
#define G_MAXDOUBLE DBL_MAX
#define G_MININT INT_MIN
#define G_MAXINT INT_MAX
#define G_MAXUINT UINT_MAX
#define G_MAXSIZE ULONG_MAX
#define G_MAXSSIZE LONG_MAX
#define G_GINT64_CONSTANT(value) (value##LL)
#define G_GUINT64_CONSTANT(value) (value##ULL)
#define G_GINT64_MODIFIER "ll"
#define G_GINT64_FORMAT "lli"
#define G_GUINT64_FORMAT "llu"
#define G_GSIZE_FORMAT "lu"
#define GLIB_SIZEOF_VOID_P 4
#define GLIB_SIZEOF_LONG 4
#define GLIB_SIZEOF_SIZE_T 4

#define GPOINTER_TO_INT(pointer) ((gint) (glong) (pointer))
#define GPOINTER_TO_UINT(pointer) ((guint) (gulong) (pointer))
#define GINT_TO_POINTER(number) ((gpointer) (glong) (number))
#define GUINT_TO_POINTER(number) ((gpointer) (gulong) (number))

#define G_BYTE_ORDER G_LITTLE_ENDIAN
#define GUINT16_TO_LE(value) ((guint16) (value))
#define GUINT32_TO_LE(value) ((guint32) (value))
#define GUINT64_TO_LE(value) ((guint64) (value))
#define GUINT16_TO_BE(value) __builtin_bswap16 (value)
#define GUINT32_TO_BE(value) __builtin_bswap32 (value)
#define GUINT64_TO_BE(value) __builtin_bswap64 (value)

#define G_HAVE_ISO_VARARGS 1
#define G_HAVE_GNUC_VARARGS 1
#define G_VA_COPY va_copy
#define G_ATOMIC_LOCK_FREE
#define __GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 1
#define G_GNUC_INTERNAL
#define G_DIR_SEPARATOR '/'
#define G_DIR_SEPARATOR_S "/"

/* Some enumerations need these, though nothing uses them. */
#define GLIB_SYSDEF_POLLIN = 1
#define GLIB_SYSDEF_POLLPRI = 2
#define GLIB_SYSDEF_POLLOUT = 4
#define GLIB_SYSDEF_POLLERR = 8
#define GLIB_SYSDEF_POLLHUP = 16
#define GLIB_SYSDEF_POLLNVAL = 32
#define GLIB_SYSDEF_AF_UNIX 1
#define GLIB_SYSDEF_AF_INET 2
#define GLIB_SYSDEF_AF_INET6 10
#define GLIB_SYSDEF_MSG_OOB 1
#define GLIB_SYSDEF_MSG_PEEK 2
#define GLIB_SYSDEF_MSG_DONTROUTE 4
