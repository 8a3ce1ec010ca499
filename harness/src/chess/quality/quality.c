#include "chess/quality/quality.h"

#include "chess/quality/figures.h"
#include "chess/quality/sample_source.h"

static int draw_sample(PositionSample *out, QualityResult *found, const QualityPlan *plan, Error *error)
{
    found->seed = (double)plan->sample.seed;
    found->is_even_over_ratings = plan->sample.is_even_over_ratings;
    found->skip_plies = plan->sample.skip_plies;
    found->source = mem_strdup_or_null(plan->games);
    return plan->games ? position_sample_from_pgn(out, &found->games, plan->games, &plan->sample, error)
                       : position_sample_from_self_play(out, &found->games, &plan->sample, error);
}

/* Before the games are read, which can take an hour and may come from a pipe. */
static int try_contestants(const QualityPlan *plan, Error *error)
{
    int result = 0;
    for (size_t i = 0; result == 0 && i < plan->contestant_count; i++) {
        Player player = {.contestant = &plan->contestants[i]};
        result = player_start(&player, error);
        player_free(&player);
    }
    return result;
}

static int add_entrants(Study *study, const QualityPlan *plan, Error *error)
{
    for (size_t i = 0; i < plan->contestant_count; i++)
        VEC_PUSH(&study->entrants,
                 (Entrant){.name = plan->contestants[i].name, .contestant = &plan->contestants[i]});
    for (size_t i = 0; i < plan->models->count; i++) {
        Entrant model = {.name = plan->models->items[i]};
        int result = model_read(&model.predictions, model.name, &study->sample, error);
        VEC_PUSH(&study->entrants, model);
        if (result < 0)
            return -1;
    }
    if (study->is_human)
        VEC_PUSH(&study->entrants, (Entrant){.name = "human"});
    return 0;
}

int quality_measure(QualityResult *out, const QualityPlan *plan, Error *error)
{
    Study study = {.is_human = plan->games != NULL};
    int result = try_contestants(plan, error);
    if (result == 0 && plan->judge)
        result = judge_create(&study.judge, plan->judge, plan->nodes, plan->workers, plan->store, error);
    if (result == 0)
        result = draw_sample(&study.sample, out, plan, error);
    if (result == 0)
        result = add_entrants(&study, plan, error);
    if (result == 0)
        result = study_run(&study, plan->workers, error);
    if (result == 0)
        figures_describe(out, &study, plan->sample.seed);
    study_free(&study);
    return result;
}

int quality_export(QualityResult *out, const QualityPlan *plan, const char *path, Error *error)
{
    PositionSample sample = {0};
    int result = draw_sample(&sample, out, plan, error);
    if (result == 0)
        result = model_export_sample(path, &sample, plan->games != NULL, error);
    out->whole.size.positions = sample.count;
    out->exported = mem_strdup(path);
    position_sample_free(&sample);
    return result;
}
