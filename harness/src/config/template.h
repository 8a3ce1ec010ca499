/* A first manifest for a project, from harness/data/templates.json. */
#ifndef PLYBENCH_CONFIG_TEMPLATE_H
#define PLYBENCH_CONFIG_TEMPLATE_H

#include "text/json.h"

/* The name of the template that fits the files in `folder`, or NULL. The caller frees it. */
char *template_detect(const char *folder);
/* Adds a template's keys to `manifest`, as far as the files in `folder` call for them. */
int template_apply(json_t *manifest, const char *name, const char *folder, Error *error);

#endif
