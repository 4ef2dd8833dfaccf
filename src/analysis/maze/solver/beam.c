#include "analysis/maze/solver/beam.h"

#include "base/file-limits.h"

/* In steps. A point is worth any walk to the next one that is likely, and a catch is worth avoiding. */
#define POINT_COST 256
#define CATCH_COST (6 * POINT_COST)

/* So much of the beam, at most, stands on one tile. The rest keeps other options open. */
#define TILE_SHARE 12

/* How a game came to be in the beam: its move, and above that its parent's place in the history. */
typedef guint32 Origin;
#define MOVE_BITS 3
#define MAX_HISTORY (G_MAXUINT32 >> MOVE_BITS)
#define HISTORY_BLOCK 65536

typedef struct
{
  SpoorMazeState *state;
  gint64 cost;
  SpoorKey key;
  Origin origin;
  guint32 place; /* in the history, once kept */
} Game;

typedef struct
{
  SpoorSearchContext *context;
  guint width;
  guint mover;
  guint unit; /* of its digit in a SpoorMoveCode */
  Game *kept;
  guint n_kept;
  Game *tried;
  guint n_tried;
  GPtrArray *history; /* blocks of Origin; the first is the start */
  guint32 history_length;
  guint16 *crowds; /* by tile; zero between turns */
  Origin closest;
  bool has_closest;
} Beam;

static Origin *
get_origin (const Beam *beam, guint32 place)
{
  return (Origin *) beam->history->pdata[place / HISTORY_BLOCK] + place % HISTORY_BLOCK;
}

static bool
remember (Beam *beam, Game *game)
{
  if (beam->history_length % HISTORY_BLOCK == 0)
    {
      gpointer block = beam->history_length < MAX_HISTORY - HISTORY_BLOCK
                           ? spoor_context_alloc (beam->context, HISTORY_BLOCK * sizeof (Origin))
                           : NULL;

      if (block == NULL)
        return false;
      g_ptr_array_add (beam->history, block);
    }
  game->place = beam->history_length++;
  *get_origin (beam, game->place) = game->origin;
  beam->context->solution->states++;
  return true;
}

static GArray *
list_moves (const Beam *beam, Origin last)
{
  GArray *moves;
  guint count = 1;

  for (Origin origin = last; origin >> MOVE_BITS != 0; origin = *get_origin (beam, origin >> MOVE_BITS))
    count++;
  moves = g_array_set_size (spoor_moves_new (), count);
  for (Origin origin = last; count > 0; origin = *get_origin (beam, origin >> MOVE_BITS))
    g_array_index (moves, SpoorMove, --count) =
        spoor_move_from_code ((origin & ((1 << MOVE_BITS) - 1)) * beam->unit);
  return moves;
}

static gint64
judge (const SpoorSearchContext *context, const SpoorMazeState *state, guint mover)
{
  const SpoorMazeSettings *settings = &context->workspace->level->settings;
  const SpoorPlayerState *player = &state->players[mover];
  gint64 credit =
      settings->penalty == SPOOR_PENALTY_LIFE ? player->lives : (gint64) player->score + state->points_left;
  guint32 steps = spoor_goal_distance_read (context->distance, state, mover, 0xF).steps;

  return (spoor_goal_is_points (settings->goal) ? (gint64) state->points_left * POINT_COST : 0) +
         (steps != SPOOR_TOO_FAR ? steps : 0) - credit * CATCH_COST;
}

static void
note (Beam *beam, const Game *game)
{
  if (!spoor_context_note (beam->context, game->state))
    return;
  beam->closest = game->origin;
  beam->has_closest = true;
}

/* Plays every move of every game in the beam. Returns true on a win. */
static bool
branch (Beam *beam)
{
  SpoorSearchContext *context = beam->context;

  SpoorMoveCode codes[SPOOR_N_MOVE_CODES];

  beam->n_tried = 0;
  for (const Game *from = beam->kept; from < beam->kept + beam->n_kept && !spoor_context_is_over (context);
       from++)
    for (guint i = spoor_context_list_moves (context, from->state, 1 << beam->mover, codes); i-- > 0;)
      {
        Game *game = &beam->tried[beam->n_tried];

        if (game->state == NULL)
          game->state = spoor_maze_state_copy (from->state);
        spoor_context_step (context, game->state, from->state, codes[i], NULL);
        game->origin = from->place << MOVE_BITS | codes[i] / beam->unit;
        if (spoor_maze_is_win (&game->state->base))
          {
            spoor_context_offer_win (context, list_moves (beam, game->origin));
            return true;
          }
        if (game->state->base.status != SPOOR_STATUS_PLAYING || game->state->players[beam->mover].lives == 0)
          {
            note (beam, game);
            continue;
          }
        game->cost = judge (context, game->state, beam->mover);
        game->key = spoor_key_of (&context->plan, game->state, SPOOR_EVERY_TRAIL);
        beam->n_tried++;
      }
  return false;
}

