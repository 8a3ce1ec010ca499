/* The man page and the shell completions, written to standard output from the commands' tables and the
 * schemas. */
#ifndef PLYBENCH_MANUAL_MANUAL_H
#define PLYBENCH_MANUAL_MANUAL_H

#include "cli/commands.h"

void manual_print_man_page(void);
/* A section of the man page with every key of a schema (see schema_load), its values and its description. */
void manual_print_keys(const char *heading, const char *schema_name);
/* Prints `text`, which may be NULL, escaped for roff, between two pieces of roff. */
void roff_print(const char *before, const char *text, const char *after);

void manual_print_bash_completion(void);
void manual_print_zsh_completion(void);

#endif
