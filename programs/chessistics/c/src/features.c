#include "campaign/campaign.h"

const Command *const FEATURE_COMMANDS = CAMPAIGN_COMMANDS;
