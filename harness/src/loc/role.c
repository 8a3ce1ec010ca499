#include "loc/role.h"

#include "base/file.h"
#include "base/glob.h"
#include "config/manifest_search.h"
#include "loc/project_rules.h"

Role role_of(const Manifest *manifest, const char *path)
{
    if (str_equal(path, MANIFEST_NAME) || path_is_within(path, PROJECT_RULES_FOLDER))
        return ROLE_NONE;
    if (glob_match_any(&manifest->tests, path))
        return ROLE_TEST;
    if (glob_match_any(&manifest->signatures, path))
        return ROLE_SIGNATURE;
    return manifest->sources.count == 0 || glob_match_any(&manifest->sources, path) ? ROLE_SOURCE : ROLE_NONE;
}
