#include "support.h"

#include "commands.h"

#include <string.h>

const char *replies_to(const char *script, const ConstraintSolver *solver)
{
    static char text[1 << 14];
    text[0] = '\0';
    FILE *in = fmemopen((void *)script, strlen(script), "r"), *out = fmemopen(text, sizeof text, "w");
    assert_true(in && out && commands_serve(in, out, solver));
    assert_int_equal(fclose(in) | fclose(out), 0);
    return text;
}

void assert_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text), wanted = strlen(ending);
    assert_string_equal(text + (length > wanted ? length - wanted : 0), ending);
}
