#include "core/run.h"

#include <glib/gi18n-lib.h>

#include "base/file-limits.h"
#include "core/level.h"

#define PIN_DIGITS 4
#define MAX_MOVE_TEXTS 64

static void
format_pin (char pin[PIN_DIGITS + 1], guint32 checksum)
{
  g_snprintf (pin, PIN_DIGITS + 1, "%04x", checksum & 0xFFFF);
}

SpoorRun *
spoor_run_record (const SpoorTimeline *timeline, const char *name, bool pinned)
{
  const SpoorLevel *level = spoor_timeline_get_level (timeline);
  const SpoorState *end = spoor_timeline_get_end (timeline);
  SpoorRun *run = g_atomic_rc_box_new0 (SpoorRun);

  run->name = g_strdup (name);
  run->moves = level->kind->format_moves (
      level, (const SpoorMove *) spoor_timeline_get_moves (timeline)->data, end->turn);
  run->has_seed = end->seed != level->seed;
  run->seed = end->seed;
  run->has_expect = true;
  run->expect = end->status;
  run->pins = pinned ? g_malloc0 ((gsize) end->turn * PIN_DIGITS + 1) : NULL;
  for (guint i = 0; pinned && i < end->turn; i++)
    format_pin (run->pins + (gsize) i * PIN_DIGITS, spoor_timeline_get_checksum (timeline, i + 1));
  return run;
}

SpoorRun *
spoor_run_copy (const SpoorRun *run)
{
  SpoorRun *copy = g_atomic_rc_box_dup (sizeof *run, (SpoorRun *) run);

  copy->name = g_strdup (run->name);
  copy->moves = g_strdupv (run->moves);
  copy->pins = g_strdup (run->pins);
  copy->unknown = g_strdup (run->unknown);
  return copy;
}

SpoorRun *
spoor_run_ref (SpoorRun *run)
{
  return g_atomic_rc_box_acquire (run);
}

static void
clear_run (gpointer data)
{
  SpoorRun *run = data;

  g_free (run->name);
  g_strfreev (run->moves);
  g_free (run->pins);
  g_free (run->unknown);
}

void
spoor_run_unref (SpoorRun *run)
{
  g_atomic_rc_box_release_full (run, clear_run);
}

static GStrv
read_moves (const SpoorValue *object, const SpoorKind *kind)
{
  SpoorValue value = spoor_value_member (object, kind->moves_key);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) moves = NULL;
  GStrv texts;

  if (!kind->moves_are_listed || spoor_value_holds_text (&value))
    g_strv_builder_add (builder, spoor_value_text (&value, ""));
  else
    for (guint i = 0; i < spoor_value_length (&value, MAX_MOVE_TEXTS); i++)
      {
        SpoorValue element = spoor_value_element (&value, i);

        g_strv_builder_add (builder, spoor_value_text (&element, ""));
      }
  texts = g_strv_builder_end (builder);
  moves = kind->parse_moves ((const char *const *) texts, &error);
  if (moves == NULL)
    spoor_value_fail (&value, "%s", error->message);
  return texts;
}

static char *
read_pins (const SpoorValue *object)
{
  SpoorValue value = spoor_value_member (object, "pins");
  const char *pins = spoor_value_text (&value, NULL);

  if (pins == NULL)
    return NULL;
  if (pins[strspn (pins, "0123456789abcdefABCDEF")] != '\0' || strlen (pins) % PIN_DIGITS != 0)
    spoor_value_fail (&value, _ ("expected four hexadecimal digits for each turn"));
  return g_ascii_strdown (pins, -1);
}

SpoorRun *
spoor_run_read (const SpoorValue *object, const SpoorKind *kind)
{
  const char *const keys[] = { "name", kind->moves_key, "seed", "expect", "pins", NULL };
  SpoorRun *run = g_atomic_rc_box_new0 (SpoorRun);
  gint64 seed = spoor_read_int (object, "seed", 0, SPOOR_MAX_SEED, -1);
  int expect = spoor_read_word (object, "expect", spoor_status_words, -1);

  run->name = g_strdup (spoor_read_text (object, "name", ""));
  run->moves = read_moves (object, kind);
  run->has_seed = seed >= 0;
  run->seed = MAX (seed, 0);
  run->has_expect = expect >= 0;
  run->expect = MAX (expect, 0);
  run->pins = read_pins (object);
  run->unknown = spoor_read_unknown (object, keys);
  return run;
}

