/* Brains, tile types and counters in a pack: whose they are, and renaming them. */
#include "edit/maze/pack-definitions.h"
#include "edit/maze/pack-sharing.h"
#include "edit/pack-edits.h"
#include "kinds/kinds.h"
#include "support/programs.h"
#include "support/sessions.h"

#define ROOM(members) "{'tiles': ['...', '...', '...']" members "}"
#define GUARDED ", 'enemies': [{'at': [0, 0], 'brain': 'guard', 'mode': 'Search'}]"
#define SLOW ", 'brains': {'guard': {'speed': 10, 'modes': [{'name': 'Search'}]}}"

static SpoorPack *
parse (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
  g_autoptr (GError) error = NULL;
  SpoorPack *pack = spoor_pack_parse (bytes, &error);

  g_assert_no_error (error);
  return pack;
}

static SpoorTestSession *
open_pack (const char *levels)
{
  g_autofree char *text = g_strdup_printf ("{'spoor': 2, 'kind': 'pack', 'levels': [%s]}", levels);
  g_autoptr (SpoorPack) pack = parse (text);
  SpoorSession *session = spoor_session_new ();

  spoor_document_reset (spoor_session_get_document (session), pack, NULL);
  spoor_session_set_mode (session, SPOOR_MODE_EDIT);
  return session;
}

/* Each level's guard's speed, as the saved file gives it. */
static void
assert_speeds (SpoorSession *session, const char *expected)
{
  g_autofree char *text = spoor_test_text (session);
  g_autoptr (SpoorPack) pack = parse (text);
  g_autoptr (GString) speeds = g_string_new (NULL);

  for (guint i = 0; i < pack->levels->len; i++)
    g_string_append_printf (speeds, i > 0 ? " %d" : "%d",
                            spoor_maze_find_brain (pack->levels->pdata[i], "guard")->speed);
  g_assert_cmpstr (speeds->str, ==, expected);
}

static void
set_speed (SpoorSession *session, int speed)
{
  g_autoptr (SpoorBrain) brain =
      spoor_brain_copy (spoor_maze_find_brain (spoor_test_session_level (session), "guard"));

  brain->speed = speed;
  spoor_document_commit_brain (spoor_session_get_document (session), brain, "Speed", NULL);
}

static const SpoorMazeLevel *
get_maze (SpoorSession *session, guint index)
{
  return spoor_maze_level (
      spoor_pack_get_level (spoor_document_get_pack (spoor_session_get_document (session)), index));
}

static void
place (SpoorSession *session, guint level, const char *piece, int x)
{
  spoor_document_select_level (spoor_session_get_document (session), level);
  spoor_maze_editor_choose_piece (spoor_test_session_editor (session), piece);
  spoor_test_drag (session, "brush", x, 1, x, 1);
}

static void
test_a_tuned_breed_is_the_packs_until_a_level_makes_it_its_own (void)
{
  g_autoptr (SpoorTestSession) session =
      open_pack (ROOM (GUARDED) "," ROOM (GUARDED SLOW) "," ROOM (GUARDED) "," ROOM (""));
  SpoorDocument *document = spoor_session_get_document (session);
  g_autoptr (GPtrArray) users = NULL;

  set_speed (session, 70);
  assert_speeds (session, "70 10 70 70");
  users = spoor_document_list_users (document, SPOOR_DEFINITION_BRAIN, "guard");
  g_assert_cmpuint (users->len, ==, 2);

  spoor_document_make_own (document, SPOOR_DEFINITION_BRAIN, "guard");
  set_speed (session, 50);
  assert_speeds (session, "50 10 70 70");
  g_assert_true (spoor_document_share (document, SPOOR_DEFINITION_BRAIN, "guard"));
  assert_speeds (session, "50 10 50 50");
  spoor_document_undo (document);
  assert_speeds (session, "50 10 70 70");
}

