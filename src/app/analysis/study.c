#include "app/analysis/study.h"

#include <glib/gi18n-lib.h>

#include "app/analysis/effort.h"

SpoorStudy *
spoor_study_new (SpoorLevel *level, SpoorPlaytestPlan plan)
{
  SpoorStudy *study = g_atomic_rc_box_new0 (SpoorStudy);

  *study = (SpoorStudy){ SPOOR_STUDY_PLAYTEST, spoor_level_ref (level), plan };
  study->plan.played = &study->played;
  return study;
}

SpoorStudy *
spoor_study_ref (SpoorStudy *study)
{
  return g_atomic_rc_box_acquire (study);
}

static void
clear_study (gpointer data)
{
  SpoorStudy *study = data;

  spoor_level_unref (study->level);
  g_clear_pointer (&study->pack, spoor_pack_unref);
  g_clear_pointer (&study->numbers, g_ptr_array_unref);
  g_clear_pointer (&study->values, g_array_unref);
  g_clear_pointer (&study->playtest, spoor_playtest_free);
  g_clear_pointer (&study->samples, g_array_unref);
  g_clear_pointer (&study->influences, g_array_unref);
}

void
spoor_study_unref (SpoorStudy *study)
{
  g_atomic_rc_box_release_full (study, clear_study);
}

guint64
spoor_study_count_games (const SpoorStudy *study)
{
  guint64 n_playtests = study->type == SPOOR_STUDY_SWEEP     ? study->values->len
                        : study->type == SPOOR_STUDY_RANKING ? spoor_count_rank_playtests (study->numbers)
                        : study->type == SPOOR_STUDY_CURVE   ? study->pack->levels->len
                                                             : 1;

  return n_playtests * study->plan.games;
}

static gpointer
run (gpointer data, GCancellable *cancellable)
{
  SpoorStudy *study = data;

  switch (study->type)
    {
    case SPOOR_STUDY_PLAYTEST:
      study->playtest = spoor_playtest_run (study->level, &study->plan, cancellable, NULL);
      break;
    case SPOOR_STUDY_SWEEP:
      study->samples =
          spoor_sweep_number (study->level, study->number, study->values, &study->plan, cancellable);
      break;
    case SPOOR_STUDY_RANKING:
      study->influences = spoor_rank_numbers (study->level, study->numbers, &study->plan, cancellable);
      break;
    case SPOOR_STUDY_CURVE:
      study->samples = spoor_sweep_pack (study->pack, &study->plan, cancellable);
      break;
    }
  return spoor_study_ref (study);
}

gpointer
spoor_study_run (gpointer study, GCancellable *cancellable)
{
  return spoor_work_quietly (run, study, cancellable);
}

char *
spoor_study_describe (const SpoorStudy *study)
{
  g_autofree char *who = spoor_bot_describe (study->plan.bot, study->plan.slips);

  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s, %u game each", "%s, %u games each", study->plan.games), who,
      study->plan.games);
}
