/** The optional features of this build. */

import type { Feature } from "./session";

export const FEATURES: readonly Feature[] = [];
