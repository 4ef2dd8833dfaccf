/* The words that designers use for things. */
#include "formats/guess/guess-private.h"

#define MAX_TEXT 256
#define START_WORDS " start spawn spawner spawnpoint "

/* Earlier rows win: a "ghost start" is an enemy, and a "coin block" a gem. */
static const struct
{
  const char *meaning;
  const char *words;
} vocabulary[] = {
  { "checkpoint", " route patrol waypoint checkpoint " },
  { "eye-chaser", " blinky " },
  { "eye-ambusher", " pinky " },
  { "eye-flanker", " inky " },
  { "eye-shy", " clyde " },
  { "sentry", " guard " },
  { "enemy", " enemy enemie ghost monster mob zombie skeleton slime " },
  { "player", " player hero pacman " },
  { "floor", " tunnel " },
  { "exit", " exit goal finish " },
  { "Red key", " key keycard " },
  { "Red door", " door " },
  { "Switch", " switch lever button " },
  { "Shut gate", " gate " },
  { "heart", " heart health life potion " },
  { "candy", " candy sweet fruit cherry power " },
  { "gem", " gem coin dot pill pellet food diamond pickup collectible " },
  { "gold", " gold " },

  { "item", " item treasure " },
  { "player", START_WORDS },
  { "fence", " fence water lava " },
  { "hedge", " hedge bush " },
  { "soil", " soil " },
  { "wall",
    " wall solid collision collider collide collidable block blocked blocking blocker barrier obstacle rock cliff impassable unwalkable " },
  { "floor", " floor walkable passable path road graph navigation navmesh empty ladder stair bridge " },
};

/* Returns the words in small letters, without plural endings, each between spaces. */
static GStrv
split_words (const char *text)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  const char *end = text + MIN (strlen (text), MAX_TEXT);

  while (text < end)
    {
      g_autoptr (GString) word = g_string_new (" ");

      for (; text < end && g_ascii_isalpha (*text) &&
             !(word->len > 1 && g_ascii_isupper (*text) && g_ascii_islower (text[-1]));
           text++)
        g_string_append_c (word, g_ascii_tolower (*text));
      if (word->len == 1)
        {
          text++;
          continue;
        }
      if (word->len > 3 && word->str[word->len - 1] == 's')
        g_string_truncate (word, word->len - 1);
      g_strv_builder_add (words, g_string_append_c (word, ' ')->str);
    }
  return g_strv_builder_end (words);
}

static bool
has_any (GStrv words, const char *wanted)
{
  for (; *words != NULL; words++)
    if (strstr (wanted, *words) != NULL)
      return true;
  return false;
}

/* "Not solid" is floor, and "non-walkable" a wall. */
static SpoorMeaning
negate (SpoorMeaning meaning)
{
  if (spoor_meaning_is_floor (meaning))
    return spoor_meaning_of_terrain (SPOOR_WALL);
  return spoor_meaning_equal (meaning, spoor_meaning_of_terrain (SPOOR_WALL))
             ? spoor_meaning_of_terrain (SPOOR_FLOOR)
             : meaning;
}

/* Returns the row of the vocabulary, or -1. */
static int
look_up (GStrv words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (vocabulary); i++)
    if (has_any (words, vocabulary[i].words))
      return (int) i;
  return -1;
}

bool
spoor_guess_from_words (const char *text, SpoorMeaning *meaning)
{
  g_auto (GStrv) words = NULL;
  int row;

  if (*text == '\0')
    return false;
  words = split_words (text);

  /* A map's camera is its view, and its guard need not know of modes. */
  if (spoor_find_preset (text) != NULL && !has_any (words, " camera guard "))
    {
      *meaning = spoor_meaning_parse (text);
      return true;
    }
  if ((row = look_up (words)) < 0)
    return false;
  *meaning = spoor_meaning_parse (vocabulary[row].meaning);
  if (strstr (" no non not ", words[0]) != NULL)
    *meaning = negate (*meaning);
  return true;
}

bool
spoor_words_say_only_start (const char *text)
{
  g_auto (GStrv) words = split_words (text);
  int row = look_up (words);

  return row >= 0 && g_str_equal (vocabulary[row].words, START_WORDS);
}

bool
spoor_words_end_known (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  return *words != NULL && look_up (words + g_strv_length (words) - 1) >= 0;
}

bool
spoor_words_name_stranger (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  for (GStrv word = words; *word != NULL; word++)
    if (strlen (*word) > strlen (" p1 ") &&
        strstr (START_WORDS "point pos position location level initial default main ", *word) == NULL)
      return true;
  return false;
}

bool
spoor_words_say_ground (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  return has_any (words, " ground gras dirt sand carpet pavement ");
}

const char *
spoor_words_find_colour (const char *text)
{
  static const char *const colours[] = { " red ",    " blue ",   " green ",  " yellow ", " gold golden ",
                                         " silver ", " purple ", " orange ", " white ",  " black " };
  g_auto (GStrv) words = split_words (text);

  for (gsize i = 0; i < G_N_ELEMENTS (colours); i++)
    if (has_any (words, colours[i]))
      return colours[i];
  return NULL;
}

bool
spoor_words_say_scenery (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  return has_any (
      words,
      " background bg back backdrop decor decoration deco detail shadow overlay sky above light hud environment prop scenery ");
}

bool
spoor_words_say_lifeless (const char *text)
{
  g_auto (GStrv) words = split_words (text);

  return spoor_words_say_scenery (text) ||
         has_any (
             words,
             " lamp torch candle camera sound music audio trigger sensor area zone region marker label note text message popup dialog sign chest crate box barrel pot table chair tree plant flower statue teleporter teleport portal warp entrance sword shield weapon ammo book scroll spell bomb trap spike platform particle emitter effect repeater timer point target bound limit npc save ");
}
