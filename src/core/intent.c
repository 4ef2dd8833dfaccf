#include "core/intent.h"

#include <glib/gi18n-lib.h>

#include "base/file-limits.h"

/* By SpoorIntentType. */
static const char *const keys[] = { "needs", "avoidable", "min_turns", NULL };

SpoorIntent *
spoor_intent_new (SpoorIntentType type, const char *what, guint turns)
{
  SpoorIntent *intent = g_atomic_rc_box_new (SpoorIntent);

  *intent = (SpoorIntent){ type, g_strdup (what), turns };
  return intent;
}

SpoorIntent *
spoor_intent_ref (const SpoorIntent *intent)
{
  return g_atomic_rc_box_acquire ((SpoorIntent *) intent);
}

static void
clear_intent (gpointer data)
{
  g_free (((SpoorIntent *) data)->what);
  g_free (((SpoorIntent *) data)->unknown);
}

void
spoor_intent_unref (SpoorIntent *intent)
{
  g_atomic_rc_box_release_full (intent, clear_intent);
}

bool
spoor_intent_equal (const SpoorIntent *a, const SpoorIntent *b)
{
  return a->type == b->type && a->turns == b->turns && g_strcmp0 (a->what, b->what) == 0;
}

GPtrArray *
spoor_intents_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_intent_unref);
}

void
spoor_intents_retarget (GPtrArray *intents, guint index, const char *what)
{
  g_autoptr (SpoorIntent) old = intents->pdata[index];
  SpoorIntent *intent = spoor_intent_new (old->type, what, old->turns);

  intent->unknown = g_strdup (old->unknown);
  intents->pdata[index] = intent;
}

static SpoorIntent *
read_intent (const SpoorValue *object)
{
  SpoorIntent *intent = spoor_intent_new (SPOOR_INTENT_NEEDS, NULL, 0);
  guint n_claims = 0;

  for (SpoorIntentType type = 0; keys[type] != NULL; type++)
    {
      SpoorValue claim = spoor_value_member (object, keys[type]);

      if (claim.node == NULL || n_claims++ > 0)
        continue;
      intent->type = type;
      if (type == SPOOR_INTENT_MIN_TURNS)
        intent->turns = spoor_value_int (&claim, 2, SPOOR_MAX_TURNS, 2);
      else
        intent->what = g_strdup (spoor_value_text (&claim, ""));
    }
  if (n_claims != 1)
    spoor_value_fail (object, _ ("expected exactly one of %s"), "needs, avoidable, min_turns");
  intent->unknown = spoor_read_unknown (object, keys);
  return intent;
}

void
spoor_intents_read (GPtrArray *intents, const SpoorValue *object)
{
  SpoorValue list = spoor_value_member_since (object, "intents", 2);

  for (guint i = 0; i < spoor_value_length (&list, SPOOR_MAX_INTENTS); i++)
    {
      SpoorValue intent = spoor_value_element (&list, i);

      g_ptr_array_add (intents, read_intent (&intent));
    }
}

void
spoor_intent_write_claim (const SpoorIntent *intent, SpoorWriter *writer)
{
  if (intent->type == SPOOR_INTENT_MIN_TURNS)
    spoor_write_int (writer, keys[intent->type], intent->turns);
  else
    spoor_write_text (writer, keys[intent->type], intent->what);
}

void
spoor_intents_write (const GPtrArray *intents, SpoorWriter *writer)
{
  if (intents->len == 0)
    return;
  spoor_write_array (writer, "intents", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < intents->len; i++)
    {
      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_intent_write_claim (intents->pdata[i], writer);
      spoor_write_unknown (writer, ((const SpoorIntent *) intents->pdata[i])->unknown);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
}
