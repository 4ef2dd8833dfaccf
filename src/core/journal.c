#include "core/journal.h"

#include <glib/gi18n-lib.h>

#include "base/dice.h"
#include "base/file-limits.h"
#include "base/json-parse.h"

#define KIND "games"
#define MOST_KEPT_BYTES (1 << 20)
#define BYTES_BESIDE_MOVES 160
#define MOST_PLAYERS 4

void
spoor_played_game_free (SpoorPlayedGame *game)
{
  g_free (game->level);
  g_free (game->fingerprint);
  g_strfreev (game->moves);
  g_free (game);
}

GPtrArray *
spoor_journal_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) spoor_played_game_free);
}

void
spoor_journal_put (GPtrArray *journal, SpoorPlayedGame *game)
{
  for (guint i = journal->len; i-- > 0;)
    if (((SpoorPlayedGame *) journal->pdata[i])->id == game->id)
      {
        spoor_played_game_free (journal->pdata[i]);
        journal->pdata[i] = game;
        return;
      }
  g_ptr_array_add (journal, game);
}

void
spoor_journal_trim (GPtrArray *journal)
{
  gsize bytes = 0;

  for (guint i = journal->len; i-- > 0;)
    {
      const SpoorPlayedGame *game = journal->pdata[i];

      bytes += BYTES_BESIDE_MOVES + strlen (game->level);
      for (char **moves = game->moves; *moves != NULL; moves++)
        bytes += strlen (*moves);
      if (i + 1 < journal->len && (bytes > MOST_KEPT_BYTES || journal->len - i > SPOOR_MAX_JOURNAL_GAMES))
        {
          g_ptr_array_remove_range (journal, 0, i + 1);
          return;
        }
    }
}

static SpoorPlayedGame *
read_game (const SpoorValue *object)
{
  static const char *const required[] = { "id", "fingerprint", "moves" };
  SpoorPlayedGame *game = g_new (SpoorPlayedGame, 1);
  SpoorValue moves = spoor_value_member (object, "moves");
  guint n_players = spoor_value_length (&moves, MOST_PLAYERS);

  for (gsize i = 0; i < G_N_ELEMENTS (required); i++)
    {
      SpoorValue member = spoor_value_member (object, required[i]);

      spoor_value_require (&member);
    }
  *game = (SpoorPlayedGame){
    spoor_read_int (object, "id", 0, SPOOR_MAX_SEED, 0),
    g_strdup (spoor_read_text (object, "level", "")),
    (guint) spoor_read_int (object, "number", 1, SPOOR_MAX_LEVELS, 1),
    g_ascii_strdown (spoor_read_text (object, "fingerprint", ""), -1),
    spoor_read_int (object, "seed", 0, SPOOR_MAX_SEED, 0),
    spoor_read_word (object, "status", spoor_status_words, SPOOR_STATUS_PLAYING),
    g_new0 (char *, n_players + 1),
  };
  for (guint i = 0; i < n_players; i++)
    {
      SpoorValue text = spoor_value_element (&moves, i);

      game->moves[i] = g_strdup (spoor_value_text (&text, ""));
    }
  if (n_players == 0)
    spoor_value_fail (&moves, _ ("expected the moves of at least one player"));
  return game;
}

bool
spoor_journal_read (GPtrArray *journal, GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = spoor_json_parse (bytes, error);
  g_autoptr (GPtrArray) games = spoor_journal_new ();
  SpoorReadLog log = { 0 };
  SpoorValue object, list;

  if (root == NULL)
    return false;
  object = spoor_value_root (&log, root);
  spoor_read_version (&object);
  if (g_ascii_strcasecmp (spoor_read_text (&object, "kind", ""), KIND) != 0)
    spoor_value_fail (&object, _ ("not a file of played games; those come from “Save My Games”"));
  list = spoor_value_member (&object, "games");
  for (guint i = 0; i < spoor_value_length (&list, SPOOR_MAX_JOURNAL_GAMES); i++)
    {
      SpoorValue game = spoor_value_element (&list, i);

      g_ptr_array_add (games, read_game (&game));
    }
  if (log.error != NULL)
    {
      g_propagate_error (error, log.error);
      return false;
    }
  for (guint i = 0; i < games->len; i++)
    spoor_journal_put (journal, games->pdata[i]);
  g_ptr_array_set_free_func (games, NULL);
  return true;
}

char *
spoor_journal_to_text (const GPtrArray *journal)
{
  g_autoptr (SpoorWriter) writer = spoor_writer_new ();

  spoor_write_object (writer, NULL, SPOOR_LAYOUT_LINES);
  spoor_write_int (writer, "spoor", 1);
  spoor_write_text (writer, "kind", KIND);
  spoor_write_array (writer, "games", SPOOR_LAYOUT_LINES);
  for (guint i = 0; i < journal->len; i++)
    {
      const SpoorPlayedGame *game = journal->pdata[i];

      spoor_write_object (writer, NULL, SPOOR_LAYOUT_INLINE);
      spoor_write_int (writer, "id", (gint64) game->id);
      spoor_write_text (writer, "level", game->level);
      spoor_write_int (writer, "number", game->number);
      spoor_write_text (writer, "fingerprint", game->fingerprint);
      spoor_write_int (writer, "seed", (gint64) game->seed);
      spoor_write_text (writer, "status", spoor_status_words[game->status]);
      spoor_write_array (writer, "moves", SPOOR_LAYOUT_INLINE);
      for (char **moves = game->moves; *moves != NULL; moves++)
        spoor_write_text (writer, NULL, *moves);
      spoor_write_end (writer);
      spoor_write_end (writer);
    }
  spoor_write_end (writer);
  spoor_write_end (writer);
  return spoor_writer_take (writer);
}

