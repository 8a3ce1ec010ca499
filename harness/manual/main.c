/* Run by the build; not installed. */
#include "manual.h"

#include "command/output.h"
#include "config/schema.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    const char *format = argc == 2 ? argv[1] : "";
    if (str_equal(format, "man")) {
        manual_print_man_page();
    } else if (str_equal(format, "bash")) {
        manual_print_bash_completion();
    } else if (str_equal(format, "zsh")) {
        manual_print_zsh_completion();
    } else if (str_equal(format, "port-schema") || str_equal(format, "program-schema") ||
               str_equal(format, "scenario-schema")) {
        char *name = mem_strndup(format, strcspn(format, "-"));
        json_t *schema = schema_load(name);
        free(name);
        output_json(schema);
        json_decref(schema);
    } else {
        fputs("usage: write man|bash|zsh|port-schema|program-schema|scenario-schema\n", stderr);
        return EXIT_UNABLE;
    }
    if (fflush(stdout) == 0 && !ferror(stdout))
        return EXIT_WELL;
    perror("standard output");
    return EXIT_UNABLE;
}
