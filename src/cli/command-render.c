#include "analysis/playtest.h"
#include "cli/command.h"
#include "cli/output.h"
#include "render/art/layers.h"
#include "render/picture.h"

#define HEAT_GAMES 500

static GStrv overlay_names;
static int enemy;
static int scale;
static gboolean art_only;
static gboolean no_art;

static const GOptionEntry options[] = {
  { "overlay", 0, 0, G_OPTION_ARG_STRING_ARRAY, &overlay_names,
    N_ ("Draw this overlay; may be given several times"), N_ ("NAME") },
  { "enemy", 0, 0, G_OPTION_ARG_INT, &enemy, N_ ("Draw the overlays of only this enemy, from 1"), "I" },
  { "zoom", 0, 0, G_OPTION_ARG_INT, &scale, N_ ("The size in percent; by default one that suits the level"),
    "N" },
  { "art-only", 0, 0, G_OPTION_ARG_NONE, &art_only,
    N_ ("Draw only the level’s own art, at its own pixel size"), NULL },
  { "no-art", 0, 0, G_OPTION_ARG_NONE, &no_art, N_ ("Draw the plain tiles in place of the level’s own art"),
    NULL },
  { NULL },
};

static bool
choose_overlays (SpoorScene *scene, GError **error)
{
  const SpoorPainter *painter = spoor_painter_for (scene->level);
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; painter->overlays[i] != NULL; i++)
    g_string_append_printf (known, i > 0 ? ", %s" : "%s", painter->overlays[i]->name);
  for (guint i = 0; overlay_names != NULL && overlay_names[i] != NULL; i++)
    {
      int index = spoor_painter_find_overlay (painter, overlay_names[i]);

      if (index < 0)
        {
          spoor_cli_fail (error, _ ("--overlay: this level has no overlay “%s”; expected one of: %s"),
                          overlay_names[i], known->str);
          return false;
        }
      scene->overlays |= 1U << index;
    }
  return true;
}

/* The `heat` overlay has nothing to show until bots have played. */
static SpoorPlaytest *
play_for_heat (SpoorLevel *level, const SpoorScene *scene)
{
  int heat = spoor_painter_find_overlay (spoor_painter_for (level), "heat");

  if (heat < 0 || !(scene->overlays >> heat & 1) || scene->state == NULL)
    return NULL;
  return spoor_playtest_run (
      level,
      &(SpoorPlaytestPlan){ spoor_bot_find (level->kind, NULL, NULL), scene->state->seed, HEAT_GAMES,
                            .played = spoor_progress_begin (_ ("Games played"), HEAT_GAMES) },
      NULL, NULL);
}

static SpoorExit
run (const SpoorArguments *arguments, GError **error)
{
  g_autoptr (SpoorLevel) level = spoor_cli_load_level (arguments, error);
  g_autoptr (SpoorTimeline) timeline = NULL;
  g_autoptr (SpoorMoment) moment = NULL;
  g_autoptr (SpoorPlaytest) playtest = NULL;
  SpoorScene scene = spoor_scene_of (level, SPOOR_SCENE_EDIT);

  if (level == NULL || !spoor_cli_spare_inputs (arguments, error) || !choose_overlays (&scene, error))
    return SPOOR_EXIT_BAD_INPUT;
  if (enemy < 0 || scale < 0)
    return spoor_cli_fail (error, _ ("--enemy and --zoom must be at least 1"));
  if (art_only && (no_art || scale != 0 || scene.overlays != 0 || spoor_cli_has_moves (arguments)))
    return spoor_cli_fail (error, _ ("--art-only takes no overlays, moves, --zoom or --no-art"));
  if (art_only)
    return spoor_picture_save_art (level, arguments->output, error) ? SPOOR_EXIT_YES : SPOOR_EXIT_BAD_INPUT;
  if (!no_art && spoor_art_find_damage (level->art) != NULL)
    return spoor_cli_fail (error, _ ("%s; --no-art draws the level without it"),
                           spoor_art_find_damage (level->art));
  scene.is_plain = no_art;
  scene.focus = enemy - 1;
  scene.focus_only = enemy > 0;

  /* An unfinished level can be drawn, though not played. */
  if (spoor_cli_has_moves (arguments) || (scene.overlays != 0 && spoor_level_can_run (level, NULL)))
    {
      timeline = spoor_cli_play (arguments, level, G_MAXUINT, error);
      if (timeline == NULL)
        return SPOOR_EXIT_BAD_INPUT;
      moment = spoor_timeline_seek (timeline, G_MAXUINT, SPOOR_WHOLE_TURN);
      spoor_scene_set_moment (&scene, moment, spoor_timeline_get_workspace (timeline));
      scene.purpose = SPOOR_SCENE_DEBUG;
    }
  playtest = play_for_heat (level, &scene);
  scene.heat = playtest != NULL ? playtest->heat : NULL;
  spoor_progress_begin (_ ("Drawing"), 0);
  spoor_picture_save (&scene, scale / 100.0, arguments->output, error);
  return SPOOR_EXIT_YES;
}

const SpoorCommand spoor_command_render = {
  "render",
  N_ ("FILE -o OUT.png|svg|pdf"),
  N_ ("Draw a level or a turn, with overlays"),
  1,
  1,
  SPOOR_TAKES_LEVEL | SPOOR_TAKES_MOVES | SPOOR_TAKES_OUTPUT,
  options,
  run,
};