static void
test_merging_equal_copies_changes_no_level (void)
{
  g_autoptr (SpoorTestSession) session =
      open_pack (ROOM (GUARDED SLOW) "," ROOM (GUARDED SLOW) "," ROOM (GUARDED));
  SpoorDocument *document = spoor_session_get_document (session);

  g_assert_cmpuint (spoor_document_count_equal_copies (document, SPOOR_DEFINITION_BRAIN, "guard"), ==, 1);
  g_assert_true (spoor_document_merge_copies (document, SPOOR_DEFINITION_BRAIN, "guard"));
  assert_speeds (session, "10 10 100");
  g_assert_cmpuint (spoor_document_count_equal_copies (document, SPOOR_DEFINITION_BRAIN, "guard"), ==, 0);
  set_speed (session, 20);
  assert_speeds (session, "20 20 100");
}

static void
test_a_placed_piece_is_the_packs_under_a_letter_that_all_have_free (void)
{
  g_autoptr (SpoorTestSession) session =
      open_pack (ROOM ("") ", {'legend': {'r': {'name': 'Rug'}}, 'tiles': ['r..', '...', '...']}");
  g_autofree char *text = NULL;
  g_autoptr (SpoorPack) saved = NULL;

  place (session, 0, "Red key", 0);
  place (session, 1, "Red key", 0);
  text = spoor_test_text (session);
  saved = parse (text);
  for (guint i = 0; i < 2; i++)
    {
      const SpoorMazeLevel *level = saved->levels->pdata[i];

      g_assert_cmpstr (spoor_maze_get_drawn_type (level, (SpoorTile){ 0, 1 })->name, ==, "Red key");
      g_assert_true (spoor_maze_is_shared (level, spoor_maze_get_drawn_type (level, (SpoorTile){ 0, 1 })));
      g_assert_true (spoor_maze_is_shared (level, level->counters[0]));
    }
  g_assert_cmpstr (spoor_maze_get_drawn_type (saved->levels->pdata[1], (SpoorTile){ 0, 0 })->name, ==, "Rug");
}

static void
test_a_new_name_follows_through_every_use (void)
{
  static const char *const olds[] = { "\"fright\"", "\"Pen\"", "red keys" };
  g_autoptr (SpoorTestSession) session =
      open_pack (ROOM (", 'enemies': [{'at': [0, 0], 'brain': 'ghost-shy'}]") "," ROOM (
          ", 'action': {'needs': {'at_least': {'red keys': 1}, 'vacant': 'Pen'}}"));
  SpoorDocument *document = spoor_session_get_document (session);
  g_autoptr (SpoorPack) whole = NULL;
  g_autofree char *text = NULL;

  place (session, 1, "Red door", 0);
  place (session, 0, "Pellet", 0);
  place (session, 0, "Pen", 1);
  place (session, 0, "Red key", 2);
  g_assert_false (
      spoor_document_rename_definition (document, SPOOR_DEFINITION_COUNTER, "fright", "red keys", NULL));
  g_assert_false (spoor_document_rename_definition (document, SPOOR_DEFINITION_TYPE, "Pen", "wall", NULL));
  g_assert_true (
      spoor_document_rename_definition (document, SPOOR_DEFINITION_COUNTER, "fright", "dread", NULL));
  g_assert_true (
      spoor_document_rename_definition (document, SPOOR_DEFINITION_COUNTER, "red keys", "rubies", NULL));
  g_assert_true (spoor_document_rename_definition (document, SPOOR_DEFINITION_TYPE, "Pen", "Crypt", NULL));

  whole = spoor_pack_make_self_contained (spoor_document_get_pack (document));
  text = spoor_pack_to_text (whole);
  for (gsize i = 0; i < G_N_ELEMENTS (olds); i++)
    g_assert_null (strstr (text, olds[i]));
  g_assert_cmpstr (spoor_maze_get_drawn_type (get_maze (session, 0), (SpoorTile){ 1, 1 })->name, ==, "Crypt");
  g_assert_true (spoor_maze_uses (get_maze (session, 1), SPOOR_DEFINITION_COUNTER, "rubies"));
  g_assert_true (spoor_maze_is_shared (
      get_maze (session, 1), spoor_maze_get_drawn_type (get_maze (session, 1), (SpoorTile){ 0, 1 })));
}

