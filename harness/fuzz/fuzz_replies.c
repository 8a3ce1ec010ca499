/* Any output of an engine is read without a fault, and any move read from it can be explained. */
#include "chess/positions/terms.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void explain_move(const MoveText *move)
{
    ChessPosition start = chess_start_position();
    if (*move->text && !rules_describe_illegal(&start, move->text))
        abort();
}

static void read_as(const Phrase *phrase, const StringList *lines)
{
    uint64_t count;
    int score;
    SearchReply search;
    MoveListing listing = {0};
    ChessTerms terms;
    reply_count(&count, phrase, lines);
    reply_integer(&score, phrase, lines);
    if (reply_search(&search, phrase, lines))
        explain_move(&search.move);
    reply_listing(&listing, phrase, lines);
    for (size_t i = 0; i < listing.count; i++)
        explain_move(&listing.items[i].move);
    reply_divide(&listing, phrase, lines);
    for (size_t i = 0; i < listing.count; i++)
        explain_move(&listing.items[i].move);
    char *text = reply_text(phrase, lines);
    if (text)
        terms_parse(&terms, text);
    free(text);
    free(listing.items);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static Dialect *dialects[2];
    Error error;
    if (!dialects[0] && (dialect_load(&dialects[0], "line", NULL, &error) < 0 ||
                         dialect_load(&dialects[1], "uci", NULL, &error) < 0))
        abort();
    Str text = {0};
    StringList lines = {0};
    text_put_printable(&text, (const char *)bytes, length);
    for (char *rest = text.data; rest;)
        strings_add(&lines, strsep(&rest, "\n"));
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        for (Request request = REQUEST_EXPORT; request < REQUEST_COUNT; request++)
            read_as(&dialects[i]->phrases[request], &lines);
    }
    strings_free(&lines);
    str_free(&text);
    return 0;
}
