#include "chess/pgn/values.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum {
    MOST_DIGITS = 9,
    LEAST_RATING = 1,
    MOST_RATING = 4500
};

static bool take_text(Span *span, const char *text)
{
    size_t length = strlen(text);
    if (span->length < length || memcmp(span->start, text, length) != 0)
        return false;
    *span = (Span){span->start + length, span->length - length};
    return true;
}

static void skip_spaces(Span *span)
{
    while (span->length > 0 && isspace((unsigned char)*span->start))
        *span = (Span){span->start + 1, span->length - 1};
}

/* Appends digits to `value`, and returns ten to the power of their number. */
static double take_digits(Span *span, double *value)
{
    double scale = 1;
    for (int i = 0; i < MOST_DIGITS && span->length > 0 && isdigit((unsigned char)*span->start); i++) {
        *value = *value * 10 + (*span->start - '0');
        *span = (Span){span->start + 1, span->length - 1};
        scale *= 10;
    }
    return scale;
}

/* A number with no sign. strtod() is slow, and needs a terminated string. */
static double take_number(Span *span)
{
    double value = 0;
    skip_spaces(span);
    double whole = take_digits(span, &value), fraction = take_text(span, ".") ? take_digits(span, &value) : 1;
    return whole * fraction > 1 ? value / fraction : NAN;
}

float pgn_rating(Span value)
{
    double rating = take_number(&value);
    take_text(&value, "?"); /* provisional */
    skip_spaces(&value);
    return value.length == 0 && rating >= LEAST_RATING && rating <= MOST_RATING ? (float)rating : NAN;
}

void pgn_time_control(GameSetting *out, Span value)
{
    if (span_is(value, "-")) {
        out->base_s = INFINITY;
        out->increment_s = 0;
        return;
    }
    double base = take_number(&value);
    if (take_text(&value, "/"))
        base = take_number(&value);
    skip_spaces(&value);
    double increment = take_text(&value, "+") ? take_number(&value) : 0;
    skip_spaces(&value);
    bool is_known = !isnan(base + increment) && (value.length == 0 || take_text(&value, ":"));
    out->base_s = is_known ? (float)base : NAN;
    out->increment_s = is_known ? (float)increment : NAN;
}

static float take_clock(Span *span)
{
    double seconds = take_number(span);
    for (int part = 0; part < 2 && take_text(span, ":"); part++)
        seconds = seconds * 60 + take_number(span);
    return (float)seconds;
}

static float take_score(Span *span)
{
    skip_spaces(span);
    bool is_mate = take_text(span, "#"), is_negative = !take_text(span, "+") && take_text(span, "-");
    double size = take_number(span);
    /* "#0" does not say who is mated. */
    if (isnan(size) || (is_mate && size == 0))
        return NAN;
    size = is_mate ? SCORE_CAP : fmin(round(size * 100), SCORE_CAP);
    return (float)(is_negative ? -size : size);
}

void pgn_comment_figures(RecordedMove *out, Span comment)
{
    for (const char *mark; (mark = memchr(comment.start, '%', comment.length));) {
        comment = (Span){mark + 1, comment.length - (size_t)(mark + 1 - comment.start)};
        if (take_text(&comment, "clk"))
            out->clock_s = take_clock(&comment);
        else if (take_text(&comment, "eval"))
            out->eval_cp = take_score(&comment);
    }
}