static void
test_an_enemys_first_mode_follows_its_renaming_and_removal (void)
{
  g_autoptr (SpoorTestSession) session =
      open_pack (ROOM (GUARDED) "," ROOM (GUARDED) "," ROOM (GUARDED SLOW));

  for (int removes = 0; removes < 2; removes++)
    {
      g_autoptr (SpoorBrain) brain =
          spoor_brain_copy (spoor_maze_find_brain (get_maze (session, 0), "guard"));

      if (removes)
        spoor_brain_remove_mode (brain, spoor_brain_find_mode (brain, "Snoop"));
      else
        spoor_brain_rename_mode (brain, spoor_brain_find_mode (brain, "Search"), "Snoop");
      spoor_document_commit_brain (spoor_session_get_document (session), brain, "Mode", NULL);
      for (guint i = 0; i < 3; i++)
        g_assert_cmpstr (spoor_maze_get_actor (get_maze (session, i), SPOOR_ENEMY, 0)->mode, ==,
                         i == 2    ? "Search"
                         : removes ? NULL
                                   : "Snoop");
    }
}

static void
test_removing_the_packs_type_leaves_other_levels_their_tiles (void)
{
  g_autoptr (SpoorTestSession) session = open_pack (ROOM ("") "," ROOM ("") "," ROOM (""));

  place (session, 1, "Mud", 0);
  place (session, 0, "Mud", 0);
  spoor_document_remove_definition (spoor_session_get_document (session), SPOOR_DEFINITION_TYPE, "Mud",
                                    "Remove");
  g_assert_cmpstr (spoor_maze_get_drawn_type (get_maze (session, 0), (SpoorTile){ 0, 1 })->name, ==, "floor");
  g_assert_cmpstr (spoor_maze_get_drawn_type (get_maze (session, 1), (SpoorTile){ 0, 1 })->name, ==, "Mud");
  g_assert_cmpuint (get_maze (session, 2)->n_types, ==, SPOOR_N_TERRAINS);
}

static void
test_a_moved_target_stays_with_its_level (void)
{
  g_autoptr (SpoorTestSession) session = open_pack (ROOM (GUARDED) "," ROOM (GUARDED));
  g_autoptr (SpoorBrain) brain = spoor_brain_copy (spoor_maze_find_brain (get_maze (session, 0), "guard"));

  spoor_rules_get (spoor_brain_get_mode (brain, 0)->rules, 1)->target = SPOOR_TARGET_TILE;
  spoor_document_commit_brain (spoor_session_get_document (session), brain, "Target", NULL);
  spoor_editor_run (spoor_session_get_editor (session), SPOOR_EDIT_SELECT_ALL);
  spoor_editor_run (spoor_session_get_editor (session), SPOOR_EDIT_FLIP_X);
  for (guint i = 0; i < 2; i++)
    g_assert_cmpint (
        spoor_rules_get (
            spoor_brain_get_mode (spoor_maze_find_brain (get_maze (session, i), "guard"), 0)->rules, 1)
            ->tile.x,
        ==, i == 0 ? 2 : 0);
}

static void
test_a_level_added_later_has_the_packs_definitions (void)
{
  g_autoptr (SpoorTestSession) session = open_pack (ROOM (GUARDED) "," ROOM (""));
  const SpoorTemplate *template = spoor_template_find ("heist");
  g_autoptr (SpoorLevel) level = template->make (template);
  g_autoptr (SpoorPack) file = spoor_pack_new_single (level);

  set_speed (session, 70);
  g_assert_true (spoor_document_add_template (spoor_session_get_document (session), template, NULL));
  assert_speeds (session, "70 70 70");

  /* One from elsewhere goes on playing as it did. */
  g_assert_true (spoor_document_add_levels (spoor_session_get_document (session), file->levels, NULL));
  assert_speeds (session, "70 70 100 70");
}

