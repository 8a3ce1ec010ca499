/* Any bytes are refused with a cause, or are a suite of legal positions. */
#include "chess/positions/suite.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Str text = {0};
    Suite suite = {0};
    Error error = {""};
    size_t unchecked = 0;
    str_append(&text, (const char *)bytes, length);
    bool is_read = suite_parse(&suite, &text, "suite", &error) == 0 &&
                   suite_verify(&suite, &unchecked, 1000, "suite", &error) == 0;
    if (is_read ? suite.count == 0 : !*error.message)
        abort();
    for (size_t i = 0; i < suite.count; i++) {
        if (!chess_position_check(&suite.items[i].position, NULL))
            abort();
    }
    free(suite.items);
    str_free(&text);
    return 0;
}
