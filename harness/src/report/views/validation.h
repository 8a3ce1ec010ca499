/* What `plybench validate` found, in words. */
#ifndef PLYBENCH_REPORT_VIEWS_VALIDATION_H
#define PLYBENCH_REPORT_VIEWS_VALIDATION_H

#include "document/document.h"
#include "result/validation.h"

Tone check_status_tone(CheckStatus status);
/* Its stages and faults. The coverage of each item takes a screen, and is optional. The caller gives it a
 * heading. */
void report_add_validation(Document *document, const Validation *validation, bool lists_coverage);
/* Each under its name. */
void report_add_validations(Document *document, const ValidationList *validations, bool lists_coverage);

#endif