void
spoor_run_write (const SpoorRun *run, const SpoorKind *kind, SpoorWriter *writer)
{
  spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
  spoor_write_text_if_any (writer, "name", run->name);
  if (kind->moves_are_listed)
    {
      spoor_write_array (writer, kind->moves_key, SPOOR_LAYOUT_INLINE);
      for (guint i = 0; run->moves[i] != NULL; i++)
        spoor_write_text (writer, NULL, run->moves[i]);
      spoor_write_end (writer);
    }
  else
    spoor_write_text (writer, kind->moves_key, run->moves[0] != NULL ? run->moves[0] : "");
  if (run->has_seed)
    spoor_write_int (writer, "seed", (gint64) run->seed);
  if (run->has_expect)
    spoor_write_text (writer, "expect", spoor_status_words[run->expect]);
  if (run->pins != NULL)
    spoor_write_text (writer, "pins", run->pins);
  spoor_write_unknown (writer, run->unknown);
  spoor_write_end (writer);
}

GArray *
spoor_run_get_moves (const SpoorRun *run, const SpoorLevel *level)
{
  /* Reading the run has already shown that they parse. */
  return level->kind->parse_moves ((const char *const *) run->moves, NULL);
}

guint64
spoor_run_get_seed (const SpoorRun *run, const SpoorLevel *level)
{
  return run->has_seed ? run->seed : level->seed;
}

SpoorRunResult
spoor_run_replay (const SpoorRun *run, SpoorWorkspace *workspace, GCancellable *cancellable)
{
  g_autoptr (GArray) moves = spoor_run_get_moves (run, workspace->level);
  g_autoptr (SpoorState) state = spoor_state_new (workspace, spoor_run_get_seed (run, workspace->level));
  gsize n_pins = run->pins != NULL ? strlen (run->pins) / PIN_DIGITS : 0;
  SpoorRunResult result = { 0 };
  char pin[PIN_DIGITS + 1];

  for (guint i = 0; i < moves->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      if (!spoor_step (workspace, state, &g_array_index (moves, SpoorMove, i), NULL))
        break;
      if (i >= n_pins || result.first_difference != 0)
        continue;
      format_pin (pin, state->kind->checksum (state));
      if (memcmp (pin, run->pins + (gsize) i * PIN_DIGITS, PIN_DIGITS) != 0)
        result.first_difference = state->turn;
    }
  if (result.first_difference == 0 && state->turn < n_pins)
    result.first_difference = state->turn + 1;
  result.status = state->status;
  result.turns = state->turn;
  result.passed = result.first_difference == 0 && (!run->has_expect || run->expect == state->status);
  return result;
}

static char *
describe_ending (const SpoorRunResult *result)
{
  switch (result->status)
    {
    case SPOOR_STATUS_WON:
      return g_strdup_printf (_ ("won in %u"), result->turns);
    case SPOOR_STATUS_LOST:
      return g_strdup_printf (_ ("lost on turn %u"), result->turns);
    case SPOOR_STATUS_FINISHED:
      return g_strdup_printf (_ ("finished on turn %u"), result->turns);
    case SPOOR_STATUS_PLAYING:
    default:
      return g_strdup_printf (_ ("still playing after turn %u"), result->turns);
    }
}

char *
spoor_run_describe_result (const SpoorRun *run, const SpoorRunResult *result)
{
  g_autofree char *ending = describe_ending (result);

  if (result->first_difference != 0)
    return g_strdup_printf (_ ("plays differently from turn %u; %s"), result->first_difference, ending);
  if (!result->passed)
    return g_strdup_printf (_ ("%s, but “%s” was expected"), ending, spoor_status_describe (run->expect));
  if (run->has_expect && result->status == SPOOR_STATUS_LOST)
    return g_strdup_printf (_ ("%s, as expected"), ending);
  return g_steal_pointer (&ending);
}
