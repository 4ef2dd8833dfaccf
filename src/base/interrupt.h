/* A way to break off long work from within. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Zeroed, it never interrupts. Once it is due it must stay so. */
typedef struct
{
  bool (*is_due) (gconstpointer data);
  gconstpointer data;
} SpoorInterrupt;

static inline bool
spoor_interrupt_is_due (const SpoorInterrupt *interrupt)
{
  return interrupt->is_due != NULL && interrupt->is_due (interrupt->data);
}
