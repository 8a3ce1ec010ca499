#include "chess/quality/study.h"

#include "chess/movegen.h"
#include "chess/play/workers.h"
#include "text/progress.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    Study *study;
    Player *players;    /* for each worker, one for each entrant */
    MoveTally *tallies; /* for each position, likewise */
} Examination;

/* One position under the judge. Entrants often choose the same move, which is then searched once. */
typedef struct {
    Judge *judge;
    size_t worker;
    const ChessPosition *position;
    ChessMove best_move;
    ChessMoveList searched;
    int values[CHESS_MAX_MOVES]; /* of the searched moves, for the mover */
} Hearing;

static int value_of(int *out, Hearing *hearing, ChessMove move, Error *error)
{
    int slot = 0;
    while (slot < hearing->searched.count && hearing->searched.moves[slot] != move)
        slot++;
    if (slot == hearing->searched.count) {
        Ruling ruling;
        ChessPosition after = chess_position_after(hearing->position, move);
        if (judge_rule(&ruling, hearing->judge, hearing->worker, &after, error) < 0)
            return -1;
        hearing->searched.moves[hearing->searched.count++] = move;
        hearing->values[slot] = hearing->position->side_to_move == CHESS_WHITE ? ruling.score : -ruling.score;
    }
    *out = hearing->values[slot];
    return 0;
}

/* Both moves are scored by a search of the position after them, so that neither is seen one ply deeper. */
static int loss_of(double *out, Hearing *hearing, ChessMove move, Error *error)
{
    int best = 0, chosen = 0;
    if (move != hearing->best_move && (value_of(&best, hearing, hearing->best_move, error) < 0 ||
                                       value_of(&chosen, hearing, move, error) < 0))
        return -1;
    *out = best > chosen ? best - chosen : 0;
    return 0;
}

static int mark_losses(Marks *marks, Hearing *hearing, ChessMove move, const Prediction *prediction,
                       Error *error)
{
    if (loss_of(&marks->values[MEASURE_LOSS], hearing, move, error) < 0)
        return -1;
    marks->values[MEASURE_BLUNDER] = marks->values[MEASURE_LOSS] >= BLUNDER_CP;
    if (!prediction)
        return 0;
    marks->values[MEASURE_EXPECTED_LOSS] = 0;
    for (size_t i = 0; i < prediction->count; i++) {
        double loss;
        if (loss_of(&loss, hearing, prediction->items[i].move, error) < 0)
            return -1;
        marks->values[MEASURE_EXPECTED_LOSS] += prediction->items[i].probability * loss;
    }
    return 0;
}

static double probability_of(const Prediction *prediction, ChessMove move)
{
    for (size_t i = 0; i < prediction->count; i++)
        if (prediction->items[i].move == move)
            return prediction->items[i].probability;
    return 0;
}

/* `*out` is CHESS_NO_MOVE after a fault. */
static int ask_engine(ChessMove *out, Player *player, MoveTally *tally, const Line *line, Error *error)
{
    Choice choice;
    if (player_choose(&choice, player, line, true, error) < 0)
        return -1;
    tally_count(tally, &choice, &line->position);
    *out = choice.fault == ENDING_NONE ? choice.move : CHESS_NO_MOVE;
    return 0;
}

static int examine_entrant(Examination *examination, Hearing *hearing, size_t index, size_t number,
                           Error *error)
{
    const Study *study = examination->study;
    const SampledPosition *position = &study->sample.items[index];
    const Entrant *entrant = &study->entrants.items[number];
    const Prediction *prediction = entrant->predictions ? &entrant->predictions[index] : NULL;
    Player *player = &examination->players[hearing->worker * study->entrants.count + number];
    MoveTally *tally = &examination->tallies[index * study->entrants.count + number];
    Marks *marks = &entrant->marks[index];
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        marks->values[measure] = NAN;
    bool is_judged = study_is_judged(study, index);
    if (!is_judged && !study->is_human)
        return 0;
    ChessMove move = prediction ? prediction->items[0].move : position->played;
    if (entrant->contestant && ask_engine(&move, player, tally, &position->line, error) < 0)
        return -1;
    if (move == CHESS_NO_MOVE)
        return 0;
    if (study->is_human)
        marks->values[MEASURE_TOP1] = move == position->played;
    if (study->is_human && prediction)
        marks->values[MEASURE_HUMAN_PROBABILITY] = probability_of(prediction, position->played);
    return is_judged ? mark_losses(marks, hearing, move, prediction, error) : 0;
}

static int examine_position(void *context, size_t worker, size_t index, Error *error)
{
    Examination *examination = context;
    Study *study = examination->study;
    Hearing hearing = {
        .judge = study->judge, .worker = worker, .position = &study->sample.items[index].line.position};
    Ruling ruling = {0};
    if (study->judge && judge_rule(&ruling, study->judge, worker, hearing.position, error) < 0)
        return -1;
    study->scores[index] = study->judge ? (double)ruling.score : NAN;
    hearing.best_move = ruling.best_move;
    for (size_t i = 0; i < study->entrants.count; i++)
        if (examine_entrant(examination, &hearing, index, i, error) < 0)
            return -1;
    return 0;
}

static int count_position(void *context, size_t index, Error *error)
{
    (void)error;
    Examination *examination = context;
    Study *study = examination->study;
    for (size_t i = 0; i < study->entrants.count; i++)
        tally_absorb(&study->entrants.items[i].tally,
                     &examination->tallies[index * study->entrants.count + i],
                     study->entrants.items[i].contestant);
    progress_tick("position %zu of %zu", index + 1, study->sample.count);
    return 0;
}

int study_run(Study *study, size_t workers, Error *error)
{
    size_t positions = study->sample.count, entrants = study->entrants.count;
    Examination examination = {study, mem_alloc(workers * entrants, sizeof(Player)),
                               mem_alloc(positions * entrants, sizeof(MoveTally))};
    study->scores = mem_alloc(positions, sizeof(double));
    for (size_t i = 0; i < entrants; i++) {
        study->entrants.items[i].marks = mem_alloc(positions, sizeof(Marks));
        for (size_t worker = 0; worker < workers; worker++)
            examination.players[worker * entrants + i].contestant = study->entrants.items[i].contestant;
    }
    int result = work_run(&(Work){positions, workers, &examination, examine_position, count_position}, error);
    /* What was judged before a failure or an interrupt is kept too. */
    Error later;
    if (study->judge && judge_save(study->judge, result == 0 ? error : &later) < 0)
        result = -1;
    for (size_t i = 0; i < workers * entrants; i++)
        player_free(&examination.players[i]);
    for (size_t i = 0; i < positions * entrants; i++)
        tally_free(&examination.tallies[i]);
    free(examination.players);
    free(examination.tallies);
    return result;
}

bool study_is_judged(const Study *study, size_t position)
{
    return fabs(study->scores[position]) <= BALANCED_CP;
}

void study_free(Study *study)
{
    for (size_t i = 0; i < study->entrants.count; i++) {
        Entrant *entrant = &study->entrants.items[i];
        model_free(entrant->predictions, &study->sample);
        tally_free(&entrant->tally);
        free(entrant->marks);
    }
    judge_free(study->judge);
    position_sample_free(&study->sample);
    free(study->entrants.items);
    free(study->scores);
}