static void
test_a_lone_levels_breed_becomes_the_packs_when_a_second_level_joins (void)
{
  const SpoorTemplate *template = spoor_template_find ("heist");

  for (int duplicates = 0; duplicates < 2; duplicates++)
    {
      g_autoptr (SpoorTestSession) session =
          spoor_test_session (spoor_maze_level (template->make (template)));
      SpoorDocument *document = spoor_session_get_document (session);
      g_autofree char *lone = NULL;

      set_speed (session, 70);
      lone = spoor_test_text (session);
      g_assert_true (duplicates ? spoor_document_duplicate_level (document, NULL)
                                : spoor_document_add_template (document, template, NULL));
      assert_speeds (session, "70 70");
      for (guint i = 0; i < 2; i++)
        {
          g_autoptr (GArray) own = spoor_maze_list_own (get_maze (session, i));

          g_assert_cmpuint (own->len, ==, 0);
        }
      set_speed (session, 40);
      assert_speeds (session, "40 40");
      spoor_document_undo (document);
      spoor_document_undo (document);
      spoor_assert_text (session, lone);
    }
}

static void
test_a_name_typed_on_the_way_leaves_no_mark (void)
{
  static const char *const typed[] = { "Mud", "Pe", "Pen", "Pen ", "Pen door" };
  g_autoptr (SpoorTestSession) session =
      open_pack (ROOM (", 'enemies': [{'at': [0, 0], 'brain': 'ghost-shy'}]") "," ROOM (""));
  SpoorDocument *document = spoor_session_get_document (session);

  place (session, 0, "Mud", 0);
  for (gsize i = 1; i < G_N_ELEMENTS (typed); i++)
    g_assert_true (
        spoor_document_rename_definition (document, SPOOR_DEFINITION_TYPE, typed[i - 1], typed[i], typed));
  g_assert_true (spoor_maze_mentions (get_maze (session, 0), SPOOR_DEFINITION_TYPE, "Pen"));
  g_assert_cmpstr (spoor_maze_get_drawn_type (get_maze (session, 0), (SpoorTile){ 0, 1 })->name, ==,
                   "Pen door");
  spoor_document_undo (document);
  g_assert_cmpstr (spoor_maze_get_drawn_type (get_maze (session, 0), (SpoorTile){ 0, 1 })->name, ==, "Mud");
}

static void
append_definition (GString *text, const SpoorMazeLevel *level, SpoorDefinitionKind kind, const char *name)
{
  SpoorDefinition definition = spoor_maze_find_definition (level, kind, name);
  g_autofree char *body = definition.value != NULL ? spoor_definition_to_text (definition) : NULL;

  g_string_append_printf (text, "%s %s\n", name, body != NULL ? body : "none");
}

/* All that a level plays by: its tiles' types, its guard, and the counters that those name. */
static char *
describe_play (const SpoorMazeLevel *level)
{
  static const char *const counters[] = { "red keys", "switch", "coins", "a", "b" };
  GString *text = g_string_new (NULL);

  for (int x = 0; x < 3; x++)
    if (!spoor_tile_type_is_built_in (spoor_maze_get_drawn_type (level, (SpoorTile){ x, 1 })))
      append_definition (text, level, SPOOR_DEFINITION_TYPE,
                         spoor_maze_get_drawn_type (level, (SpoorTile){ x, 1 })->name);
  for (gsize i = 0; i < G_N_ELEMENTS (counters); i++)
    if (spoor_maze_uses (level, SPOOR_DEFINITION_COUNTER, counters[i]))
      append_definition (text, level, SPOOR_DEFINITION_COUNTER, counters[i]);
  append_definition (text, level, SPOOR_DEFINITION_BRAIN, "guard");
  return g_string_free (text, FALSE);
}

