/* A first manifest for a project, from harness/data/templates.json. */
#ifndef PLYBENCH_CONFIG_TEMPLATE_H
#define PLYBENCH_CONFIG_TEMPLATE_H

#include "text/json.h"

/*
 * The name of the template that fits the first of `folders` that any fits, or NULL; `*place` becomes that
 * folder's index. `only`, unless NULL, is the one template to try. The caller frees the name.
 */
char *template_detect(size_t *place, const StringList *folders, const char *only);
/* Adds a template's keys to `manifest`, as far as the files in `folder` call for them. */
int template_apply(json_t *manifest, const char *name, const char *folder, Error *error);

#endif
