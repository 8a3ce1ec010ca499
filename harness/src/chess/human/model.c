#include "chess/human/model.h"

#include "chess/human/glance.h"
#include "chess/human/review.h"

#include <math.h>

static NetworkShape describe(Decision *decision, ModelPart part, const Situation *situation,
                             const ChessMoveList *moves)
{
    int shortfalls[CHESS_MAX_MOVES];
    if (part == PART_REVIEW)
        return review_describe(decision, shortfalls, situation, moves);
    return part == PART_GLANCE ? glance_describe(decision, situation, moves)
                               : pace_describe(decision, situation, moves);
}

HumanModel human_model_create(void)
{
    /* Describing any position tells how many rows the facts need. */
    OWNED Decision *decision = mem_alloc(1, sizeof *decision);
    Situation situation = {.position = chess_start_position()};
    ChessMoveList moves;
    chess_legal_moves(&moves, &situation.position);
    moves.count = 1;
    decision->candidates[0].probability = 1;
    HumanModel model;
    for (ModelPart part = 0; part < PART_COUNT; part++)
        model.networks[part] = network_create(describe(decision, part, &situation, &moves));
    return model;
}

void human_model_free(HumanModel *model)
{
    for (ModelPart part = 0; part < PART_COUNT; part++)
        free(model->networks[part].weights);
    *model = (HumanModel){0};
}

static void run_part(Decision *decision, const HumanModel *model, ModelPart part, const Situation *situation,
                     const ChessMoveList *moves)
{
    describe(decision, part, situation, moves);
    network_predict(decision, &model->networks[part]);
}

void human_model_decide(Decision *out, const HumanModel *model, ModelPart part, const Situation *situation,
                        const ChessMoveList *moves)
{
    run_part(out, model, PART_GLANCE, situation, moves);
    if (part != PART_GLANCE)
        run_part(out, model, part, situation, moves);
}

/* Twice the time is worth 120 points of rating. Past the limit, more caution would save hardly a blunder. */
static float caution_of(const Situation *situation)
{
    const GameSetting *setting = &situation->setting;
    ChessColor mover = situation->position.side_to_move;
    float rating = isnan(setting->rating[mover]) ? 1500 : setting->rating[mover];
    float clock_s = isnan(situation->clock_s[mover]) ? setting->base_s : situation->clock_s[mover];
    float time_s = isnan(clock_s) ? 180 : clock_s + 20 * fmaxf(setting->increment_s, 0);
    float strength = rating + 120 * log2f(fminf(fmaxf(time_s, 10), 900) / 60);
    return fminf(0.14F + expf((strength - 2260) / 68), 40);
}

/*
 * Drawn as they are, the probabilities blunder more than people do, who see things that the model cannot. So
 * risky moves are made rarer: those that the search faults, and unlikely ones. To divide by a linear function
 * of the risk costs the least likelihood for the blunders that it saves. The constants, here and above, were
 * fitted to Stockfish's count of blunders in training games.
 */
static void temper(float *out, const Decision *decision, const int *shortfalls, float caution)
{
    float total = 0;
    for (int i = 0; i < decision->count; i++) {
        float probability = decision->candidates[i].probability, pawns = (float)shortfalls[i] / 100;
        float risk = fminf(fmaxf(pawns - 0.6F, 0), 2.5F) - 0.1F * logf(probability);
        total += out[i] = probability / (1 + caution * risk);
    }
    for (int i = 0; i < decision->count; i++)
        out[i] /= total;
}

void human_model_forecast(Forecast *out, const HumanModel *model, const Situation *situation,
                          Decision *scratch)
{
    ChessMoveList *moves = &out->moves;
    chess_legal_moves(moves, &situation->position);
    if (moves->count == 0)
        return;
    run_part(scratch, model, PART_GLANCE, situation, moves);
    for (int i = 0; i < moves->count; i++)
        out->probabilities[i] = scratch->candidates[i].probability;
    run_part(scratch, model, PART_PACE, situation, moves);
    for (int span = 0; span < PACE_SPANS; span++)
        out->spans[span] = scratch->candidates[span].probability;

    scratch->count = moves->count;
    for (int i = 0; i < moves->count; i++)
        scratch->candidates[i].probability = out->probabilities[i];
    int shortfalls[CHESS_MAX_MOVES];
    review_describe(scratch, shortfalls, situation, moves);
    network_predict(scratch, &model->networks[PART_REVIEW]);
    temper(out->probabilities, scratch, shortfalls, caution_of(situation));
}
