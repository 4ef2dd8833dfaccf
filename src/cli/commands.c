#include "cli/command.h"

extern const SpoorCommand spoor_command_run;
extern const SpoorCommand spoor_command_explain;
extern const SpoorCommand spoor_command_check;
extern const SpoorCommand spoor_command_pack;
extern const SpoorCommand spoor_command_convert;
extern const SpoorCommand spoor_command_render;

const SpoorCommand *const spoor_commands[] = { &spoor_command_run,
                                               &spoor_command_explain,
                                               &spoor_command_check,
                                               &spoor_command_pack,
                                               &spoor_command_convert,
                                               &spoor_command_render,
                                               NULL };
