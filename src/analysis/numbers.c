#include "analysis/numbers.h"

#include <glib/gi18n-lib.h>

#include "analysis/analyst.h"
#include "base/error.h"
#include "base/spelling.h"

/* What is worth trying reaches at least so many notches above the value. */
#define FEWEST_NOTCHES 3

static void
free_number (gpointer data)
{
  SpoorNumber *number = data;

  g_free (number->id);
  g_free (number->title);
  g_free (number->brain);
  g_free (number);
}

void
spoor_numbers_add (GPtrArray *numbers, SpoorNumber number)
{
  int notches = number.value / number.notch;

  if (number.high == 0)
    {
      number.low = MAX ((notches / 4) * number.notch, number.min > 0 || number.is_reach ? number.notch : 0);
      number.high =
          (int) MIN ((gint64) MAX (2 * notches, notches + FEWEST_NOTCHES) * number.notch, number.max);
    }
  number.low = CLAMP (number.low, number.min, number.value);
  number.high = CLAMP (number.high, number.value, number.max);
  g_ptr_array_add (numbers, g_memdup2 (&number, sizeof number));
}

GPtrArray *
spoor_numbers_list (const SpoorLevel *level)
{
  GPtrArray *numbers = g_ptr_array_new_with_free_func (free_number);

  spoor_analyst_for (level->kind)->list_numbers (level, numbers);
  return numbers;
}

const SpoorNumber *
spoor_numbers_find (const GPtrArray *numbers, const char *id, GError **error)
{
  g_autofree const char **ids = g_new0 (const char *, numbers->len + 1);
  const SpoorNumber *found = NULL;

  for (guint i = 0; i < numbers->len; i++)
    {
      ids[i] = ((const SpoorNumber *) numbers->pdata[i])->id;
      if (g_str_equal (ids[i], id) || (found == NULL && g_ascii_strcasecmp (ids[i], id) == 0))
        found = numbers->pdata[i];
    }
  if (found == NULL)
    g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
                 _ ("the level has no number “%s”; did you mean “%s”?"), id, spoor_nearest_word (id, ids));
  return found;
}

SpoorLevel *
spoor_number_set (const SpoorLevel *level, const SpoorNumber *number, int value)
{
  SpoorLevel *copy = spoor_level_copy (level);

  spoor_analyst_for (level->kind)->set_number (copy, number, CLAMP (value, number->min, number->max));
  return copy;
}

GArray *
spoor_number_spread (const SpoorNumber *number, int low, int high, guint count)
{
  GArray *values = g_array_new (FALSE, FALSE, sizeof (int));
  gint64 span = (gint64) high - low;
  int notch = span >= (gint64) number->notch * (count - 1) ? number->notch : 1;
  int last = G_MININT;

  for (guint i = 0; i < count; i++)
    {
      int value = i + 1 == count ? high : (int) (low + (span * i / (count - 1) + notch / 2) / notch * notch);

      if (number->value > MAX (last, low) && number->value < value)
        g_array_append_val (values, number->value);
      if (value > last)
        g_array_append_val (values, value);
      last = value;
    }
  return values;
}
