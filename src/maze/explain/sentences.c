#include "maze/explain/sentences.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

char *
spoor_phrase_directions (SpoorDirections set, const SpoorDirection order[SPOOR_N_DIRECTIONS])
{
  GString *list = g_string_new (NULL);
  int left = spoor_directions_count (set);

  for (int i = 0; i < SPOOR_N_DIRECTIONS; i++)
    {
      if (!spoor_directions_have (set, order[i]))
        continue;
      left--;
      if (list->len > 0)
        g_string_append (list, left > 0 ? ", " : _ (" and "));
      g_string_append (list, spoor_direction_describe (order[i]));
    }
  return g_string_free (list, FALSE);
}

char *
spoor_phrase_distance (gint64 distance2, gint64 other2)
{
  double distance = sqrt ((double) distance2);
  double other = sqrt ((double) other2);
  int decimals = distance == floor (distance) ? 0 : 1;

  while (decimals > 0 && decimals < 6 && distance2 != other2 &&
         round (distance * pow (10, decimals)) == round (other * pow (10, decimals)))
    decimals++;
  return g_strdup_printf ("%.*f", decimals, distance);
}

char *
spoor_phrase_tiles (gint64 distance2, gint64 other2)
{
  g_autofree char *distance = spoor_phrase_distance (distance2, other2);

  /* Translators: the number may have decimals. */
  return distance2 == 1 ? g_strdup (_ ("1 tile")) : g_strdup_printf (_ ("%s tiles"), distance);
}

char *
spoor_phrase_player (const SpoorMazeLevel *level, int player)
{
  if (spoor_maze_count_actors (level, SPOOR_PLAYER) == 1)
    return g_strdup (_ ("the player"));
  return g_strdup_printf (_ ("player %d"), player + 1);
}

char *
spoor_phrase_view (const SpoorView *view, const SpoorSight *sight, SpoorTile from)
{
  g_autofree char *distance = NULL;

  if (view->verdict != SPOOR_VIEW_NOT_EXPOSED && spoor_tile_exists (view->blocker))
    return g_strdup_printf (_ ("hidden by the %s at %d, %d"), spoor_tile_type_get_noun (view->blocked_by),
                            view->blocker.x, view->blocker.y);
  switch (view->verdict)
    {
    case SPOOR_VIEW_BLIND:
      return g_strdup (_ ("unseen, for this brain has no sight"));
    case SPOOR_VIEW_TOO_FAR:
      distance =
          spoor_phrase_tiles (spoor_tile_distance2 (from, view->tile), (gint64) sight->range * sight->range);
      return g_strdup_printf (_ ("%s away, and it sees only %d"), distance, sight->range);
    case SPOOR_VIEW_OFF_LINES:
      return g_strdup (_ ("not in its row or column"));
    case SPOOR_VIEW_OUTSIDE_CONE:
      return g_strdup_printf (_ ("outside its %d° cone"), sight->angle);
    case SPOOR_VIEW_IN_HEDGE:
      if (view->blocked_by != &spoor_terrains[SPOOR_HEDGE])
        return g_strdup_printf (_ ("hidden in the %s"), spoor_tile_type_get_noun (view->blocked_by));
      return g_strdup (_ ("hidden in a hedge"));
    case SPOOR_VIEW_NOT_EXPOSED:
      return g_strdup (_ ("safe after being caught"));
    case SPOOR_VIEW_BLOCKED:
    case SPOOR_VIEW_CLEAR:
    default:
      return g_strdup (_ ("in plain sight"));
    }
}

char *
spoor_phrase_look (const SpoorReasoning *reasoning)
{
  const SpoorStepTrace *step = reasoning->step;
  const SpoorSight *sight = step->look.happened ? step->look.sight : step->conduct.sight;
  int player = step->before.sees != SPOOR_NOBODY ? step->before.sees : step->quarry;
  g_autofree char *who = spoor_phrase_player (reasoning->level, player);
  g_autofree char *view = NULL;

  if (sight->shape == SPOOR_SIGHT_NONE && step->before.sees == SPOOR_NOBODY)
    return g_strdup (step->conduct.name != NULL ? _ ("it has no sight in this mode")
                                                : _ ("this brain has no sight"));
  if (!step->look.happened && step->before.sees != SPOOR_NOBODY)
    return g_strdup_printf (_ ("it saw %s when it last looked"), who);
  if (!step->look.happened)
    return g_strdup (_ ("it saw nobody when it last looked, and does not look this turn"));
  view = spoor_phrase_view (&step->look.players[player], sight, step->look.from);
  /* Translators: such as "the player is hidden by the wall at 8, 2". */
  return g_strdup_printf (_ ("%s is %s"), who, view);
}

