#include "cli/command.h"

extern const SpoorCommand spoor_command_run;
extern const SpoorCommand spoor_command_explain;
extern const SpoorCommand spoor_command_check;
extern const SpoorCommand spoor_command_solve;
extern const SpoorCommand spoor_command_mend;
extern const SpoorCommand spoor_command_playtest;
extern const SpoorCommand spoor_command_tune;
extern const SpoorCommand spoor_command_pack;
extern const SpoorCommand spoor_command_convert;
extern const SpoorCommand spoor_command_reimport;
extern const SpoorCommand spoor_command_render;
extern const SpoorCommand spoor_command_generate;

const SpoorCommand *const spoor_commands[] = {
  &spoor_command_run,
  &spoor_command_explain,
  &spoor_command_check,
  &spoor_command_solve,
  &spoor_command_mend,
  &spoor_command_playtest,
  &spoor_command_tune,
  &spoor_command_pack,
  &spoor_command_convert,
  &spoor_command_reimport,
  &spoor_command_render,
  &spoor_command_generate,
  NULL,
};
