-- Format 2. The metrics paired_cpu_s and paired_max_rss_bytes hold the samples that two variants took on one core;
-- every other sample was taken alone.
PRAGMA user_version = 2;

-- What was odd about how a step was measured.
CREATE TABLE measurement_remarks (
    measurement_id TEXT NOT NULL REFERENCES measurements ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL, -- apart, flaky, flaky_in_company, daemon, disagreement, slow_path or vanished_work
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
       coalesce(json_extract(value, '$.together'), 0) AS together
FROM outcomes JOIN log USING (run_id), json_each(document, '$.changes')
WHERE outcomes.kind = 'comparison';