/* A total order, so that every machine keeps the same games. */
static int
compare_games (const void *a, const void *b)
{
  const Game *first = a;
  const Game *second = b;

  if (first->cost != second->cost)
    return first->cost < second->cost ? -1 : 1;
  if (first->key.lanes[0] != second->key.lanes[0])
    return first->key.lanes[0] < second->key.lanes[0] ? -1 : 1;
  return (first->origin > second->origin) - (first->origin < second->origin);
}

static guint16 *
get_crowd (const Beam *beam, const Game *game)
{
  return &beam->crowds[spoor_grid_index (&beam->context->workspace->level->grid,
                                         game->state->players[beam->mover].at)];
}

static bool
keep_best (Beam *beam)
{
  guint crowd_limit = CLAMP (beam->width / TILE_SHARE, 1, G_MAXUINT16);

  qsort (beam->tried, beam->n_tried, sizeof (Game), compare_games);
  beam->n_kept = 0;
  for (Game *game = beam->tried; game < beam->tried + beam->n_tried && beam->n_kept < beam->width; game++)
    {
      Game *kept = &beam->kept[beam->n_kept];
      SpoorMazeState *spare = kept->state;

      if ((game > beam->tried && spoor_key_equal (game->key, game[-1].key)) ||
          *get_crowd (beam, game) == crowd_limit)
        continue;
      if (!remember (beam, game))
        return false;
      ++*get_crowd (beam, game);
      *kept = *game;
      game->state = spare;
      beam->n_kept++;
      note (beam, kept);
    }
  for (guint i = 0; i < beam->n_kept; i++)
    *get_crowd (beam, &beam->kept[i]) = 0;
  return true;
}

static bool
play (Beam *beam)
{
  SpoorSearchContext *context = beam->context;
  const SpoorGrid *grid = &context->workspace->level->grid;
  guint patience = 100 + 4 * (grid->width + grid->height);
  guint last = context->solution->moves != NULL ? context->solution->moves->len - 1
                                                : SPOOR_MAX_TURNS - context->start->base.turn;
  gint64 best = G_MAXINT64;
  guint best_turn = 0;

  beam->kept[beam->n_kept++].state = spoor_maze_state_copy (context->start);
  last = MIN (last, context->last_turn - context->start->base.turn);
  if (!remember (beam, &beam->kept[0]))
    return false;
  for (guint turn = 1; turn <= last && beam->n_kept > 0 && turn <= best_turn + patience && !branch (beam);
       turn++)
    {
      if (!keep_best (beam))
        return false;

      /* After a setback, or a point with a long walk behind it, progress is counted afresh. */
      if (beam->n_kept > 0 && (beam->kept[0].cost < best || beam->kept[0].cost > best + POINT_COST))
        {
          best_turn = beam->kept[0].cost < best ? turn : best_turn;
          best = beam->kept[0].cost;
        }
    }
  return true;
}

bool
spoor_beam_run (SpoorSearchContext *context, guint width, guint mover)
{
  gsize n_games = (gsize) width * (1 + SPOOR_N_CHOICES);
  gsize bytes = n_games * (sizeof (Game) + context->state_bytes);
  Beam beam = { context, width, mover, 1 };
  bool fitted;

  if (!spoor_context_claim (context, bytes))
    return false;
  for (guint i = 0; i < mover; i++)
    beam.unit *= SPOOR_N_CHOICES;
  beam.kept = g_new0 (Game, n_games);
  beam.tried = beam.kept + width;
  beam.history = g_ptr_array_new_with_free_func (g_free);
  beam.crowds = g_new0 (guint16, spoor_grid_count_tiles (&context->workspace->level->grid));
  fitted = play (&beam);
  if (beam.has_closest)
    spoor_context_offer_attempt (context, list_moves (&beam, beam.closest));

  for (gsize i = 0; i < n_games; i++)
    g_clear_pointer (&beam.kept[i].state, spoor_maze_state_free);
  spoor_context_release (context, bytes + beam.history->len * HISTORY_BLOCK * sizeof (Origin));
  g_ptr_array_unref (beam.history);
  g_free (beam.kept);
  g_free (beam.crowds);
  return fitted;
}
