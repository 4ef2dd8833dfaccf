#include "maze/explain/sentences.h"

#include <glib/gi18n-lib.h>
#include <math.h>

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
    return g_strdup_printf (_ ("hidden by the %s at %d, %d"), _ (spoor_terrains[view->blocked_by].noun),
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
  const SpoorSight *sight = &step->brain->sight;
  int player = step->before.sees != SPOOR_NOBODY ? step->before.sees : step->quarry;
  g_autofree char *who = spoor_phrase_player (reasoning->level, player);
  g_autofree char *view = NULL;

  if (sight->shape == SPOOR_SIGHT_NONE)
    return g_strdup (_ ("this brain has no sight"));
  if (!step->look.happened && step->before.sees != SPOOR_NOBODY)
    return g_strdup_printf (_ ("it saw %s when it last looked"), who);
  if (!step->look.happened)
    return g_strdup (_ ("it saw nobody when it last looked, and does not look this turn"));
  view = spoor_phrase_view (&step->look.players[player], sight, step->look.from);
  /* Translators: such as "the player is hidden by the wall at 8, 2". */
  return g_strdup_printf (_ ("%s is %s"), who, view);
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
