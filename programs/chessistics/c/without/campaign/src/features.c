#include "session.h"

const Command *const FEATURE_COMMANDS = &(const Command){0};
