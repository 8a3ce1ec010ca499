#include "chess/play/result/record.h"

#include <math.h>

PlayerRecord player_record_make(const Contestant *contestant, const MoveTally *tally)
{
    PlayerRecord record = {mem_strdup(contestant->name),
                           mem_strdup_or_null(contestant->launch.command),
                           {0},
                           contestant->depth > 0 ? (double)contestant->depth : NAN,
                           *tally,
                           tally->moves > 0 ? (double)tally->depths / (double)tally->moves : 0};
    record.tally.first_fault = mem_strdup_or_null(tally->first_fault);
    record.tally.first_fault_fen = mem_strdup_or_null(tally->first_fault_fen);
    for (size_t i = 0; i < contestant->options.count; i++)
        strings_add(&record.options, contestant->options.items[i]);
    return record;
}

size_t player_record_faults(const PlayerRecord *record)
{
    size_t faults = 0;
    for (Ending fault = ENDING_ILLEGAL_MOVE; ending_is_fault(fault); fault++)
        faults += record->tally.faults[fault];
    return faults;
}

void player_record_put_json(json_t *out, const PlayerRecord *record)
{
    json_put_text(out, "name", record->name);
    json_put_text(out, "command", record->command);
    json_put(out, "options", json_strings(&record->options));
    json_put_figure(out, "depth", record->depth);
    if (record->mean_depth > 0)
        json_put_figure(out, "mean_depth", record->mean_depth);
    json_put_figure(out, "moves", (double)record->tally.moves);
    json_put_figure(out, "time_s", record->tally.seconds);
    json_put_text(out, "clock", record->command ? "wall" : "cpu");
    json_t *faults = mem_require(json_object());
    for (Ending fault = ENDING_ILLEGAL_MOVE; ending_is_fault(fault); fault++)
        json_put_figure(faults, ending_name(fault), (double)record->tally.faults[fault]);
    json_put(out, "faults", faults);
    json_put_text(out, "first_fault", record->tally.first_fault);
    json_put_text(out, "first_fault_fen", record->tally.first_fault_fen);
}

PlayerRecord player_record_from_json(const json_t *entry)
{
    PlayerRecord record = {.name = json_copy_text(entry, "name", "?"),
                           .command = json_copy_text(entry, "command", NULL),
                           .depth = json_get_figure(entry, "depth", NAN),
                           .mean_depth = json_get_figure(entry, "mean_depth", 0),
                           .tally = {.moves = json_get_count(entry, "moves"),
                                     .seconds = json_get_figure(entry, "time_s", 0),
                                     .first_fault = json_copy_text(entry, "first_fault", NULL),
                                     .first_fault_fen = json_copy_text(entry, "first_fault_fen", NULL)}};
    json_get_strings(&record.options, entry, "options");
    for (Ending fault = ENDING_ILLEGAL_MOVE; ending_is_fault(fault); fault++)
        record.tally.faults[fault] = json_get_count(json_object_get(entry, "faults"), ending_name(fault));
    return record;
}

void player_record_free(PlayerRecord *record)
{
    FREE_ALL(record->name, record->command);
    strings_free(&record->options);
    tally_free(&record->tally);
}
