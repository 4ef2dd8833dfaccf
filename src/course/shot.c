#include "course/shot.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "course/kind-private.h"

#define RETIRE "retire"
#define MAX_HEADING 3600
#define MIN_SHAKEN_SPEED 1

G_STATIC_ASSERT (sizeof (SpoorShot) <= sizeof (SpoorMove));

SpoorMove
spoor_shot_to_move (SpoorShot shot)
{
  /* Field by field, as a struct's padding would make equal moves differ; adding 0 does the same for -0. */
  double numbers[] = { shot.places ? shot.y + 0.0 : 0, shot.heading + 0.0, shot.speed };
  SpoorMove move = { 0 };

  memcpy (move.bytes, numbers, sizeof numbers);
  move.bytes[sizeof numbers] = shot.places;
  move.bytes[sizeof numbers + 1] = shot.retires;
  return move;
}

SpoorShot
spoor_shot_from_move (const SpoorMove *move)
{
  double numbers[3];

  memcpy (numbers, move->bytes, sizeof numbers);
  return (SpoorShot){ numbers[0], numbers[1], numbers[2], move->bytes[sizeof numbers],
                      move->bytes[sizeof numbers + 1] };
}

void
spoor_moves_add_shot (GArray *moves, SpoorShot shot)
{
  SpoorMove move = spoor_shot_to_move (shot);

  g_array_append_val (moves, move);
}

SpoorShot
spoor_shot_shake (SpoorShot shot, double degrees, double fraction)
{
  shot.heading += degrees;
  shot.speed = CLAMP (shot.speed * (1 + fraction), MIN_SHAKEN_SPEED, SPOOR_MAX_SHOT_SPEED);
  return shot;
}

static bool
parse_number (char *text, double *number)
{
  char *end;

  g_strstrip (text);
  *number = g_ascii_strtod (text, &end);
  return end != text && text[strspn (text, "+-.0123456789eE")] == '\0' && *end == '\0' && isfinite (*number);
}

/* Returns what is wrong, or NULL. */
static const char *
parse_shot (const char *text, SpoorShot *shot)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 4);
  guint n = g_strv_length (parts);

  *shot = (SpoorShot){ .places = n == 3, .retires = g_ascii_strcasecmp (text, RETIRE) == 0 };
  if (shot->retires)
    return NULL;
  if (n < 2 || n > 3 || (shot->places && !parse_number (parts[0], &shot->y)) ||
      !parse_number (parts[n - 2], &shot->heading) || !parse_number (parts[n - 1], &shot->speed))
    return _ ("expected “y,heading,speed”, “heading,speed” or “retire”");
  if (shot->y < 0 || shot->y > SPOOR_MAX_COURSE_SIDE)
    return _ ("y is off the board");
  if (fabs (shot->heading) > MAX_HEADING)
    return _ ("the heading must be from -3600 to 3600 degrees");
  if (shot->speed <= 0 || shot->speed > SPOOR_MAX_SHOT_SPEED)
    return _ ("the speed must be above 0 and at most 600");
  return NULL;
}

GArray *
spoor_course_parse_moves (const char *const *texts, GError **error)
{
  g_autoptr (GArray) moves = spoor_moves_new ();

  for (guint i = 0; texts[i] != NULL; i++)
    for (const char *rest = texts[i]; *rest != '\0'; rest += *rest == ';')
      {
        gsize length = strcspn (rest, ";");
        g_autofree char *text = g_strndup (rest, length);
        const char *fault;
        SpoorShot shot;

        rest += length;
        if (*g_strstrip (text) == '\0')
          continue;
        if (moves->len == SPOOR_MAX_TURNS)
          {
            g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("more than the limit of %d shots"),
                         SPOOR_MAX_TURNS);
            return NULL;
          }
        fault = parse_shot (text, &shot);
        if (fault != NULL)
          {
            g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED, _ ("shot %u: %s"), moves->len + 1, fault);
            return NULL;
          }
        spoor_moves_add_shot (moves, shot);
      }
  return g_steal_pointer (&moves);
}

static void
append_shot (GString *text, SpoorShot shot)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (shot.retires)
    {
      g_string_append (text, RETIRE);
      return;
    }
  if (shot.places)
    g_string_append_printf (text, "%s,", spoor_format_number (digits, shot.y));
  g_string_append_printf (text, "%s,", spoor_format_number (digits, shot.heading));
  g_string_append (text, spoor_format_number (digits, shot.speed));
}

GStrv
spoor_course_format_moves (const SpoorLevel *level, const SpoorMove *moves, guint n_moves)
{
  GString *text = g_string_new (NULL);
  GStrv texts = g_new0 (char *, 2);

  for (guint i = 0; i < n_moves; i++)
    {
      if (i > 0)
        g_string_append_c (text, ';');
      append_shot (text, spoor_shot_from_move (&moves[i]));
    }
  texts[0] = g_string_free (text, FALSE);
  return texts;
}
