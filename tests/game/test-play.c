#include "game/swipe.h"
#include "support/courses.h"
#include "support/mazes.h"

#define CORRIDOR "##### #P.># #####"
#define ESCAPE "'goal': 'escape'"
#define OFFER(command) (1U << SPOOR_COMMAND_##command)

/* A front end that only takes notes. */
typedef struct
{
  SpoorPlay *play;
  SpoorProgress *progress;
  SpoorSounds sounds;
  guint n_saves;
  GPtrArray *journal;
} Table;

static void
hear (SpoorNews news, gpointer data)
{
}

static void
run (SpoorCommand command, gpointer data)
{
}

static void
play_sounds (SpoorSounds sounds, gpointer data)
{
  ((Table *) data)->sounds |= sounds;
}

static void
announce (const char *text, gpointer data)
{
}

static bool
save_progress (gpointer data, GError **error)
{
  ((Table *) data)->n_saves++;
  return true;
}

static void
keep_game (SpoorPlayedGame *game, gpointer data)
{
  spoor_journal_put (((Table *) data)->journal, game);
}

static void
clear_table (Table *table)
{
  spoor_play_free (table->play);
  g_ptr_array_unref (table->journal);
  g_clear_pointer (&table->progress, spoor_progress_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Table, clear_table)

/* Takes the level, and starts a pack that has it twice. */
static void
sit_down (Table *table, SpoorLevel *level, bool has_progress)
{
  static const SpoorFrontEnd front_end = { hear, run, play_sounds, announce, save_progress, keep_game };
  g_autoptr (SpoorPack) pack = spoor_pack_new_single (level);

  g_ptr_array_add (pack->levels, level);
  table->journal = spoor_journal_new ();
  table->play = spoor_play_new (&front_end, table, 7);
  table->progress = has_progress ? spoor_progress_new (pack) : NULL;
  spoor_play_set_progress (table->play, table->progress);
  spoor_framing_resize (&table->play->framing, 1024, 500);
  spoor_play_start (table->play, pack, 0, level->seed, NULL);
}

static void
pass (Table *table, double seconds)
{
  for (int frame = 0; frame < seconds * 20; frame++)
    spoor_play_advance (table->play, 0.05);
}

/* Taps keys, split by spaces: a letter, or a key's name. */
static void
type (Table *table, const char *keys)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      SpoorKey key = (*name)[1] == '\0' ? (SpoorKey){ NULL, **name, **name } : (SpoorKey){ *name };

      spoor_play_press_key (table->play, key, false, true);
      spoor_play_release_key (table->play, key);
    }
}

static void
assert_card (const Table *table, const char *heading, const char *note, guint offers)
{
  g_auto (SpoorPlayCard) card = spoor_play_get_card (table->play);

  g_assert_cmpstr (card.heading, ==, heading);
  if (note != NULL)
    g_assert_cmpstr (card.note, ==, note);
  g_assert_cmphex (card.offers & (OFFER (REPORT) - 1), ==, offers);
}

static guint
count_turns (const Table *table)
{
  return spoor_timeline_get_length (table->play->game->timeline);
}

static void
test_results (void)
{
  g_auto (Table) table = { 0 };

  sit_down (&table, &spoor_test_maze (CORRIDOR, ESCAPE)->base, true);
  type (&table, "Space d d");
  g_assert_cmpuint (table.n_saves, ==, 1);
  assert_card (&table, NULL, NULL, 0);
  pass (&table, 3);
  g_assert_true (table.sounds >> SPOOR_SOUND_WIN & 1);
  type (&table, "Space r d ArrowRight");
  pass (&table, 3);
  assert_card (&table, "You Won!", "A new best! The old one was 3 turns.",
               OFFER (NEXT) | OFFER (RESTART) | OFFER (LEAVE));
  spoor_play_run (table.play, SPOOR_COMMAND_NEXT);
  type (&table, "d d");
  pass (&table, 3);
  assert_card (&table, "You Won!", "You have cleared every level!", OFFER (RESTART) | OFFER (LEAVE));
  spoor_play_run (table.play, SPOOR_COMMAND_NEXT);
  g_assert_cmpuint (table.play->level_index, ==, 1);
}

static void
test_ending (void)
{
  static const struct
  {
    guint level;
    bool ends;
  } wins[] = { { 1, false }, { 0, true }, { 0, false }, { 1, true } };
  g_auto (Table) table = { 0 };

  sit_down (&table, &spoor_test_maze (CORRIDOR, ESCAPE)->base, true);
  spoor_set_text (&table.play->pack->ending, "The end.");
  for (gsize i = 0; i < G_N_ELEMENTS (wins); i++)
    {
      g_auto (SpoorPlayCard) card = { 0 };

      spoor_play_start (table.play, table.play->pack, wins[i].level, 0, NULL);
      type (&table, "d d");
      pass (&table, 3);
      card = spoor_play_get_card (table.play);
      g_assert_cmpstr (card.body, ==, wins[i].ends ? "2 turns\n\nThe end." : "2 turns");
    }
}

