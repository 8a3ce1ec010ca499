/* `plybench validate --engine COMMAND --reference COMMAND`. */
#ifndef PLYBENCH_COMMAND_VALIDATE_TWO_COMMANDS_H
#define PLYBENCH_COMMAND_VALIDATE_TWO_COMMANDS_H

#include "command/validate/validate.h"

/* Fails if the options that go with --reference come without it, or it without them. */
int two_commands_check(const Arguments *arguments, Error *error);
/* The reference and the generator run as the engine does. */
int two_commands_validate(Validation *out, const Arguments *arguments, const TypedEngine *engine,
                          uint64_t seed, size_t scripts, Error *error);

#endif
