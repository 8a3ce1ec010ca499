/** The optional features of this build. */

import { campaignCommands } from "./campaign/commands";
import type { Feature } from "./session";

export const FEATURES: readonly Feature[] = [campaignCommands];
