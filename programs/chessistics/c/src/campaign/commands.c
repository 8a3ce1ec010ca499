#include "campaign/campaign.h"

#include "replies.h"

#include <stdlib.h>

static void start_next_mission(Session *session)
{
    const Campaign *campaign = session->feature_data;
    Game *game = &session->game;
    const Mission *mission = &campaign->missions[game->mission];
    const Patch *patch = &mission->patch;
    fprintf(session->out, "mission_started %d %s\n", game->mission + 1, mission->name);
    if (mission->description[0])
        fprintf(session->out, "story %s\n", mission->description);
    fprintf(session->out, "terrain_expanded %d %d new_cells=%d\n", patch->width, patch->height,
            patch->width * patch->height - game->width * game->height);
    for (Model model = 0; model < MODELS; model++) {
        if (mission->stock.is_unlocked[model] && !game->stock.is_unlocked[model])
            fprintf(session->out, "unlocked %s %d\n", model_name(model), model_level(model));
    }
    game_start_mission(game, patch, &mission->stock);
    reply_status(session->out, game);
}

static const char *run_campaign(Session *session, char **arguments)
{
    Campaign *campaign = calloc(1, sizeof *campaign);
    if (!campaign)
        return "out of memory";
    if (!campaign_load(campaign, arguments[0], &session->problem)) {
        free(campaign);
        return session->problem.text;
    }
    free(session->feature_data);
    session->feature_data = campaign;
    session_restart(session, campaign->count);
    fprintf(session->out, "loaded %s\n", campaign->name);
    start_next_mission(session);
    return NULL;
}

static const char *run_advance(Session *session, char **arguments)
{
    (void)arguments;
    Game *game = &session->game;
    if (game->mission == game->missions)
        return "no mission is left";
    if (game->completed < game->mission)
        return "the mission is not complete";
    game->is_paused = false;
    start_next_mission(session);
    return NULL;
}

const Command CAMPAIGN_COMMANDS[] = {
    {"campaign", " SOURCE", run_campaign},
    {"advance", "", run_advance},
    {NULL, NULL, NULL},
};
