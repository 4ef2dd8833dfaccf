/* A rule of the maze as a table row: a small game, and some facts about how it ends. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *path;
  const char
      *rows; /* as for spoor_test_maze(). With no `goal`, the top left tile becomes an exit to escape by */
  const char *json;
  const char *moves; /* each player's, split by spaces */

  /* NAME=VALUE, split by spaces. The names are status, turn and dots; p1 and p1.facing, .score, .lives,
   * .items and .stall; e1 and e1.facing, .sees, .last_seen, .noise, .alarm, .awake, .stall, .mode, .began and
   * .target; e1.went and e1.rules, with a letter or a digit for each step of the whole game; tX,Y for a
   * tile's letter; and a counter's name, for its values split by commas. */
  const char *facts;
} SpoorRuleCase;

/* A level's own brain "it", and its rules. */
#define IT(members, ...) "'brains': {'it': {" members "'rules': [" __VA_ARGS__ "]}}"
#define DO(action, members) "{'name': 'A rule', 'do': '" action "'" members "}"
#define GO(action, target) DO (action, ", 'target': " target)
#define WHEN(conditions) DO ("wait", ", 'when': {" conditions "}")
#define STAY DO ("wait", "")

/* Format 2. A type is named as its letter, and the counter is "n". */
#define V2 "'spoor': 2, "
#define LEGEND(...) "'legend': {" __VA_ARGS__ "}"
#define TYPE(letter, members) "'" letter "': {'name': '" letter "'" members "}"
#define ONLY_X(members) V2 LEGEND (TYPE ("X", ", " members))
#define COUNTER(members) "'counters': {'n': {" members "}}, "
#define EFFECTS(...) "'effects': [" __VA_ARGS__ "]"
#define EFFECT(name, members) "{'do': '" name "'" members "}"
#define ON_N(name, members) EFFECT (name, ", 'counter': 'n'" members)
#define ADD ON_N ("add", "")

void spoor_test_add_rule_cases (const SpoorRuleCase *cases, gsize count);