static void
test_countdown (void)
{
  g_auto (Table) table = { 0 };

  sit_down (&table, &spoor_test_maze (CORRIDOR, ESCAPE ", 'turns_per_second': 4")->base, false);
  pass (&table, 5);
  g_assert_cmpint (table.play->phase, ==, SPOOR_PHASE_READY);
  type (&table, "ArrowUp");
  for (int count = 3; count > 0; count--)
    {
      g_assert_cmpint (table.play->count, ==, count);
      g_assert_cmpuint (count_turns (&table), ==, 0);
      spoor_play_advance (table.play, 0.56);
    }
  pass (&table, 0.9);
  g_assert_cmpuint (count_turns (&table), ==, 4);
  spoor_play_interrupt (table.play);
  pass (&table, 5);
  assert_card (&table, "Paused", NULL, OFFER (PROCEED) | OFFER (RESTART));
  type (&table, "Escape");
  g_assert_cmpint (table.play->count, ==, 3);
  g_assert_cmpuint (count_turns (&table), ==, 4);
}

static void
test_joining (void)
{
  for (int has_progress = 0; has_progress < 2; has_progress++)
    {
      g_auto (Table) table = { 0 };

      sit_down (&table, &spoor_test_maze ("####### #PPP.># #######", ESCAPE)->base, has_progress);
      g_assert_cmpint (table.play->phase, ==, SPOOR_PHASE_JOINING);
      type (&table, "ArrowUp");
      spoor_play_set_pad_button (table.play, 1, SPOOR_BUTTON_ACTION, true);
      spoor_play_run (table.play, SPOOR_COMMAND_PROCEED);
      g_assert_cmpuint (table.play->seats.pads[1], ==, 1);
      g_assert_cmpuint (spoor_level_count_seats (spoor_play_get_level (table.play)), ==,
                        has_progress ? 2 : 3);
    }
}

static void
test_catch_stays_in_view (void)
{
  static const int sizes[][2] = { { 1024, 500 }, { 1920, 950 }, { 390, 560 } };

  for (int i = 0; i < 3 * 12; i++)
    {
      g_autofree char *json =
          g_strdup_printf (ESCAPE ", 'enemies': [{'at': [%d, 1], 'brain': 'guardian'}]", 2 + i / 3);
      char rows[] = "################ #.............># ################";
      g_auto (Table) table = { 0 };
      g_auto (SpoorPlayCard) card = { 0 };
      SpoorPoint at;

      rows[18 + i / 3] = 'P';
      sit_down (&table, &spoor_test_maze (rows, json)->base, true);
      spoor_framing_resize (&table.play->framing, sizes[i % 3][0], sizes[i % 3][1]);
      type (&table, "d");
      pass (&table, 3);
      card = spoor_play_get_card (table.play);
      at = spoor_camera_to_picture (&table.play->framing.camera, (SpoorPoint){ 2.5 + (int) (i / 3), 1.5 });
      g_assert_cmpstr (card.heading, ==, "Caught!");
      if (sizes[i % 3][0] < 2 * SPOOR_SIDE_CARD_WIDTH)
        g_assert_true (card.place == SPOOR_PLACE_TOP || card.place == SPOOR_PLACE_BOTTOM);
      else
        {
          g_assert_true (card.place == SPOOR_PLACE_LEFT || card.place == SPOOR_PLACE_RIGHT);
          g_assert_cmpfloat (card.place == SPOOR_PLACE_LEFT ? at.x : sizes[i % 3][0] - at.x, >,
                             SPOOR_SIDE_CARD_WIDTH + 40);
        }
    }
}

static void
test_endless (void)
{
  for (int has_progress = 0; has_progress < 2; has_progress++)
    {
      g_auto (Table) table = { 0 };
      guint64 first;

      sit_down (&table, &spoor_test_course ("'endless': true, 'seed': 5")->base, has_progress);
      first = spoor_timeline_get_end (table.play->game->timeline)->seed;
      type (&table, "r");
      g_assert_cmpint (first != 5, ==, has_progress);
      g_assert_cmpint (spoor_timeline_get_end (table.play->game->timeline)->seed != first, ==, has_progress);
    }
}

static void
test_framing (void)
{
  g_autofree char *wall = g_strnfill (60, '#');
  g_autofree char *rows = g_strdup_printf ("%s P>%s %s", wall, wall + 2, wall);
  g_auto (Table) table = { 0 };

  sit_down (&table, &spoor_test_maze (rows, ESCAPE)->base, false);
  pass (&table, 1);
  g_assert_true (table.play->framing.is_fitted);
  spoor_framing_resize (&table.play->framing, 390, 600);
  pass (&table, 1);
  g_assert_false (table.play->framing.is_fitted);
  g_assert_cmpfloat (table.play->framing.camera.scale, >=, 32);
  g_assert_cmpfloat (table.play->framing.camera.origin.x, <=, 0);
}