static void
assert_same_play (const SpoorPack *a, const SpoorPack *b, guint but)
{
  for (guint i = 0; i < a->levels->len; i++)
    {
      g_autofree char *first = describe_play (a->levels->pdata[i]);
      g_autofree char *second = describe_play (b->levels->pdata[i]);

      if (i != but)
        g_assert_cmpstr (first, ==, second);
    }
}

static void
tune (SpoorSession *session, SpoorDefinition definition, int value)
{
  g_autoptr (SpoorMazeLevel) level = spoor_maze_level (spoor_level_copy (spoor_session_get_level (session)));
  g_autoptr (SpoorTileType) type =
      definition.kind == SPOOR_DEFINITION_TYPE ? spoor_tile_type_copy (definition.value) : NULL;
  g_autoptr (SpoorCounter) counter =
      definition.kind == SPOOR_DEFINITION_COUNTER ? spoor_counter_copy (definition.value) : NULL;

  if (type != NULL)
    type->colour = value;
  if (counter != NULL)
    counter->max = value;
  if (definition.kind == SPOOR_DEFINITION_BRAIN)
    set_speed (session, value);
  else if (spoor_maze_define (level, (SpoorDefinition){ definition.kind, definition.name,
                                                        type != NULL ? (gpointer) type : counter }))
    spoor_document_commit_maze (spoor_session_get_document (session), level, "Tune", NULL);
}

static SpoorDefinition
draw_definition (const SpoorMazeLevel *level, GRand *dice)
{
  int n_types = (int) level->n_types - SPOOR_N_TERRAINS;
  int index = g_rand_int_range (dice, -1, n_types + (int) level->n_counters);

  if (index < 0)
    return spoor_maze_find_definition (level, SPOOR_DEFINITION_BRAIN, "guard");
  return index < n_types ? spoor_maze_find_definition (level, SPOOR_DEFINITION_TYPE,
                                                       level->types[SPOOR_N_TERRAINS + index]->name)
                         : spoor_maze_find_definition (level, SPOOR_DEFINITION_COUNTER,
                                                       level->counters[index - n_types]->name);
}

static void
edit_at_random (SpoorSession *session, GRand *dice)
{
  static const char *const pieces[] = { "Red key", "Red door", "Switch", "Shut gate", "Plate gate", "Coin" };
  SpoorDocument *document = spoor_session_get_document (session);
  g_autoptr (SpoorPack) before = spoor_pack_ref (spoor_document_get_pack (document));
  guint index = spoor_document_get_level_index (document);
  SpoorDefinition chosen = draw_definition (get_maze (session, index), dice);
  bool is_own = spoor_maze_owns (get_maze (session, index), chosen);
  int edit = g_rand_int_range (dice, 0, 11);

  if (edit < 3)
    place (session, index, pieces[g_rand_int_range (dice, 0, G_N_ELEMENTS (pieces))], edit);
  else if (edit == 3)
    tune (session, chosen, g_rand_int_range (dice, 1, 3));
  else if (edit == 4 && chosen.kind != SPOOR_DEFINITION_BRAIN)
    spoor_document_rename_definition (document, chosen.kind, chosen.name, g_rand_boolean (dice) ? "a" : "b",
                                      NULL);
  else if (edit == 5 && is_own)
    g_assert_true (spoor_document_share (document, chosen.kind, chosen.name));
  else if (edit == 6)
    spoor_document_remove_definition (document, chosen.kind, chosen.name, "Remove");
  else if (edit == 7 || edit == 8)
    spoor_document_make_own (document, chosen.kind, chosen.name);
  else if (edit == 9 && spoor_document_count_equal_copies (document, chosen.kind, chosen.name) > 0)
    g_assert_true (spoor_document_merge_copies (document, chosen.kind, chosen.name));
  else if (edit == 10)
    g_assert_true (spoor_document_merge_all_copies (document));

  if (edit >= 6 || (edit == 3 && is_own))
    assert_same_play (before, spoor_document_get_pack (document), edit >= 7 ? G_MAXUINT : index);
}

