#include "maze/play/moves.h"

#include <glib/gi18n-lib.h>

#include "base/error.h"
#include "base/file-limits.h"
#include "maze/kind-private.h"

static const char letters[] = "UDLR.A";

static bool
parse_player (GArray *moves, guint player, const char *text, GError **error)
{
  guint turn = 0;

  for (; *text != '\0'; text++)
    {
      const char *letter = strchr (letters, g_ascii_toupper (*text));

      if (g_ascii_isspace (*text))
        continue;
      if (letter == NULL)
        {
          g_autofree char *rest = g_utf8_make_valid (text, -1);
          g_autofree char *character = g_utf8_substring (rest, 0, 1);

          g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_MALFORMED,
                       _ ("move %u of player %u is “%s”; expected U, D, L, R, A or a dot"), turn + 1,
                       player + 1, character);
          return false;
        }
      if (turn == SPOOR_MAX_TURNS)
        {
          g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT, _ ("more moves than the limit of %d"),
                       SPOOR_MAX_TURNS);
          return false;
        }
      if (turn == moves->len)
        g_array_set_size (moves, turn + 1);
      spoor_move_set_choice (&g_array_index (moves, SpoorMove, turn++), player, letter - letters);
    }
  return true;
}

GArray *
spoor_maze_parse_moves (const char *const *texts, GError **error)
{
  g_autoptr (GArray) moves = spoor_moves_new ();

  for (guint player = 0; texts[player] != NULL; player++)
    {
      if (player == SPOOR_MAX_PLAYERS)
        {
          g_set_error (error, SPOOR_ERROR, SPOOR_ERROR_LIMIT,
                       _ ("moves for more players than the limit of %d"), SPOOR_MAX_PLAYERS);
          return NULL;
        }
      if (!parse_player (moves, player, texts[player], error))
        return NULL;
    }
  return g_steal_pointer (&moves);
}

GStrv
spoor_maze_format_moves (const SpoorLevel *level, const SpoorMove *moves, guint n_moves)
{
  guint n_players = spoor_maze_count_actors ((const SpoorMazeLevel *) level, SPOOR_PLAYER);
  GStrv texts = g_new0 (char *, n_players + 1);

  for (guint player = 0; player < n_players; player++)
    {
      texts[player] = g_malloc0 (n_moves + 1);
      for (guint turn = 0; turn < n_moves; turn++)
        texts[player][turn] = letters[spoor_move_get_choice (&moves[turn], player)];
    }
  return texts;
}