static void
test_journal (void)
{
  g_auto (Table) table = { 0 };
  g_autoptr (GString) games = g_string_new (NULL);

  sit_down (&table, &spoor_test_maze ("##### #>P.# #####", ESCAPE ", 'turn_limit': 2")->base, true);
  type (&table, "r d");
  spoor_play_interrupt (table.play);
  type (&table, "z w r d d z z a");
  spoor_play_run (table.play, SPOOR_COMMAND_RESTART);
  type (&table, "s");
  spoor_play_stop (table.play);
  for (guint i = 0; i < table.journal->len; i++)
    {
      const SpoorPlayedGame *game = table.journal->pdata[i];

      g_string_append_printf (games, "%s %s, ", game->moves[0], spoor_status_words[game->status]);
    }
  g_assert_cmpstr (games->str, ==, "U playing, RR lost, L won, D playing, ");
}

static void
test_swipes (void)
{
  static const SpoorPoint way[] = { { 0, 0 }, { 10, 2 }, { 30, 5 }, { 90, 5 }, { 95, 60 } };

  for (int is_real_time = 0; is_real_time < 2; is_real_time++)
    {
      g_auto (Table) table = { 0 };
      SpoorSwipe swipe = { 0 };

      sit_down (&table,
                &spoor_test_maze (CORRIDOR, is_real_time ? ESCAPE ", 'turns_per_second': 4" : ESCAPE)->base,
                false);
      for (gsize i = 0; i < G_N_ELEMENTS (way); i++)
        spoor_swipe_point (&swipe, table.play, i == 0 ? SPOOR_POINTER_PRESS : SPOOR_POINTER_DRAG, way[i]);
      g_assert_cmpuint (count_turns (&table), ==, !is_real_time);
      g_assert_cmphex (table.play->game->held[0], ==, is_real_time << SPOOR_BUTTON_DOWN);
      spoor_swipe_point (&swipe, table.play, SPOOR_POINTER_RELEASE, way[0]);
      g_assert_cmphex (table.play->game->held[0], ==, 0);
    }
}

/* Whatever is pressed whenever, a phase has a card with a way on, or takes input. */
static void
test_any_input (void)
{
  static const char *const keys[] = { "w", "d", "ArrowRight", "Space", "z", "r", "Escape", "e" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int game = 0; game < 8; game++)
    {
      g_auto (Table) table = { 0 };

      sit_down (&table,
                &spoor_test_maze (game & 1 ? CORRIDOR : "###### #PP.># ######",
                                  game & 2 ? ESCAPE : ESCAPE ", 'turns_per_second': 9")
                     ->base,
                game & 4);
      for (int i = 0; i < 1500; i++)
        {
          g_auto (SpoorPlayCard) card = spoor_play_get_card (table.play);
          guint roll = g_rand_int (dice);

          g_assert_true (spoor_play_is_live (table.play) ? card.heading == NULL : card.offers != 0);
          if (roll % 8 == 0)
            spoor_play_run (table.play, roll / 8 % SPOOR_N_COMMANDS);
          else if (roll % 8 == 1)
            spoor_play_set_pad_button (table.play, 1 + (roll >> 20 & 1), roll / 8 % SPOOR_N_BUTTONS,
                                       roll >> 21 & 1);
          else if (roll % 8 < 5)
            type (&table, keys[roll / 8 % G_N_ELEMENTS (keys)]);
          else
            spoor_play_advance (table.play, 0.6);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game/play/a-win-is-recorded-at-once-and-shown-when-all-rests", test_results);
  g_test_add_func ("/game/play/the-ending-waits-until-every-level-is-cleared", test_ending);
  g_test_add_func ("/game/play/real-time-counts-down-and-stands-still-while-paused", test_countdown);
  g_test_add_func ("/game/play/only-a-game-in-its-own-right-leaves-players-out", test_joining);
  g_test_add_func ("/game/play/the-card-keeps-off-the-place-of-the-catch", test_catch_stays_in_view);
  g_test_add_func ("/game/play/an-endless-game-is-new-each-time-but-not-for-its-designer", test_endless);
  g_test_add_func ("/game/play/a-level-too-large-for-the-picture-is-followed", test_framing);
  g_test_add_func ("/game/play/the-journal-has-each-try-once-and-keeps-a-loss-that-was-undone", test_journal);
  g_test_add_func ("/game/play/a-swipe-is-one-turn-or-in-real-time-a-held-key", test_swipes);
  g_test_add_func ("/game/play/no-input-leads-to-a-dead-end", test_any_input);
  return g_test_run ();
}
