#include "result/description.h"

const char *project_description_of_step(const ProjectDescription *project, const char *port, const char *step)
{
    for (size_t i = 0; i < project->steps.count; i++) {
        const StepDescription *described = &project->steps.items[i];
        if (str_equal(described->port, port) && str_equal(described->step, step))
            return described->text;
    }
    return NULL;
}

static json_t *step_to_json(const StepDescription *step)
{
    json_t *entry = mem_require(json_object());
    json_put_text(entry, "port", step->port);
    json_put_text(entry, "step", step->step);
    json_put_text(entry, "text", step->text);
    return entry;
}

json_t *project_description_to_json(const ProjectDescription *project)
{
    json_t *document = mem_require(json_object());
    json_put_text(document, "name", project->name);
    JSON_PUT_EACH(document, "steps", &project->steps, step_to_json);
    return document;
}

static StepDescription step_from_json(const json_t *entry)
{
    return (StepDescription){json_copy_text(entry, "port", ""), json_copy_text(entry, "step", ""),
                             json_copy_text(entry, "text", "")};
}

ProjectDescription project_description_from_json(const json_t *document)
{
    ProjectDescription project = {.name = json_copy_text(document, "name", "")};
    JSON_GET_EACH(&project.steps, document, "steps", step_from_json);
    return project;
}

static void free_step(StepDescription *step)
{
    FREE_ALL(step->port, step->step, step->text);
}

void project_description_free(ProjectDescription *project)
{
    free(project->name);
    VEC_FREE(&project->steps, free_step);
    *project = (ProjectDescription){0};
}
