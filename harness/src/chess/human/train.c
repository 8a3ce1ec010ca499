/*
 * Games gather in a pool. Whenever it is full, the glance learns from its older half at a steady rate. So
 * when the input ends, much is left to learn from at a falling rate, and the other parts learn from that too.
 */
#include "chess/human/train.h"

#include "chess/human/weights.h"
#include "chess/pgn/reader.h"
#include "text/progress.h"
#include "text/units.h"

#include <math.h>

enum {
    SET_ASIDE_ONE_IN = 100,
    MOST_SET_ASIDE = 200000, /* positions */
    MOST_SCORED = 20000,
    /* The search makes an example ten times as dear, and that part has few weights to learn. */
    REVIEW_ONE_IN = 50,
    LEAST_REVIEWED = 40000,
    MOST_TIMED = 1000000,
    GAMES_PER_TICK = 4096
};

typedef struct {
    const TrainingPlan *plan;
    Training *found;
    GamePool pool, set_aside;
    Learner *glance;
    Random random;
} Trainer;

static void take_game(Trainer *trainer, const GameRecord *game)
{
    Training *found = trainer->found;
    if ((found->games + found->games_set_aside) % SET_ASIDE_ONE_IN == 1 &&
        trainer->set_aside.positions < MOST_SET_ASIDE) {
        found->games_set_aside++;
        game_pool_add(&trainer->set_aside, game);
        return;
    }
    found->positions += game->moves.count;
    if (++found->games % GAMES_PER_TICK == 0)
        progress_tick("read %s games", units_count((double)found->games).text);
    game_pool_add(&trainer->pool, game);
    if (trainer->pool.bytes < trainer->plan->pool_bytes)
        return;
    size_t older = trainer->pool.games.count / 2;
    SCOPED(examples_free) ExampleList examples = game_pool_shuffle(&trainer->pool, older, &trainer->random);
    learner_learn(trainer->glance, &trainer->pool, &examples, false);
    game_pool_drop_first(&trainer->pool, older);
}

static int read_games(Trainer *trainer, const char *path, Error *error)
{
    PgnReader *reader;
    const PgnGame *game;
    size_t damaged = 0, first_line = 0;
    PgnFlaw first_flaw = FLAW_NONE;
    int result = pgn_open(&reader, path, error);
    while (result == 0 && (result = pgn_next_game(&game, reader, error)) == 0 && game) {
        if (game->flaw == FLAW_NONE && game->record.moves.count > 0)
            take_game(trainer, &game->record);
        else
            trainer->found->games_left_out++;
        if (pgn_flaw_is_damage(game->flaw) && damaged++ == 0) {
            first_flaw = game->flaw;
            first_line = game->flaw_line;
        }
    }
    pgn_close(reader);
    if (damaged > 0)
        progress_warn("%s: skipped %s, the first for line %zu: %s", path,
                      units_count_of((double)damaged, "damaged game").text, first_line,
                      pgn_flaw_name(first_flaw));
    return result;
}

static void keep_timed(ExampleList *examples, const GamePool *pool)
{
    size_t kept = 0;
    for (size_t i = 0; i < examples->count && kept < MOST_TIMED; i++)
        if (!isnan(record_think_s(&pool->games.items[examples->items[i].game], examples->items[i].ply)))
            examples->items[kept++] = examples->items[i];
    examples->count = kept;
}

static void learn_part(Trainer *trainer, ModelPart part, const ExampleList *examples)
{
    SCOPED(learner_free)
    Learner learner =
        learner_create(trainer->glance->model, part, trainer->plan->threads, random_next(&trainer->random));
    learner_learn(&learner, &trainer->pool, examples, true);
}

static void finish_learning(Trainer *trainer)
{
    const GamePool *pool = &trainer->pool;
    SCOPED(examples_free) ExampleList examples = game_pool_shuffle(pool, pool->games.count, &trainer->random);
    learner_learn(trainer->glance, pool, &examples, true);
    /* The glance remembers its first examples least, so it errs on them as it will on new ones. */
    ExampleList first = examples;
    size_t reviewed = trainer->glance->learnt / REVIEW_ONE_IN + LEAST_REVIEWED;
    first.count = reviewed < examples.count ? reviewed : examples.count;
    learn_part(trainer, PART_REVIEW, &first);
    keep_timed(&examples, pool);
    learn_part(trainer, PART_PACE, &examples);
    trainer->found->timed = examples.count;
}

static int measure_fit(Trainer *trainer, const Str *weights, Error *error)
{
    SCOPED(human_model_free) HumanModel rounded = {0};
    if (weights_decode(&rounded, weights->data, weights->length, error) < 0)
        return -1;
    progress_status("scoring the games that were set aside");
    for (ModelPart part = 0; part < PART_COUNT; part++) {
        SCOPED(examples_free)
        ExampleList examples =
            game_pool_examples(&trainer->set_aside, part == PART_PACE ? MOST_SET_ASIDE : MOST_SCORED);
        if (part == PART_PACE)
            keep_timed(&examples, &trainer->set_aside);
        trainer->found->fit[part] =
            model_fit(&rounded, part, &trainer->set_aside, &examples, trainer->plan->threads);
    }
    return 0;
}

static void trainer_free(Trainer *trainer)
{
    game_pool_free(&trainer->pool);
    game_pool_free(&trainer->set_aside);
}

int human_train(Training *out, Str *weights, const TrainingPlan *plan, Error *error)
{
    *out = (Training){0};
    Random seeds = {plan->seed};
    SCOPED(human_model_free) HumanModel model = human_model_create();
    SCOPED(learner_free)
    Learner glance = learner_create(&model, PART_GLANCE, plan->threads, random_next(&seeds));
    SCOPED(trainer_free) Trainer trainer = {plan, out, .glance = &glance, .random = {random_next(&seeds)}};
    for (size_t i = 0; i < plan->paths->count; i++)
        if (read_games(&trainer, plan->paths->items[i], error) < 0)
            return -1;
    if (out->games == 0)
        return error_set(error, "there is no game to learn from (%zu left out); give PGN of standard chess",
                         out->games_left_out);
    finish_learning(&trainer);
    weights_encode(weights, &model);
    return measure_fit(&trainer, weights, error);
}