static void
test_any_edits_touch_only_what_they_say_and_open_as_they_were_shown (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (SpoorTestSession) session = open_pack (ROOM (GUARDED) "," ROOM (
          GUARDED SLOW) ", {'legend': {'r': {'name': 'Rug'}}, 'tiles': ['...', 'r..', '...']" GUARDED "}");
      SpoorDocument *document = spoor_session_get_document (session);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);

      for (int step = 0; step < 30; step++)
        {
          g_autofree char *text = NULL;
          g_autoptr (SpoorPack) saved = NULL;

          spoor_document_select_level (document, g_rand_int_range (dice, 0, 3));
          edit_at_random (session, dice);
          text = spoor_test_text (session);
          saved = parse (text);
          assert_same_play (spoor_document_get_pack (document), saved, G_MAXUINT);
        }
    }
}

static void
test_merging_all_copies_leaves_none (void)
{
  const SpoorTemplate *template = spoor_template_find ("heist");
  g_autoptr (SpoorTestSession) session = open_pack (ROOM (GUARDED SLOW) "," ROOM (GUARDED SLOW));
  SpoorDocument *document = spoor_session_get_document (session);

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (SpoorLevel) level = template->make (template);
      g_autoptr (SpoorPack) file = spoor_pack_new_single (level);

      g_assert_true (spoor_document_add_levels (document, file->levels, NULL));
    }
  g_assert_cmpuint (spoor_pack_count_copied (spoor_document_get_pack (document)), ==, 6);
  g_assert_true (spoor_document_merge_all_copies (document));
  g_assert_cmpuint (spoor_pack_count_copied (spoor_document_get_pack (document)), ==, 0);
  assert_speeds (session, "10 100 100 10");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/pack-definitions/a-tuned-breed-is-the-packs-until-a-level-makes-it-its-own",
                   test_a_tuned_breed_is_the_packs_until_a_level_makes_it_its_own);
  g_test_add_func ("/edit/pack-definitions/merging-equal-copies-changes-no-level",
                   test_merging_equal_copies_changes_no_level);
  g_test_add_func ("/edit/pack-definitions/a-placed-piece-is-the-packs-under-a-letter-that-all-have-free",
                   test_a_placed_piece_is_the_packs_under_a_letter_that_all_have_free);
  g_test_add_func ("/edit/pack-definitions/a-new-name-follows-through-every-use",
                   test_a_new_name_follows_through_every_use);
  g_test_add_func ("/edit/pack-definitions/an-enemys-first-mode-follows-its-renaming-and-removal",
                   test_an_enemys_first_mode_follows_its_renaming_and_removal);
  g_test_add_func ("/edit/pack-definitions/removing-the-packs-type-leaves-other-levels-their-tiles",
                   test_removing_the_packs_type_leaves_other_levels_their_tiles);
  g_test_add_func ("/edit/pack-definitions/a-moved-target-stays-with-its-level",
                   test_a_moved_target_stays_with_its_level);
  g_test_add_func ("/edit/pack-definitions/a-level-added-later-has-the-packs-definitions",
                   test_a_level_added_later_has_the_packs_definitions);
  g_test_add_func ("/edit/pack-definitions/a-lone-levels-breed-becomes-the-packs-when-a-second-level-joins",
                   test_a_lone_levels_breed_becomes_the_packs_when_a_second_level_joins);
  g_test_add_func ("/edit/pack-definitions/a-name-typed-on-the-way-leaves-no-mark",
                   test_a_name_typed_on_the_way_leaves_no_mark);
  g_test_add_func ("/edit/pack-definitions/any-edits-touch-only-what-they-say-and-open-as-they-were-shown",
                   test_any_edits_touch_only_what_they_say_and_open_as_they_were_shown);
  g_test_add_func ("/edit/pack-definitions/merging-all-copies-leaves-none",
                   test_merging_all_copies_leaves_none);
  return g_test_run ();
}