static guint64
hash_text (guint64 hash, const char *text)
{
  do
    hash = spoor_dice_mix (hash, (guchar) *text);
  while (*text++ != '\0');
  return hash;
}

/* Keys that change no game: of the level itself, and of anything in it. */
static const char *const level_words[] = { "spoor", "name", "author",  "hint",       "objective",
                                           "theme", "seed", "intents", "properties", NULL };
static const char *const looks[] = { "title", "about", "colour", "outline",    "picture", "sprite",
                                     "mood",  "place", "origin", "properties", NULL };
/* The keys of these objects are the designer's own names. */
static const char *const name_maps[] = { "at_least", "at_most", NULL };
/* A level has all of these that its pack has, whether it uses them or not. Each may name those after it. */
static const char *const tables[] = { "legend", "brains", "counters", NULL };

static void
note_word (GHashTable *words, const char *word)
{
  g_hash_table_add (words, g_ascii_strdown (word, -1));
}

/* Adds all its text and keys to `words`. The order of an object's keys means nothing, so their hashes are
 * summed. */
static guint64
hash_node (JsonNode *node, bool has_names, GHashTable *words)
{
  guint64 hash = 0;
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      hash = spoor_dice_mix (
          hash, hash_node (json_array_get_element (json_node_get_array (node), i), false, words));
  else if (!JSON_NODE_HOLDS_OBJECT (node))
    {
      g_autofree char *text = spoor_json_to_text (node);

      if (json_node_get_value_type (node) == G_TYPE_STRING)
        note_word (words, json_node_get_string (node));
      hash = hash_text (0, text);
    }
  else
    for (json_object_iter_init_ordered (&iter, json_node_get_object (node));
         json_object_iter_next_ordered (&iter, &key, &member);)
      if (has_names || !g_strv_contains (looks, key))
        {
          note_word (words, key);
          hash += hash_text (hash_node (member, !has_names && g_strv_contains (name_maps, key), words), key);
        }
  return hash;
}

static bool
is_drawn (JsonObject *level, char letter)
{
  JsonArray *rows = json_node_get_array (json_object_get_member (level, "tiles"));

  for (guint i = 0; i < json_array_get_length (rows); i++)
    if (strchr (json_node_get_string (json_array_get_element (rows, i)), letter) != NULL)
      return true;
  return false;
}

static guint64
hash_what_is_used (JsonObject *level, const char *table, GHashTable *words)
{
  JsonNode *definitions = json_object_get_member (level, table), *member;
  guint64 hash = 0;
  JsonObjectIter iter;
  const char *key;

  if (definitions == NULL)
    return 0;
  for (json_object_iter_init_ordered (&iter, json_node_get_object (definitions));
       json_object_iter_next_ordered (&iter, &key, &member);)
    {
      g_autofree char *word = g_ascii_strdown (key, -1);

      if (g_str_equal (table, "legend") ? is_drawn (level, *key) : g_hash_table_contains (words, word))
        hash += hash_text (hash_text (hash_node (member, false, words), key), table);
    }
  return hash;
}

static guint64
hash_level (JsonObject *level)
{
  g_autoptr (GHashTable) words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint64 hash = 0;
  JsonObjectIter iter;
  const char *key;
  JsonNode *member;

  for (json_object_iter_init_ordered (&iter, level); json_object_iter_next_ordered (&iter, &key, &member);)
    if (!g_strv_contains (level_words, key) && !g_strv_contains (tables, key))
      hash += hash_text (hash_node (member, false, words), key);
  for (const char *const *table = tables; *table != NULL; table++)
    hash += hash_what_is_used (level, *table, words);
  return hash;
}

char *
spoor_level_get_fingerprint (const SpoorLevel *level)
{
  g_autoptr (SpoorLevel) bare = spoor_level_copy (level);
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) root = NULL;

  if (bare->kind->embed != NULL)
    bare->kind->embed (bare);
  g_ptr_array_set_size (bare->runs, 0);
  g_ptr_array_set_size (bare->intents, 0);
  g_clear_pointer (&bare->map_path, g_free);
  g_clear_pointer (&bare->art, spoor_art_unref);
  g_clear_pointer (&bare->unknown, g_free);
  g_clear_pointer (&bare->map_path, g_free);
  text = spoor_level_to_text (bare);
  root = spoor_json_parse_text (text, NULL);
  return g_strdup_printf ("%016" G_GINT64_MODIFIER "x",
                          root != NULL ? hash_level (json_node_get_object (root)) : hash_text (0, text));
}
