-- Format 2. The metrics paired_cpu_s and paired_max_rss_bytes hold the samples that two variants took on one core;
-- every other sample was taken alone.
PRAGMA user_version = 2;

-- Whose port it is; empty if the port has no checker. NULL if format 1 left no clue, until the port is measured again.
ALTER TABLE measurements ADD COLUMN program TEXT;
-- The feature that `before` lacks; empty if the port has none, and in a comparison.
ALTER TABLE measurements ADD COLUMN feature TEXT NOT NULL DEFAULT '';
-- lines, build, build_noop, build_edit, analysis, analysis_edit, engine, workload or calibration
ALTER TABLE measurements ADD COLUMN step_kind TEXT NOT NULL DEFAULT 'workload';
-- JSON: the value of each parameter, for a step of a sweep; else NULL.
ALTER TABLE measurements ADD COLUMN parameters TEXT;

-- These describe a project's own metric. All three are NULL for one that is built in.
ALTER TABLE metrics ADD COLUMN unit TEXT;
ALTER TABLE metrics ADD COLUMN better TEXT; -- lower or higher
ALTER TABLE metrics ADD COLUMN exact INTEGER; -- 1 if it was seen not to vary

UPDATE measurements SET step_kind = CASE
    WHEN step = 'loc' THEN 'lines'
    WHEN step IN ('build', 'build:noop', 'build:edit', 'calibration') THEN replace(step, ':', '_')
    WHEN step GLOB 'analyze:*:edit' THEN 'analysis_edit'
    WHEN step GLOB 'analyze:*' THEN 'analysis'
    WHEN step GLOB 'workload:*' THEN 'workload'
    ELSE 'engine' END;

-- Format 1 knew one program, whose ports are those with an engine.
UPDATE measurements SET program = 'chess' WHERE port IN
    (SELECT port FROM validations WHERE tree IS NOT NULL UNION SELECT port FROM measurements WHERE step_kind = 'engine');

CREATE INDEX measurements_of_no_known_program ON measurements (port) WHERE program IS NULL;

UPDATE measurements SET feature = named.feature
FROM (SELECT measurement_id, min(json_extract(document, '$.feature')) AS feature
      FROM results
      JOIN run_measurements USING (measurement_id)
      JOIN runs ON runs.id = run_id
      JOIN scenarios ON scenarios.id = scenario_id
      WHERE variant = 'before' AND json_valid(document)
      GROUP BY measurement_id) named
WHERE id = named.measurement_id AND named.feature IS NOT NULL;

-- What was odd about how a step was measured.
CREATE TABLE measurement_remarks (
    measurement_id TEXT NOT NULL REFERENCES measurements ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL, -- such as apart, flaky, daemon, disagreement or first_call
    text TEXT NOT NULL,
    PRIMARY KEY (measurement_id, position)
) WITHOUT ROWID;

-- Each remark on each step of each run.
CREATE VIEW remarks AS
SELECT log.run_id, log.kind, label, started_at, commit_id, m.machine, port, step, r.kind AS remark, text
FROM log
JOIN run_measurements link ON link.run_id = log.run_id
JOIN measurements m ON m.id = link.measurement_id
JOIN measurement_remarks r ON r.measurement_id = m.id;

DROP VIEW verdicts;

-- Each verdict of each comparison. With `together`, `base` and `head` are figures from one shared core.
CREATE VIEW verdicts AS
SELECT run_id, label, started_at, machine, json_extract(document, '$.base.id') AS base_id, commit_id,
       json_extract(value, '$.port') AS port, json_extract(value, '$.step') AS step,
       json_extract(value, '$.metric') AS metric, json_extract(value, '$.verdict') AS verdict,
       json_extract(value, '$.gates') AS gates, json_extract(value, '$.base') AS base,
       json_extract(value, '$.head') AS head, json_extract(value, '$.ratio') AS ratio,
       json_extract(value, '$.low') AS low, json_extract(value, '$.high') AS high,
       json_extract(value, '$.cause') AS cause,
       coalesce(json_extract(value, '$.together'), 0) AS together,
       json_extract(value, '$.unit') AS unit, json_extract(value, '$.better') AS better,
       json_extract(value, '$.parameters') AS parameters
FROM outcomes JOIN log USING (run_id), json_each(document, '$.changes')
WHERE outcomes.kind = 'comparison';

DROP VIEW latest;
DROP VIEW samples;
DROP VIEW medians;
DROP VIEW steps;

-- Each step of each run, one row a variant.
CREATE VIEW steps AS
SELECT log.run_id, kind, label, started_at, commit_id, committed_at, subject, m.machine, port, step, variant,
       status, cached, measured_at, m.id AS measurement_id, tree, toolchain, exit_code, cause, output,
       coalesce(program, '') AS program, feature, step_kind, parameters
FROM log
JOIN run_measurements link ON link.run_id = log.run_id
JOIN measurements m ON m.id = link.measurement_id
JOIN setups ON setups.id = setup_id
JOIN results ON results.measurement_id = m.id;

-- Each metric of each step. A step with no samples has one row with no metric.
CREATE VIEW medians AS
SELECT run_id, kind, label, started_at, commit_id, committed_at, subject, machine, port, step, variant,
       status, cached, metric,
       (SELECT iif(min(value) = max(value), min(value), avg(value))
        FROM (SELECT value, row_number() OVER (ORDER BY value) AS place FROM json_each(samples))
        WHERE 2 * place - json_array_length(samples) BETWEEN 0 AND 2) AS median,
       (SELECT min(value) FROM json_each(samples)) AS least,
       (SELECT max(value) FROM json_each(samples)) AS most,
       json_array_length(samples) AS sample_count, toolchain, measurement_id,
       program, feature, step_kind, unit, better, parameters
FROM steps LEFT JOIN metrics USING (measurement_id, variant);

-- Each raw sample. The two variants' samples with one position were taken as a pair.
CREATE VIEW samples AS
SELECT run_id, kind, label, started_at, commit_id, committed_at, subject, machine, port, step, variant,
       status, cached, metric, sample.key + 1 AS position, sample.value, toolchain, measurement_id,
       program, feature, step_kind, unit, better, parameters
FROM steps LEFT JOIN metrics USING (measurement_id, variant) LEFT JOIN json_each(samples) sample;

-- Before and after each feature, from the last run that had each step on each machine. A result with no feature
-- stands only until the step is measured again.
CREATE VIEW latest AS
WITH newest_of_feature AS (
    SELECT run_id, measurement_id, machine, program, port, feature, step, max(started_at) AS at
    FROM steps WHERE kind = 'run' GROUP BY machine, program, port, feature, step
), last AS (
    SELECT run_id, measurement_id, feature <> '' OR at = max(at) OVER (PARTITION BY machine, program, port, step) AS stands
    FROM newest_of_feature
), sides AS (
    SELECT port, step, metric, max(iif(variant = 'before', median, NULL)) AS before,
           max(iif(variant = 'after', median, NULL)) AS after, machine, commit_id, label, started_at, program, feature,
           unit, better, parameters
    FROM last CROSS JOIN medians USING (run_id, measurement_id)
    WHERE stands
    GROUP BY machine, program, port, feature, step, metric, unit
)
SELECT port, step, metric, before, after, round(1.0 * after / before, 3) AS ratio, machine, commit_id, label,
       started_at, program, feature, unit, better, parameters
FROM sides;
