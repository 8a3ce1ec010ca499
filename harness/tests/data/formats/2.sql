-- Made by harness/tests/cli/make_fixture.py.
PRAGMA application_id = 1886157154;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE commits (
    id TEXT PRIMARY KEY,
    parent TEXT,
    committed_at TEXT NOT NULL,
    subject TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO "commits" VALUES('13064ecb54642e4501a1871fcc8bc87510ea41ee','9ba8f67a317d1853f658ffc3eb130aaf89df09c5','2026-12-25T14:29:01Z','Add a second line');
INSERT INTO "commits" VALUES('9ba8f67a317d1853f658ffc3eb130aaf89df09c5',NULL,'2026-12-25T14:28:50Z','Begin');
CREATE TABLE judgements (
    judge TEXT NOT NULL, -- the name and version that it gives
    nodes INTEGER NOT NULL,
    fen TEXT NOT NULL, -- with move number 1
    score INTEGER NOT NULL, -- centipawns from White's side, capped at 1000
    best_move TEXT NOT NULL,
    PRIMARY KEY (judge, nodes, fen)
) WITHOUT ROWID;
INSERT INTO "judgements" VALUES('Stockfish 15.1',10000,'r3kb1r/2p3p1/p6p/1N1n4/8/3N1Pp1/RPPBP2P/5RK1 w k - 0 1',587,'h2g3');
INSERT INTO "judgements" VALUES('Stockfish 15.1',10000,'r3kb1r/2p3p1/p6p/1p1n1p2/3p4/N4PP1/RPPBPN1P/5RK1 b k - 0 1',353,'e8d7');
CREATE TABLE measurement_remarks (
    measurement_id TEXT NOT NULL REFERENCES measurements ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL, -- apart, flaky, flaky_in_company, daemon, disagreement, slow_path or vanished_work
    text TEXT NOT NULL,
    PRIMARY KEY (measurement_id, position)
) WITHOUT ROWID;
INSERT INTO "measurement_remarks" VALUES('06b2e7daa808b9392d567eeb2',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e7dae83540e0a50166edb',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e7db0fb261ff421e247b3',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
CREATE TABLE measurements (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- a digest of port, step, trees, setup, sampling and machine
    measured_at TEXT NOT NULL,
    machine TEXT NOT NULL,
    port TEXT NOT NULL,
    step TEXT NOT NULL,
    setup_id TEXT NOT NULL REFERENCES setups,
    tail REAL NOT NULL -- the chance of error allowed at each end of its intervals
, program TEXT NOT NULL DEFAULT '', feature TEXT NOT NULL DEFAULT '', step_kind TEXT NOT NULL DEFAULT 'workload') WITHOUT ROWID;
INSERT INTO "measurements" VALUES('06b2e7daa252d9a3b2c3ee675','84c0af1020a98aba39ee480fca6a0bbbbe67643c','2026-12-25T14:28:58.573Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build');
INSERT INTO "measurements" VALUES('06b2e7daa486fcc56d1bbef12','a98949cd8bad203447cdbd3f989efb39082a69df','2026-12-25T14:28:58.509Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','rich-eval','lines');
INSERT INTO "measurements" VALUES('06b2e7daa808b9392d567eeb2','7d472e316778eaa1eaf37d9554caa7751484ae45','2026-12-25T14:28:58.663Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis');
INSERT INTO "measurements" VALUES('06b2e7daab7e76e57da93d0bc','8feac82a9ab0288b11ab9c4b4e8d5a56bc8a96c1','2026-12-25T14:28:58.494Z','fixture','','calibration','91b4b3a9631cf7dd0bcfca07d48cd0163cce6872',0.025,'','','calibration');
INSERT INTO "measurements" VALUES('06b2e7dab134b8262012506f0','ea5422bbc106ad146b3672d5519b399b8afb616f','2026-12-25T14:28:59.647Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine');
INSERT INTO "measurements" VALUES('06b2e7dab7e9437791f590ebb','c53c60524b921ec25919bfe09e21012a792dfa50','2026-12-25T14:28:59.686Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload');
INSERT INTO "measurements" VALUES('06b2e7dae7f3daf9c37cf671b','7f97112844d6f1e3d978cdc4ee0ce6f498cb3b1c','2026-12-25T14:29:02.693Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build');
INSERT INTO "measurements" VALUES('06b2e7dae83540e0a50166edb','4a022044f99c8540cfe09e13f26bf9c4d2434989','2026-12-25T14:29:02.766Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis');
INSERT INTO "measurements" VALUES('06b2e7dae996bd8702bde22e8','8b88e47960e77ee599e0b8a665b8a1fde4710afc','2026-12-25T14:29:02.624Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','rich-eval','lines');
INSERT INTO "measurements" VALUES('06b2e7daf4560ed90c51afe97','50e25cbf26a9aad53b4efaefbcf230fa760361e4','2026-12-25T14:29:03.959Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine');
INSERT INTO "measurements" VALUES('06b2e7db0164679cb7b9abd6a','1eeceaa967fe71119f0aa83a607463aad04be7b5','2026-12-25T14:29:04.498Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.0003125,'chess','','build');
INSERT INTO "measurements" VALUES('06b2e7db022e4ecaf87827512','ce2f468f24d73f2170795ab61055471cb126fadd','2026-12-25T14:29:04.424Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','','lines');
INSERT INTO "measurements" VALUES('06b2e7db023d2258c25025028','e3afbca98c10414319d4c5f9e619f0ea0ac9e1db','2026-12-25T14:29:04.654Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.0003125,'chess','','engine');
INSERT INTO "measurements" VALUES('06b2e7db07fd5200f9a666a70','82bcaf5bbbf2d85550aefc856fd01574997dcd1f','2026-12-25T14:29:04.718Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.0003125,'chess','','workload');
INSERT INTO "measurements" VALUES('06b2e7db08a997ede97b9e256','18ed8f788cb8a8c2a2cdc15c795513f87e16f283','2026-12-25T14:29:04.012Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload');
INSERT INTO "measurements" VALUES('06b2e7db0fb261ff421e247b3','af6c9b7a6b373a928b7aa2063d713da535ce63da','2026-12-25T14:29:04.576Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.0003125,'chess','','analysis');
CREATE TABLE metrics (
    measurement_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    metric TEXT NOT NULL,
    samples TEXT NOT NULL, -- JSON: every raw sample; the two variants' samples pair up by position
    PRIMARY KEY (measurement_id, variant, metric),
    FOREIGN KEY (measurement_id, variant) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','after','cpu_s','[0.000904,0.000898]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','after','max_rss_bytes','[987136,876544]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','after','paired_cpu_s','[0.000869,0.000769]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','after','paired_max_rss_bytes','[983040,929792]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','after','tree_bytes','[876544]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','after','wall_s','[0.001671028,0.001707927]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','before','cpu_s','[0.000903,0.000788]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','before','max_rss_bytes','[995328,995328]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','before','paired_cpu_s','[0.000781,0.000839]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','before','paired_max_rss_bytes','[1064960,1064960]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','before','tree_bytes','[983040]');
INSERT INTO "metrics" VALUES('06b2e7daa252d9a3b2c3ee675','before','wall_s','[0.001770744,0.001667442]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','files','[2]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','after','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','code_lines','[1]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','files','[1]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa486fcc56d1bbef12','before','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','after','cpu_s','[0.00444,0.004322]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','after','max_rss_bytes','[2035712,2072576]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','after','tree_bytes','[2002944]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','after','wall_s','[0.005354372,0.005827508]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','before','cpu_s','[0.004232,0.004327]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','before','max_rss_bytes','[2007040,2035712]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','before','tree_bytes','[2002944]');
INSERT INTO "metrics" VALUES('06b2e7daa808b9392d567eeb2','before','wall_s','[0.005206917,0.005409616]');
INSERT INTO "metrics" VALUES('06b2e7daab7e76e57da93d0bc','after','cpu_s','[0.848762,0.833209,0.727,0.736267,0.736456,0.722001,0.742408,0.729213,0.709133]');
INSERT INTO "metrics" VALUES('06b2e7daab7e76e57da93d0bc','after','max_rss_bytes','[2707456,2555904,2609152,2633728,2551808,2572288,2695168,2707456,2617344]');
INSERT INTO "metrics" VALUES('06b2e7daab7e76e57da93d0bc','after','tree_bytes','[2674688]');
INSERT INTO "metrics" VALUES('06b2e7daab7e76e57da93d0bc','after','wall_s','[0.851002454,0.836183937,0.731243771,0.738083014,0.738439411,0.728201157,0.745904884,0.730019581,0.710543435]');
INSERT INTO "metrics" VALUES('06b2e7dab134b8262012506f0','after','cpu_s','[0.00344,0.003377]');
INSERT INTO "metrics" VALUES('06b2e7dab134b8262012506f0','after','max_rss_bytes','[2367488,2555904]');
INSERT INTO "metrics" VALUES('06b2e7dab134b8262012506f0','after','tree_bytes','[2543616]');
INSERT INTO "metrics" VALUES('06b2e7dab134b8262012506f0','after','wall_s','[0.004049249,0.004067474]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','after','cpu_s','[0.001374,0.00093]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','after','max_rss_bytes','[929792,1064960]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','after','paired_cpu_s','[0.000878,0.000716]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','after','paired_max_rss_bytes','[991232,999424]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','after','tree_bytes','[1064960]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','after','wall_s','[0.003452162,0.001700012]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','before','cpu_s','[0.001036,0.000953]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','before','max_rss_bytes','[999424,1064960]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','before','paired_cpu_s','[0.000675,0.000771]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','before','paired_max_rss_bytes','[995328,1064960]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','before','tree_bytes','[987136]');
INSERT INTO "metrics" VALUES('06b2e7dae7f3daf9c37cf671b','before','wall_s','[0.001937437,0.001656079]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','after','cpu_s','[0.003294,0.003818]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','after','max_rss_bytes','[2097152,2097152]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','after','tree_bytes','[2048000]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','after','wall_s','[0.003998956,0.006446096]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','before','cpu_s','[0.002735,0.003673]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','before','max_rss_bytes','[2019328,2035712]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','before','tree_bytes','[2109440]');
INSERT INTO "metrics" VALUES('06b2e7dae83540e0a50166edb','before','wall_s','[0.003399142,0.005189334]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','code_lines','[3]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','files','[2]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','after','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','files','[1]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7dae996bd8702bde22e8','before','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7daf4560ed90c51afe97','after','cpu_s','[0.003865,0.003389]');
INSERT INTO "metrics" VALUES('06b2e7daf4560ed90c51afe97','after','max_rss_bytes','[2506752,2547712]');
INSERT INTO "metrics" VALUES('06b2e7daf4560ed90c51afe97','after','tree_bytes','[2433024]');
INSERT INTO "metrics" VALUES('06b2e7daf4560ed90c51afe97','after','wall_s','[0.004658039,0.004059519]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','base','cpu_s','[0.001002,0.001101]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','base','max_rss_bytes','[1064960,1064960]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','base','paired_cpu_s','[0.000959,0.001055]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','base','paired_max_rss_bytes','[1064960,1064960]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','base','tree_bytes','[999424]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','base','wall_s','[0.001822191,0.001972181]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','head','cpu_s','[0.001374,0.00101]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','head','max_rss_bytes','[999424,999424]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','head','paired_cpu_s','[0.001093,0.000829]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','head','paired_max_rss_bytes','[929792,999424]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','head','tree_bytes','[983040]');
INSERT INTO "metrics" VALUES('06b2e7db0164679cb7b9abd6a','head','wall_s','[0.003955123,0.001972211]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','files','[2]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','base','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','code_lines','[3]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','files','[2]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e7db022e4ecaf87827512','head','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','base','cpu_s','[0.003485,0.004053]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','base','max_rss_bytes','[2555904,2519040]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','base','paired_cpu_s','[0.003988,0.003189]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','base','paired_max_rss_bytes','[2486272,2523136]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','base','tree_bytes','[2523136]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','base','wall_s','[0.004849147,0.004800275]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','head','cpu_s','[0.004001,0.003721]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','head','max_rss_bytes','[2420736,2592768]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','head','paired_cpu_s','[0.003488,0.003527]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','head','paired_max_rss_bytes','[2555904,2408448]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','head','tree_bytes','[2408448]');
INSERT INTO "metrics" VALUES('06b2e7db023d2258c25025028','head','wall_s','[0.005926193,0.004342198]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','base','cpu_s','[0.003263,0.003539]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','base','max_rss_bytes','[2088960,2011136]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','base','tree_bytes','[2097152]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','base','wall_s','[0.00522996,0.004260745]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','head','cpu_s','[0.002956,0.003152]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','head','max_rss_bytes','[2002944,2002944]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','head','tree_bytes','[2109440]');
INSERT INTO "metrics" VALUES('06b2e7db0fb261ff421e247b3','head','wall_s','[0.003586874,0.003792519]');
CREATE TABLE outcomes (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    document TEXT NOT NULL, -- JSON, as the command's --json prints it
    PRIMARY KEY (run_id, kind, name)
);
INSERT INTO "outcomes" VALUES('06b2e7da2cb46671e50284427','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e7dabeed53e2675550e69','comparison','','{"base":{"id":"9ba8f67a317d1853f658ffc3eb130aaf89df09c5","label":"9ba8f67a31","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"}],"head":{"id":"9ba8f67a317d1853f658ffc3eb130aaf89df09c5","label":"9ba8f67a31","subject":"Begin"},"least_effect":0.05,"ports":[{"name":"tool","status":"unchanged"}],"remarks":[],"status":"ok","summary":"No regression. No port of head is new or changed, so nothing was run.","validations":[]}');
INSERT INTO "outcomes" VALUES('06b2e7dac2f804102a3157652','match','reference, rich against simple','{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"games":2,"high":759.050836516177,"is_rich_against_simple":true,"losses":1,"low":-759.050836516176,"openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich","options":[],"time_s":0.00173891600000002},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"simple","options":[],"time_s":0.000569055999999991}],"port":"reference","score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1}');
INSERT INTO "outcomes" VALUES('06b2e7dac05d96910fdcbb9a8','quality','reference, self-play','{"breakdowns":{},"difference":{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"name":"rich - simple","top1":null,"top1_high":null,"top1_low":null},"games":1,"games_left_out":0,"games_read":1,"games_skipped":0,"judge":{"balanced_cp":200,"blunder_cp":200,"cached":0,"eval_correlation":null,"eval_positions":0,"name":"Stockfish 15.1","nodes":10000,"searched":2},"judged":{"games":0,"positions":0,"too_thin":true},"left_out":[],"missing":"top-1 and the breakdowns, which need human --games","players":[{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"simple","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null},{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"rich","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null}],"port":"reference","positions":2,"sample":"random","seed":1,"skip_plies":0,"skipped":[],"source":null,"too_thin":true}');
INSERT INTO "outcomes" VALUES('06b2e7dad7fed581aa297c333','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":[]}');
INSERT INTO "outcomes" VALUES('06b2e7daef954bb9fecad2acb','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e7db052f34b97511a99e3','comparison','','{"base":{"id":"9ba8f67a317d1853f658ffc3eb130aaf89df09c5","label":"9ba8f67a31","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"base_status":"failed","cause":"failed on both sides: exit code 3","gates":true,"head":null,"head_status":"failed","high":null,"low":null,"metric":"status","output":"it broke","pairs":0,"port":"tool","ratio":null,"reached":true,"step":"workload:broken","verdict":"inconclusive"},{"base":0.00339819908186674,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00305242723090985,"high":5162.60859757265,"least_effect":0.05,"low":0.000156287340798253,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":0.898248500859771,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":1064960,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":963979.48100984,"high":8516628045835840,"least_effect":0.05,"low":9.62058115038442e-17,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.905179049926607,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":0.00100585535739489,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.000951891275304065,"high":1.68669714952483e82,"least_effect":0.05,"low":5.30965758480351e-83,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":0.946350057496748,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":2049678.67202642,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2002944.0,"high":244117052.791649,"least_effect":0.05,"low":3.9117215436903e-9,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.977199025064637,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":0.00356619292803965,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00350744579430674,"high":8.03702807121884e51,"least_effect":0.05,"low":1.20358504225832e-52,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":0.98352665295503,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":2504636.17896732,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2481080.78808249,"high":2.48228716828243e16,"least_effect":0.05,"low":3.95312448157163e-17,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.990595284423886,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":2,"cause":null,"gates":false,"head":3,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"code_lines","muted":false,"pairs":1,"port":"tool","ratio":1.5,"step":"loc","verdict":"regressed"},{"base":0.00189570315940313,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00279290835634702,"high":3.77200546076761e171,"least_effect":0.25,"low":5.75440454494244e-172,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.47328359004602,"remedy":null,"step":"build","together":false,"verdict":"inconclusive","waiting":{"high":1.01728114265095e120,"low":1.85766485054912e-120,"ratio":1.37468811802136,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.00472054296879077,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00368826352035833,"high":3.61043673700427e57,"least_effect":0.25,"low":1.69083113500687e-58,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":0.781321882830594,"remedy":null,"step":"analyze:todo","together":false,"verdict":"inconclusive","waiting":{"high":3.61043673700427e57,"low":1.69083113500687e-58,"ratio":0.844584827391638,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.00482464911837379,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00507274121084586,"high":3.71432500472144e66,"least_effect":0.25,"low":2.97628176992512e-67,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.0514217897271,"remedy":null,"step":"perft","together":false,"verdict":"inconclusive","waiting":{"high":2.21139166934021e28,"low":4.85398271286928e-29,"ratio":1.03605293949491,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":2523136.0,"cause":null,"gates":false,"head":2408448.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.954545454545455,"remedy":null,"step":"perft","verdict":"inconclusive"},{"base":999424.0,"cause":null,"gates":false,"head":983040.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.983606557377049,"remedy":null,"step":"build","verdict":"inconclusive"},{"base":2097152,"cause":null,"gates":false,"head":2109440,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":1.005859375,"remedy":null,"step":"analyze:todo","verdict":"inconclusive"}],"head":{"id":"13064ecb54642e4501a1871fcc8bc87510ea41ee","label":"13064ecb54","subject":"Add a second line"},"least_effect":0.05,"ports":[{"added_steps":[],"name":"tool","removed_steps":[],"status":"compared"}],"remarks":[{"kind":"apart","port":"tool","step":"analyze:todo","text":"sampled one side after the other, which is less precise, since its manifest says exclusive"}],"status":"inconclusive","summary":"No regression was shown; 6 inconclusive; 1 step could not be compared.","validations":[{"built":true,"cached":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.012,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.233,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.252,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.056,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.029,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.004,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions","variant":"head"}]}');
INSERT INTO "outcomes" VALUES('06b2e7db1671323c2b17fd66e','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":["The shard play is lost: it left no database."]}');
CREATE TABLE results (
    measurement_id TEXT NOT NULL REFERENCES measurements ON DELETE CASCADE,
    variant TEXT NOT NULL, -- before, after; base, head in a comparison
    tree TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('ok', 'failed', 'timeout', 'unavailable')),
    exit_code INTEGER,
    cause TEXT,
    output TEXT, -- the end of it, if the status is not ok
    PRIMARY KEY (measurement_id, variant)
) WITHOUT ROWID;
INSERT INTO "results" VALUES('06b2e7daa252d9a3b2c3ee675','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daa252d9a3b2c3ee675','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daa486fcc56d1bbef12','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daa486fcc56d1bbef12','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daa808b9392d567eeb2','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daa808b9392d567eeb2','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daab7e76e57da93d0bc','after','4b825dc642cb6eb9a060e54bf8d69288fbee4904','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dab134b8262012506f0','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dab134b8262012506f0','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e7dab7e9437791f590ebb','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7dab7e9437791f590ebb','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7dae7f3daf9c37cf671b','after','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dae7f3daf9c37cf671b','before','bd2dfefc75c59d5cb979afe23018443088ba612d','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dae83540e0a50166edb','after','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dae83540e0a50166edb','before','bd2dfefc75c59d5cb979afe23018443088ba612d','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dae996bd8702bde22e8','after','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7dae996bd8702bde22e8','before','bd2dfefc75c59d5cb979afe23018443088ba612d','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daf4560ed90c51afe97','after','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7daf4560ed90c51afe97','before','bd2dfefc75c59d5cb979afe23018443088ba612d','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e7db0164679cb7b9abd6a','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db0164679cb7b9abd6a','head','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db022e4ecaf87827512','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db022e4ecaf87827512','head','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db023d2258c25025028','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db023d2258c25025028','head','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db07fd5200f9a666a70','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7db07fd5200f9a666a70','head','c8eaedd73920fecb3f81918e7e88497309a36aa3','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7db08a997ede97b9e256','after','c8eaedd73920fecb3f81918e7e88497309a36aa3','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7db08a997ede97b9e256','before','bd2dfefc75c59d5cb979afe23018443088ba612d','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7db0fb261ff421e247b3','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7db0fb261ff421e247b3','head','c8eaedd73920fecb3f81918e7e88497309a36aa3','ok',0,NULL,NULL);
CREATE TABLE run_measurements (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    measurement_id TEXT NOT NULL REFERENCES measurements,
    cached INTEGER NOT NULL, -- 1 if an earlier run measured it
    PRIMARY KEY (run_id, measurement_id)
) WITHOUT ROWID;
INSERT INTO "run_measurements" VALUES('06b2e7da2cb46671e50284427','06b2e7daa252d9a3b2c3ee675',0);
INSERT INTO "run_measurements" VALUES('06b2e7da2cb46671e50284427','06b2e7daa486fcc56d1bbef12',0);
INSERT INTO "run_measurements" VALUES('06b2e7da2cb46671e50284427','06b2e7daa808b9392d567eeb2',0);
INSERT INTO "run_measurements" VALUES('06b2e7da2cb46671e50284427','06b2e7daab7e76e57da93d0bc',0);
INSERT INTO "run_measurements" VALUES('06b2e7da2cb46671e50284427','06b2e7dab134b8262012506f0',0);
INSERT INTO "run_measurements" VALUES('06b2e7da2cb46671e50284427','06b2e7dab7e9437791f590ebb',0);
INSERT INTO "run_measurements" VALUES('06b2e7daef954bb9fecad2acb','06b2e7daab7e76e57da93d0bc',1);
INSERT INTO "run_measurements" VALUES('06b2e7daef954bb9fecad2acb','06b2e7dae7f3daf9c37cf671b',0);
INSERT INTO "run_measurements" VALUES('06b2e7daef954bb9fecad2acb','06b2e7dae83540e0a50166edb',0);
INSERT INTO "run_measurements" VALUES('06b2e7daef954bb9fecad2acb','06b2e7dae996bd8702bde22e8',0);
INSERT INTO "run_measurements" VALUES('06b2e7daef954bb9fecad2acb','06b2e7daf4560ed90c51afe97',0);
INSERT INTO "run_measurements" VALUES('06b2e7daef954bb9fecad2acb','06b2e7db08a997ede97b9e256',0);
INSERT INTO "run_measurements" VALUES('06b2e7db052f34b97511a99e3','06b2e7db0164679cb7b9abd6a',0);
INSERT INTO "run_measurements" VALUES('06b2e7db052f34b97511a99e3','06b2e7db022e4ecaf87827512',0);
INSERT INTO "run_measurements" VALUES('06b2e7db052f34b97511a99e3','06b2e7db023d2258c25025028',0);
INSERT INTO "run_measurements" VALUES('06b2e7db052f34b97511a99e3','06b2e7db07fd5200f9a666a70',0);
INSERT INTO "run_measurements" VALUES('06b2e7db052f34b97511a99e3','06b2e7db0fb261ff421e247b3',0);
CREATE TABLE run_validations (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    validation_id TEXT NOT NULL REFERENCES validations,
    cached INTEGER NOT NULL,
    PRIMARY KEY (run_id, validation_id)
) WITHOUT ROWID;
INSERT INTO "run_validations" VALUES('06b2e7da2cb46671e50284427','06b2e7dabb517e5df4e98fca6',0);
INSERT INTO "run_validations" VALUES('06b2e7da2cb46671e50284427','06b2e7dabd9549284a564feab',0);
INSERT INTO "run_validations" VALUES('06b2e7daef954bb9fecad2acb','06b2e7daf694fdfe8600491ea',0);
INSERT INTO "run_validations" VALUES('06b2e7daef954bb9fecad2acb','06b2e7dafe939244e0a1e386d',0);
INSERT INTO "run_validations" VALUES('06b2e7db052f34b97511a99e3','06b2e7dabd9549284a564feab',1);
INSERT INTO "run_validations" VALUES('06b2e7db052f34b97511a99e3','06b2e7daf694fdfe8600491ea',1);
CREATE TABLE runs (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL, -- the command
    label TEXT, -- shared by the shards of one night
    started_at TEXT NOT NULL,
    finished_at TEXT, -- NULL if it was interrupted
    exit_status INTEGER,
    machine TEXT NOT NULL,
    cpu TEXT NOT NULL,
    cores INTEGER NOT NULL,
    os TEXT NOT NULL,
    commit_id TEXT REFERENCES commits, -- NULL for a working tree or a plain folder
    scenario TEXT,
    scenario_id TEXT REFERENCES scenarios,
    ports TEXT NOT NULL, -- JSON: the names that it set out to examine
    plybench TEXT NOT NULL -- the version
) WITHOUT ROWID;
INSERT INTO "runs" VALUES('06b2e7da2cb46671e50284427','run','first','2026-12-25T14:28:50.863Z','2026-12-25T14:28:59.718Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','9ba8f67a317d1853f658ffc3eb130aaf89df09c5','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7dabeed53e2675550e69','compare','first','2026-12-25T14:28:59.807Z','2026-12-25T14:28:59.934Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','9ba8f67a317d1853f658ffc3eb130aaf89df09c5','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7dac05d96910fdcbb9a8','quality','first','2026-12-25T14:29:00.212Z','2026-12-25T14:29:00.841Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7dac2f804102a3157652','match','first','2026-12-25T14:29:00.141Z','2026-12-25T14:29:00.154Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7dad7fed581aa297c333','night','first','2026-12-25T14:29:01.332Z','2026-12-25T14:29:01.377Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7daef954bb9fecad2acb','run','second','2026-12-25T14:29:02.579Z','2026-12-25T14:29:04.058Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','13064ecb54642e4501a1871fcc8bc87510ea41ee','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7db052f34b97511a99e3','compare','second','2026-12-25T14:29:04.181Z','2026-12-25T14:29:04.747Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','13064ecb54642e4501a1871fcc8bc87510ea41ee','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7db1671323c2b17fd66e','night','second','2026-12-25T14:29:05.404Z','2026-12-25T14:29:05.461Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
CREATE TABLE scenarios (
    id TEXT PRIMARY KEY, -- a digest of the document
    document TEXT NOT NULL -- JSON, with the defaults filled in
);
INSERT INTO "scenarios" VALUES('fcc9f3da0a4512298f97560fc37f524c99ce9825','{"budget_s":468,"check_analyzers":true,"compare":{"budget_s":450,"max_pairs":2},"description":"The default: every port before and after the feature, in minutes. Other scenarios start from this one.","feature":"rich-eval","include":"chess/quick","least_effect":0.05,"match":{"depth":1,"games":2,"seed":1},"max_pairs":2,"min_pairs":2,"properties":[{"cases":[{"higher":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1","lower":"rnbqkbnr/pppppppp/8/8/4K3/8/PPPPPPPP/RNBQ1BNR w - - 0 1"},{"higher":"4k3/pppppppp/8/8/4K3/8/PPPPPPPP/8 w - - 0 1","lower":"4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1"}],"name":"centralising the king lowers the score with all pieces on, and raises it in a pawn ending"},{"cases":[{"higher":"4k3/8/8/8/8/1P1P4/8/2B1K3 w - - 0 1","lower":"4k3/8/8/8/8/8/1P1P4/2B1K3 w - - 0 1","terms":["mobility"]}],"name":"a blocked bishop has less mobility than a free one"},{"cases":[{"by":60,"higher":"7k/p7/3P4/8/8/8/8/7K w - - 0 1","lower":"7k/3p4/3P4/8/8/8/8/7K w - - 0 1"},{"by":60,"higher":"7k/p7/3P4/8/8/8/8/7K w - - 0 1","lower":"7k/3p4/3P4/8/8/8/8/7K w - - 0 1","terms":["passed"]}],"name":"a pawn on rank 6 scores at least 60 more when it is passed"},{"cases":[{"higher":"r2q2k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 1","lower":"r2q2k1/5ppp/8/8/8/8/PPP5/R2Q2K1 w - - 0 1","terms":["shield","king_file","king_attackers","tropism"]}],"name":"a king with no pawns before it is less safe than a sheltered one"},{"cases":[{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","perft":4},{"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1","perft":2}],"name":"perft is unchanged with rich-eval on"}],"quality":{"depth":1,"nodes":10000,"positions":2,"seed":1},"steps":["loc","build","analyze:*","workload:*","perft"],"thresholds":[],"validation":{"budget_s":1.6,"perft_depth":1,"positions":10,"search_depth":1,"seed":1,"suite_budget_s":5,"suites":["suites/rules.epd","suites/search.epd"]},"workloads":{"perft":[{"depth":4,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},{"depth":3,"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},{"depth":4,"fen":"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"},{"depth":4,"fen":"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"}],"search":[{"depth":5,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},{"depth":4,"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},{"depth":4,"fen":"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"}],"search:rich":[{"depth":4,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},{"depth":3,"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},{"depth":3,"fen":"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"}]}}');
CREATE TABLE setups (
    id TEXT PRIMARY KEY, -- a digest of the other three
    definition TEXT NOT NULL, -- JSON: the command and all else that defines the step
    toolchain TEXT NOT NULL, -- what the version commands printed
    method TEXT NOT NULL
);
INSERT INTO "setups" VALUES('91b4b3a9631cf7dd0bcfca07d48cd0163cce6872','{"expect":"(depth=8, eval=","input":"rich-eval on\nai 8\n","run":"plybench-ref"}','plybench-ref 0.1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('9b85eb1f94d8ddbee3cc6235e6498fab50656e4c','{"rules":"f2ef66796dda53536b25c86fba3e12f48a6ab1f7","sources":["**/*.py"]}','','method 1');
INSERT INTO "setups" VALUES('5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8','{"run":"true"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('5c6ec1b8fbed4220cc05f51d66ffed231382410a','{"run":"! grep -r TODO src"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('77ab7da2a44be841bedd012049518bbb780d4a7b','{"build":"true","expect":"{\"dialect\":null,\"perft\":true,\"protocol\":\"line\",\"tasks\":[{\"answer\":\"197281\",\"depth\":4,\"fen\":\"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"},{\"answer\":\"97862\",\"depth\":3,\"fen\":\"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\"},{\"answer\":\"422333\",\"depth\":4,\"fen\":\"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1\"},{\"answer\":\"43238\",\"depth\":4,\"fen\":\"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\"}]}","input":"fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nperft 4\nfen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\nperft 3\nfen r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1\nperft 4\nfen 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\nperft 4\nquit\n","run":"plybench-ref"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('aee7ea7b8ffd5f7410922c7068e7dd823cad9bce','{"build":"true","run":"echo it broke; exit 3"}','tool 1.0','method 1, hyperfine 1.20.0');
CREATE TABLE validations (
    id TEXT PRIMARY KEY,
    key TEXT, -- a digest of tree, engine, toolchain, reference, suites and seed
    validated_at TEXT NOT NULL,
    port TEXT NOT NULL,
    variant TEXT NOT NULL,
    tree TEXT,
    status TEXT NOT NULL,
    document TEXT NOT NULL -- JSON: an entry of `engines` in `validate --json`
);
INSERT INTO "validations" VALUES('06b2e7dabb517e5df4e98fca6','5dd33a7aafd4f7ce40e03458f747ce674c6a0e66','2026-12-25T14:28:59.145Z','tool','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 9ba8f67a31 --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.012,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.213,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.191,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.043,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e7dabd9549284a564feab','62ecbec347b9fc56ce2989ddffa8a56496a574db','2026-12-25T14:28:59.620Z','tool','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.01,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.193,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.184,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.042,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.027,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.003,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
INSERT INTO "validations" VALUES('06b2e7dafe939244e0a1e386d','cbd15ed24c72ecb76593235d998c7e5c037af2a7','2026-12-25T14:29:03.321Z','tool','before','bd2dfefc75c59d5cb979afe23018443088ba612d','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 13064ecb54 --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.012,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.239,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.237,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.005,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.046,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e7daf694fdfe8600491ea','c1ef13905820345c3782b69ab587ddec1d669e26','2026-12-25T14:29:03.929Z','tool','after','c8eaedd73920fecb3f81918e7e88497309a36aa3','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.012,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.233,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.252,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.056,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.029,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.004,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
CREATE INDEX measurements_by_key ON measurements (key);
CREATE INDEX validations_by_key ON validations (key);
CREATE VIEW log AS
SELECT r.id AS run_id, kind, label, started_at, finished_at, exit_status, commit_id, committed_at, subject,
       machine, cpu, cores, os, scenario, ports, plybench
FROM runs r LEFT JOIN commits c ON c.id = commit_id;
CREATE VIEW failures AS
SELECT run_id, kind, label, started_at, commit_id, machine, port, step, variant, status, exit_code, cause, output
FROM steps WHERE status <> 'ok';
CREATE VIEW checks AS
SELECT log.run_id, kind, label, started_at, commit_id, port, variant, status, cached,
       json_extract(document, '$.summary') AS summary
FROM log
JOIN run_validations link ON link.run_id = log.run_id
JOIN validations v ON v.id = validation_id;
CREATE VIEW remarks AS
SELECT log.run_id, log.kind, label, started_at, commit_id, m.machine, port, step, r.kind AS remark, text
FROM log
JOIN run_measurements link ON link.run_id = log.run_id
JOIN measurements m ON m.id = link.measurement_id
JOIN measurement_remarks r ON r.measurement_id = m.id;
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
CREATE VIEW steps AS
SELECT log.run_id, kind, label, started_at, commit_id, committed_at, subject, m.machine, port, step, variant,
       status, cached, measured_at, m.id AS measurement_id, tree, toolchain, exit_code, cause, output,
       program, feature, step_kind
FROM log
JOIN run_measurements link ON link.run_id = log.run_id
JOIN measurements m ON m.id = link.measurement_id
JOIN setups ON setups.id = setup_id
JOIN results ON results.measurement_id = m.id;
CREATE VIEW medians AS
SELECT run_id, kind, label, started_at, commit_id, committed_at, subject, machine, port, step, variant,
       status, cached, metric,
       (SELECT iif(min(value) = max(value), min(value), avg(value))
        FROM (SELECT value, row_number() OVER (ORDER BY value) AS place FROM json_each(samples))
        WHERE 2 * place - json_array_length(samples) BETWEEN 0 AND 2) AS median,
       (SELECT min(value) FROM json_each(samples)) AS least,
       (SELECT max(value) FROM json_each(samples)) AS most,
       json_array_length(samples) AS sample_count, toolchain, measurement_id,
       program, feature, step_kind
FROM steps LEFT JOIN metrics USING (measurement_id, variant);
CREATE VIEW samples AS
SELECT run_id, kind, label, started_at, commit_id, committed_at, subject, machine, port, step, variant,
       status, cached, metric, sample.key + 1 AS position, sample.value, toolchain, measurement_id,
       program, feature, step_kind
FROM steps LEFT JOIN metrics USING (measurement_id, variant) LEFT JOIN json_each(samples) sample;
CREATE VIEW latest AS
WITH newest_of_feature AS (
    SELECT run_id, measurement_id, machine, program, port, feature, step, max(started_at) AS at
    FROM steps WHERE kind = 'run' GROUP BY machine, program, port, feature, step
), last AS (
    SELECT run_id, measurement_id, feature <> '' OR at = max(at) OVER (PARTITION BY machine, program, port, step) AS stands
    FROM newest_of_feature
), sides AS (
    SELECT port, step, metric, max(iif(variant = 'before', median, NULL)) AS before,
           max(iif(variant = 'after', median, NULL)) AS after, machine, commit_id, label, started_at, program, feature
    FROM last CROSS JOIN medians USING (run_id, measurement_id)
    WHERE stands
    GROUP BY machine, program, port, feature, step, metric
)
SELECT port, step, metric, before, after, round(1.0 * after / before, 3) AS ratio, machine, commit_id, label,
       started_at, program, feature
FROM sides;
COMMIT;