char *
spoor_phrase_no_noise (const SpoorReasoning *reasoning)
{
  const SpoorStepTrace *step = reasoning->step;
  const SpoorSignal *noise = &step->noise;
  g_autofree char *distance = spoor_phrase_tiles (noise->distance2, (gint64) noise->range * noise->range);

  if (noise->fate == SPOOR_SIGNAL_TOO_FAR)
    return g_strdup_printf (_ ("the noise at %d, %d was %s away, and it hears only %d"), noise->from.x,
                            noise->from.y, distance, noise->range);
  if (noise->fate == SPOOR_SIGNAL_BUSY ||
      (noise->fate == SPOOR_SIGNAL_RECEIVED && step->before.sees != SPOOR_NOBODY))
    return g_strdup_printf (_ ("it was too busy watching someone to heed the noise at %d, %d"), noise->from.x,
                            noise->from.y);
  if (step->conduct.hearing > 0)
    return g_strdup (_ ("it has no noise to follow"));
  return g_strdup (step->conduct.name != NULL ? _ ("it has no hearing in this mode")
                                              : _ ("this brain has no hearing"));
}

static void
note_alarm (const SpoorEffect *effect, gpointer data)
{
  *(bool *) data |= (spoor_facts_declared (spoor_effects[effect->type].writes) & SPOOR_FACT_ALARM) != 0;
}

char *
spoor_phrase_no_alarm (const SpoorReasoning *reasoning)
{
  const SpoorMazeLevel *level = reasoning->level;
  const SpoorSignal *alarm = &reasoning->step->alarm;
  g_autofree char *distance = spoor_phrase_tiles (alarm->distance2, (gint64) alarm->range * alarm->range);
  bool has_other_alarms = false;

  if (alarm->fate == SPOOR_SIGNAL_TOO_FAR)
    return g_strdup_printf (_ ("the alarm was raised %s away, and carries only %d"), distance, alarm->range);
  if (alarm->fate == SPOOR_SIGNAL_BUSY)
    return g_strdup (_ ("it was too busy watching someone to heed the alarm"));
  spoor_maze_visit (level, &(SpoorVisitor){ .effect = note_alarm, .data = &has_other_alarms });
  if (has_other_alarms || level->settings.regroup || spoor_maze_count_actors (level, SPOOR_PLAYER) > 1)
    return g_strdup (_ ("it has no alarm to answer"));
  return g_strdup (reasoning->step->quarry_state.n_items > 0 ? _ ("it has answered the alarm already")
                                                             : _ ("no alarm: nobody holds the item"));
}

char *
spoor_phrase_count (const char *counter, int count)
{
  const char *name = counter != NULL ? counter : "";

  /* A counter's name is the designer's own, so only the kit's words are known to have a singular. */
  bool is_singular = count == 1 && (g_str_has_suffix (name, "keys") || g_str_has_suffix (name, "coins"));

  return g_strdup_printf ("%d %.*s", count, (int) strlen (name) - is_singular, name);
}

char *
spoor_phrase_type (const char *name)
{
  for (SpoorTerrain terrain = 0; name != NULL && terrain < SPOOR_N_TERRAINS; terrain++)
    if (strcmp (name, spoor_terrains[terrain].name) == 0)
      return g_strdup (spoor_tile_type_get_noun (&spoor_terrains[terrain]));
  return g_strdup (name != NULL && *name != '\0' ? name : _ ("nothing"));
}

char *
spoor_phrase_types (GStrv names)
{
  GString *list;

  if (names == NULL || names[0] == NULL)
    return spoor_phrase_type (NULL);
  list = g_string_new (NULL);
  for (guint i = 0; names[i] != NULL; i++)
    {
      g_autofree char *type = spoor_phrase_type (names[i]);

      g_string_append_printf (list, "%s%s", i == 0 ? "" : names[i + 1] != NULL ? ", " : _ (" or "), type);
    }
  return g_string_free (list, FALSE);
}

const char *
spoor_veer_describe (SpoorVeer veer)
{
  static const char *const words[] = { N_ ("forward"), N_ ("to its left"), N_ ("to its right"), N_ ("back") };

  return _ (words[veer]);
}

char *
spoor_phrase_capitalize (char *phrase)
{
  g_autofree char *plain = phrase;
  char capital[8] = { 0 };

  if (*plain == '\0')
    return g_steal_pointer (&plain);
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (plain)), capital);
  return g_strconcat (capital, g_utf8_next_char (plain), NULL);
}
