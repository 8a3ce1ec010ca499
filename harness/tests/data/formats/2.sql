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
INSERT INTO "commits" VALUES('733df05ab4dc7f45c9cb3ec227b71e54ccb56570','a1783d0e72640443bbc2267d2977014aba40709d','2026-12-25T16:35:49Z','Add a second line');
INSERT INTO "commits" VALUES('a1783d0e72640443bbc2267d2977014aba40709d',NULL,'2026-12-25T16:32:24Z','Begin');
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
    kind TEXT NOT NULL, -- such as apart, flaky, daemon, disagreement or first_call
    text TEXT NOT NULL,
    PRIMARY KEY (measurement_id, position)
) WITHOUT ROWID;
INSERT INTO "measurement_remarks" VALUES('06b2e9b5adc18cf4cfe6678c7',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e9b6810f60f75d9210f91',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e9b6eea6aec66943a0055',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
CREATE TABLE measurements (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- a digest of port, step, trees, setup, sampling and machine
    measured_at TEXT NOT NULL,
    machine TEXT NOT NULL,
    port TEXT NOT NULL,
    step TEXT NOT NULL,
    setup_id TEXT NOT NULL REFERENCES setups,
    tail REAL NOT NULL -- the chance of error allowed at each end of its intervals
, program TEXT, feature TEXT NOT NULL DEFAULT '', step_kind TEXT NOT NULL DEFAULT 'workload', parameters TEXT) WITHOUT ROWID;
INSERT INTO "measurements" VALUES('06b2e9b59a6180268826cd4c7','8feac82a9ab0288b11ab9c4b4e8d5a56bc8a96c1','2026-12-25T16:35:37.907Z','fixture','','calibration','91b4b3a9631cf7dd0bcfca07d48cd0163cce6872',0.025,'','','calibration',NULL);
INSERT INTO "measurements" VALUES('06b2e9b5a3f1b7aec9fff170f','a98949cd8bad203447cdbd3f989efb39082a69df','2026-12-25T16:35:38.015Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','rich-eval','lines',NULL);
INSERT INTO "measurements" VALUES('06b2e9b5aad4bc89258e9340e','84c0af1020a98aba39ee480fca6a0bbbbe67643c','2026-12-25T16:35:38.385Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build',NULL);
INSERT INTO "measurements" VALUES('06b2e9b5adc18cf4cfe6678c7','7d472e316778eaa1eaf37d9554caa7751484ae45','2026-12-25T16:35:38.615Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis',NULL);
INSERT INTO "measurements" VALUES('06b2e9b5e2130c17dbe765a7c','ea5422bbc106ad146b3672d5519b399b8afb616f','2026-12-25T16:35:42.248Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine',NULL);
INSERT INTO "measurements" VALUES('06b2e9b5eab5fe9f9f3dce15d','c53c60524b921ec25919bfe09e21012a792dfa50','2026-12-25T16:35:42.551Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6810f60f75d9210f91','cbd11b4d1b5109122b6677e8373a401385c44a90','2026-12-25T16:35:52.935Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis',NULL);
INSERT INTO "measurements" VALUES('06b2e9b681a13b15903468fcc','57bc0dbf08985ee3a114074f262b7e9a41a93fc9','2026-12-25T16:35:52.273Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','rich-eval','lines',NULL);
INSERT INTO "measurements" VALUES('06b2e9b68f74e476d4762d5e0','dd7cf708367909202c46447808c3212c4cc3741c','2026-12-25T16:35:52.579Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6ce235713ac32f9aa3','456fe0dae1cbe5a54ac556a251551e3b1081dd9a','2026-12-25T16:35:56.679Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6ce403b0dc6a7a9d36','f179be3df9d035d558713cc2abf4e653d898786c','2026-12-25T16:35:56.371Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6e72766afdaccb6067','8b56760f7c3534a5d212b7d0f4e7d9ed770fdd2c','2026-12-25T16:35:58.411Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.0003125,'chess','','build',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6e8aad3e8d84f4187b','9cb1d298fc5a54f030aa0c57e0592d1d19541f58','2026-12-25T16:35:58.103Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','','lines',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6eea6aec66943a0055','b70224a324530f071ce449416425a77cbcca3c2e','2026-12-25T16:35:58.731Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.0003125,'chess','','analysis',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6f0c028e0a038f2375','ec3d220d7c0e852ba19c8ecef4fad8535032240e','2026-12-25T16:35:59.729Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.0003125,'chess','','workload',NULL);
INSERT INTO "measurements" VALUES('06b2e9b6f4ba0400918ad21f3','d41d4d5fbfb2e973ae1314a17a544521d7a26a00','2026-12-25T16:35:59.254Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.0003125,'chess','','engine',NULL);
CREATE TABLE metrics (
    measurement_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    metric TEXT NOT NULL,
    samples TEXT NOT NULL, unit TEXT, better TEXT, exact INTEGER, -- JSON: every raw sample; the two variants' samples pair up by position
    PRIMARY KEY (measurement_id, variant, metric),
    FOREIGN KEY (measurement_id, variant) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "metrics" VALUES('06b2e9b59a6180268826cd4c7','after','cpu_s','[6.357314,6.817522,7.308847,7.22397,6.764895,5.573742,6.466302,5.93453,6.689625]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b59a6180268826cd4c7','after','max_rss_bytes','[2678784,2650112,2682880,2748416,2621440,2621440,2674688,2674688,2666496]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b59a6180268826cd4c7','after','tree_bytes','[2748416]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b59a6180268826cd4c7','after','wall_s','[20.769865735,19.04127294,26.995206472,25.029731603,19.344464189,13.563923352,14.0472088,14.851031524,15.85762977]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','code_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','after','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','code_lines','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','files','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5a3f1b7aec9fff170f','before','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','after','cpu_s','[0.001489,0.001178]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','after','max_rss_bytes','[1007616,987136]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','after','paired_cpu_s','[0.001244,0.00101]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','after','paired_max_rss_bytes','[1073152,987136]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','after','tree_bytes','[1089536]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','after','wall_s','[0.012677309,0.009550566]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','before','cpu_s','[0.001225,0.00134]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','before','max_rss_bytes','[999424,1003520]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','before','paired_cpu_s','[0.001413,0.000684]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','before','paired_max_rss_bytes','[933888,1032192]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','before','tree_bytes','[933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5aad4bc89258e9340e','before','wall_s','[0.010271917,0.013379023]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','after','cpu_s','[0.00542,0.004095]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','after','max_rss_bytes','[2039808,1998848]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','after','tree_bytes','[1990656]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','after','wall_s','[0.014728829,0.011878354]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','before','cpu_s','[0.004582,0.004008]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','before','max_rss_bytes','[1916928,2105344]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','before','tree_bytes','[1892352]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5adc18cf4cfe6678c7','before','wall_s','[0.012460353,0.009099052]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5e2130c17dbe765a7c','after','cpu_s','[0.014556,0.014927]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5e2130c17dbe765a7c','after','max_rss_bytes','[2445312,2490368]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5e2130c17dbe765a7c','after','tree_bytes','[2461696]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b5e2130c17dbe765a7c','after','wall_s','[0.118938027,0.048111464]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','after','cpu_s','[0.003292,0.003823]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','after','max_rss_bytes','[2031616,2031616]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','after','tree_bytes','[2015232]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','after','wall_s','[0.028563755,0.012845324]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','before','cpu_s','[0.003553,0.003825]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','before','max_rss_bytes','[2039808,2031616]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','before','tree_bytes','[1925120]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6810f60f75d9210f91','before','wall_s','[0.014388012,0.019886624]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','code_lines','[3]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','after','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','code_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','files','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b681a13b15903468fcc','before','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','after','cpu_s','[0.000959,0.000987]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','after','max_rss_bytes','[1032192,1007616]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','after','paired_cpu_s','[0.000836,0.000814]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','after','paired_max_rss_bytes','[1007616,995328]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','after','tree_bytes','[999424]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','after','wall_s','[0.00704162,0.021569132]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','before','cpu_s','[0.000805,0.00106]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','before','max_rss_bytes','[987136,1003520]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','before','paired_cpu_s','[0.001163,0.000825]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','before','paired_max_rss_bytes','[933888,1073152]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','before','tree_bytes','[1101824]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b68f74e476d4762d5e0','before','wall_s','[0.011585486,0.016186137]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6ce403b0dc6a7a9d36','after','cpu_s','[0.015494,0.015437]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6ce403b0dc6a7a9d36','after','max_rss_bytes','[2547712,2596864]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6ce403b0dc6a7a9d36','after','tree_bytes','[2482176]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6ce403b0dc6a7a9d36','after','wall_s','[0.0423712,0.039677127]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','base','cpu_s','[0.0012,0.001317]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','base','max_rss_bytes','[1007616,999424]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','base','paired_cpu_s','[0.001348,0.001082]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','base','paired_max_rss_bytes','[1110016,933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','base','tree_bytes','[995328]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','base','wall_s','[0.009331927,0.012024608]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','head','cpu_s','[0.00152,0.00114]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','head','max_rss_bytes','[946176,987136]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','head','paired_cpu_s','[0.00111,0.001033]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','head','paired_max_rss_bytes','[1101824,933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','head','tree_bytes','[933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e72766afdaccb6067','head','wall_s','[0.009603365,0.006374081]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','code_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','base','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','code_lines','[3]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6e8aad3e8d84f4187b','head','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','base','cpu_s','[0.004031,0.003628]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','base','max_rss_bytes','[2039808,2056192]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','base','tree_bytes','[2064384]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','base','wall_s','[0.017402965,0.013333597]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','head','cpu_s','[0.003509,0.004345]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','head','max_rss_bytes','[2052096,2031616]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','head','tree_bytes','[2056192]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6eea6aec66943a0055','head','wall_s','[0.006153958,0.022639646]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','base','cpu_s','[0.014794,0.014721]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','base','max_rss_bytes','[2543616,2543616]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','base','paired_cpu_s','[0.016774,0.013897]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','base','paired_max_rss_bytes','[2600960,2494464]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','base','tree_bytes','[2490368]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','base','wall_s','[0.037766591,0.036381348]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','head','cpu_s','[0.016202,0.015068]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','head','max_rss_bytes','[2416640,2494464]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','head','paired_cpu_s','[0.016995,0.014675]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','head','paired_max_rss_bytes','[2551808,2588672]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','head','tree_bytes','[2469888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2e9b6f4ba0400918ad21f3','head','wall_s','[0.072891988,0.034491721]',NULL,NULL,NULL);
CREATE TABLE outcomes (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    document TEXT NOT NULL, -- JSON, as the command's --json prints it
    PRIMARY KEY (run_id, kind, name)
);
INSERT INTO "outcomes" VALUES('06b2e9a9a1be178b33d596dab','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e9b5ff703b8ec18deffe0','comparison','','{"base":{"id":"a1783d0e72640443bbc2267d2977014aba40709d","label":"a1783d0e72","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"}],"head":{"id":"a1783d0e72640443bbc2267d2977014aba40709d","label":"a1783d0e72","subject":"Begin"},"least_effect":0.05,"ports":[{"name":"tool","status":"unchanged"}],"remarks":[],"status":"ok","summary":"No regression. No port of head is new or changed, so nothing was run.","untimed":[],"validations":[]}');
INSERT INTO "outcomes" VALUES('06b2e9b60bb46078ada6f7fd7','match','reference, rich against simple','{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"games":2,"high":759.050836516177,"is_rich_against_simple":true,"losses":1,"low":-759.050836516176,"openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich","options":[],"time_s":0.001342474},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"simple","options":[],"time_s":0.000471604000000028}],"port":"reference","score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1}');
INSERT INTO "outcomes" VALUES('06b2e9b6099ccf7ff129ae8e3','quality','reference, self-play','{"breakdowns":{},"difference":{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"name":"rich - simple","top1":null,"top1_high":null,"top1_low":null},"games":1,"games_left_out":0,"games_read":1,"games_skipped":0,"judge":{"balanced_cp":200,"blunder_cp":200,"cached":0,"eval_correlation":null,"eval_positions":0,"name":"Stockfish 15.1","nodes":10000,"searched":2},"judged":{"games":0,"positions":0,"too_thin":true},"left_out":[],"missing":"top-1 and the breakdowns, which need human --games","players":[{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"simple","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null},{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"rich","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null}],"port":"reference","positions":2,"sample":"random","seed":1,"skip_plies":0,"skipped":[],"source":null,"too_thin":true}');
INSERT INTO "outcomes" VALUES('06b2e9b647f9515a58404e343','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":[]}');
INSERT INTO "outcomes" VALUES('06b2e9b688f80cbad36ce3a8b','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e9b6dbf1907c0b9972c4e','comparison','','{"base":{"id":"a1783d0e72640443bbc2267d2977014aba40709d","label":"a1783d0e72","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"base_status":"failed","cause":"failed on both sides: exit code 3","gates":true,"head":null,"head_status":"failed","high":null,"low":null,"metric":"status","output":"it broke","pairs":0,"port":"tool","ratio":null,"reached":true,"step":"workload:broken","verdict":"inconclusive"},{"base":0.001207698637906,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00107080810605822,"high":4.62266843818884e32,"least_effect":0.05,"low":1.70064396650678e-33,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":0.88665174609692,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":0.0152678838743291,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.0157924546857035,"high":1472306491.59605,"least_effect":0.05,"low":7.26680247924804e-10,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.03435779415747,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":0.00382419507870611,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00390469012855054,"high":3.74061977020827e70,"least_effect":0.05,"low":2.7870804667788e-71,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.02104888693902,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":2547155.48905833,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2570173.9083136,"high":2650440382307.97,"least_effect":0.05,"low":3.84145780444963e-13,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":1.00903691170568,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":1018150.58916056,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":1014386.61846063,"high":43.3312434021048,"least_effect":0.05,"low":0.0229077185020508,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.996303129674529,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":2047983.61593446,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2041830.32280746,"high":9698.26316169828,"least_effect":0.05,"low":0.000102492568764694,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.996995438303739,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":2,"cause":null,"gates":false,"head":3,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"code_lines","muted":false,"pairs":1,"port":"tool","ratio":1.5,"step":"loc","verdict":"regressed"},{"base":0.0105930526317779,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00782384984407069,"high":3.97424013504764e146,"least_effect":0.25,"low":1.37260206720861e-147,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":0.738583118203349,"remedy":null,"step":"build","together":false,"verdict":"inconclusive","waiting":{"high":7.2060903530728e135,"low":7.42842265141035e-137,"ratio":0.738583118203349,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.0370674991056136,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.050141500907246,"high":2.33922783361543e157,"least_effect":0.25,"low":7.82231976240005e-158,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.35270795486854,"remedy":null,"step":"perft","together":false,"verdict":"inconclusive","waiting":{"high":2.30449765951964e151,"low":7.58250180655207e-152,"ratio":1.32188719891308,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.0152329945156921,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.0118035346663136,"high":null,"least_effect":0.25,"low":0,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":0.774866337288731,"remedy":null,"step":"analyze:todo","together":false,"verdict":"inconclusive","waiting":{"high":null,"low":0,"ratio":0.774866337288731,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":995328,"cause":null,"gates":false,"head":933888,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.938271604938272,"remedy":null,"step":"build","verdict":"inconclusive"},{"base":2490368.0,"cause":null,"gates":false,"head":2469888.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.991776315789474,"remedy":null,"step":"perft","verdict":"inconclusive"},{"base":2064384.0,"cause":null,"gates":false,"head":2056192.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.996031746031746,"remedy":null,"step":"analyze:todo","verdict":"inconclusive"}],"head":{"id":"733df05ab4dc7f45c9cb3ec227b71e54ccb56570","label":"733df05ab4","subject":"Add a second line"},"least_effect":0.05,"ports":[{"added_steps":[],"name":"tool","removed_steps":[],"status":"compared"}],"remarks":[{"kind":"apart","port":"tool","step":"analyze:todo","text":"sampled one side after the other, which is less precise, since its manifest says exclusive"}],"status":"inconclusive","summary":"No regression was shown; 6 inconclusive; 1 step could not be compared: tool workload:broken.","untimed":["tool workload:broken"],"validations":[{"built":true,"cached":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.04,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":1.026,"status":"pass"},{"checked":102,"comparisons":383,"depth":5,"name":"perft","reason":null,"seconds":0.705,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.012,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.153,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.09,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.011,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions","variant":"head"}]}');
INSERT INTO "outcomes" VALUES('06b2e9b720bc95062ad8de5ed','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":["The shard play is lost: it left no database."]}');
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
INSERT INTO "results" VALUES('06b2e9b59a6180268826cd4c7','after','4b825dc642cb6eb9a060e54bf8d69288fbee4904','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5a3f1b7aec9fff170f','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5a3f1b7aec9fff170f','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5aad4bc89258e9340e','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5aad4bc89258e9340e','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5adc18cf4cfe6678c7','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5adc18cf4cfe6678c7','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5e2130c17dbe765a7c','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b5e2130c17dbe765a7c','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e9b5eab5fe9f9f3dce15d','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e9b5eab5fe9f9f3dce15d','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e9b6810f60f75d9210f91','after','b40056c9e4c35d20a246139416cc75a269acfb54','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6810f60f75d9210f91','before','41081c06ff81ba5c17b36bbfa3d7e101855898c4','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b681a13b15903468fcc','after','b40056c9e4c35d20a246139416cc75a269acfb54','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b681a13b15903468fcc','before','41081c06ff81ba5c17b36bbfa3d7e101855898c4','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b68f74e476d4762d5e0','after','b40056c9e4c35d20a246139416cc75a269acfb54','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b68f74e476d4762d5e0','before','41081c06ff81ba5c17b36bbfa3d7e101855898c4','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6ce235713ac32f9aa3','after','b40056c9e4c35d20a246139416cc75a269acfb54','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e9b6ce235713ac32f9aa3','before','41081c06ff81ba5c17b36bbfa3d7e101855898c4','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e9b6ce403b0dc6a7a9d36','after','b40056c9e4c35d20a246139416cc75a269acfb54','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6ce403b0dc6a7a9d36','before','41081c06ff81ba5c17b36bbfa3d7e101855898c4','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e9b6e72766afdaccb6067','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6e72766afdaccb6067','head','b40056c9e4c35d20a246139416cc75a269acfb54','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6e8aad3e8d84f4187b','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6e8aad3e8d84f4187b','head','b40056c9e4c35d20a246139416cc75a269acfb54','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6eea6aec66943a0055','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6eea6aec66943a0055','head','b40056c9e4c35d20a246139416cc75a269acfb54','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6f0c028e0a038f2375','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e9b6f0c028e0a038f2375','head','b40056c9e4c35d20a246139416cc75a269acfb54','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e9b6f4ba0400918ad21f3','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e9b6f4ba0400918ad21f3','head','b40056c9e4c35d20a246139416cc75a269acfb54','ok',0,NULL,NULL);
CREATE TABLE run_measurements (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    measurement_id TEXT NOT NULL REFERENCES measurements,
    cached INTEGER NOT NULL, -- 1 if an earlier run measured it
    PRIMARY KEY (run_id, measurement_id)
) WITHOUT ROWID;
INSERT INTO "run_measurements" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b59a6180268826cd4c7',0);
INSERT INTO "run_measurements" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5a3f1b7aec9fff170f',0);
INSERT INTO "run_measurements" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5aad4bc89258e9340e',0);
INSERT INTO "run_measurements" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5adc18cf4cfe6678c7',0);
INSERT INTO "run_measurements" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5e2130c17dbe765a7c',0);
INSERT INTO "run_measurements" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5eab5fe9f9f3dce15d',0);
INSERT INTO "run_measurements" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b59a6180268826cd4c7',1);
INSERT INTO "run_measurements" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b6810f60f75d9210f91',0);
INSERT INTO "run_measurements" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b681a13b15903468fcc',0);
INSERT INTO "run_measurements" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b68f74e476d4762d5e0',0);
INSERT INTO "run_measurements" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b6ce235713ac32f9aa3',0);
INSERT INTO "run_measurements" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b6ce403b0dc6a7a9d36',0);
INSERT INTO "run_measurements" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b6e72766afdaccb6067',0);
INSERT INTO "run_measurements" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b6e8aad3e8d84f4187b',0);
INSERT INTO "run_measurements" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b6eea6aec66943a0055',0);
INSERT INTO "run_measurements" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b6f0c028e0a038f2375',0);
INSERT INTO "run_measurements" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b6f4ba0400918ad21f3',0);
CREATE TABLE run_validations (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    validation_id TEXT NOT NULL REFERENCES validations,
    cached INTEGER NOT NULL,
    PRIMARY KEY (run_id, validation_id)
) WITHOUT ROWID;
INSERT INTO "run_validations" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5d451b5e9467b8d067',0);
INSERT INTO "run_validations" VALUES('06b2e9a9a1be178b33d596dab','06b2e9b5d5d7a8181bafb2dd0',0);
INSERT INTO "run_validations" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b6c66b6f4c8d4ac082c',0);
INSERT INTO "run_validations" VALUES('06b2e9b688f80cbad36ce3a8b','06b2e9b6caf917c7a8b77c620',0);
INSERT INTO "run_validations" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b5d451b5e9467b8d067',1);
INSERT INTO "run_validations" VALUES('06b2e9b6dbf1907c0b9972c4e','06b2e9b6caf917c7a8b77c620',1);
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
INSERT INTO "runs" VALUES('06b2e9a9a1be178b33d596dab','run','first','2026-12-25T16:32:26.540Z','2026-12-25T16:35:42.793Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','a1783d0e72640443bbc2267d2977014aba40709d','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b5ff703b8ec18deffe0','compare','first','2026-12-25T16:35:43.088Z','2026-12-25T16:35:43.591Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','a1783d0e72640443bbc2267d2977014aba40709d','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b6099ccf7ff129ae8e3','quality','first','2026-12-25T16:35:44.586Z','2026-12-25T16:35:46.223Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b60bb46078ada6f7fd7','match','first','2026-12-25T16:35:44.356Z','2026-12-25T16:35:44.411Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b647f9515a58404e343','night','first','2026-12-25T16:35:48.209Z','2026-12-25T16:35:48.421Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b688f80cbad36ce3a8b','run','second','2026-12-25T16:35:52.073Z','2026-12-25T16:35:57.118Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','733df05ab4dc7f45c9cb3ec227b71e54ccb56570','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b6dbf1907c0b9972c4e','compare','second','2026-12-25T16:35:57.509Z','2026-12-25T16:35:59.979Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','733df05ab4dc7f45c9cb3ec227b71e54ccb56570','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e9b720bc95062ad8de5ed','night','second','2026-12-25T16:36:02.287Z','2026-12-25T16:36:02.480Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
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
INSERT INTO "validations" VALUES('06b2e9b5d5d7a8181bafb2dd0','5dd33a7aafd4f7ce40e03458f747ce674c6a0e66','2026-12-25T16:35:41.948Z','tool','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev a1783d0e72 --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.023,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.441,"status":"pass"},{"checked":102,"comparisons":383,"depth":5,"name":"perft","reason":null,"seconds":0.625,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.009,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.111,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0.005,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e9b5d451b5e9467b8d067','62ecbec347b9fc56ce2989ddffa8a56496a574db','2026-12-25T16:35:41.975Z','tool','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.037,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.973,"status":"pass"},{"checked":102,"comparisons":378,"depth":5,"name":"perft","reason":null,"seconds":0.8,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.026,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.126,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.077,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.008,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
INSERT INTO "validations" VALUES('06b2e9b6c66b6f4c8d4ac082c','098d3d86c147ad7bb35ef7e23acdac81c79ff596','2026-12-25T16:35:56.160Z','tool','before','41081c06ff81ba5c17b36bbfa3d7e101855898c4','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 733df05ab4 --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.02,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.478,"status":"pass"},{"checked":102,"comparisons":386,"depth":5,"name":"perft","reason":null,"seconds":0.487,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.005,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.083,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0.005,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e9b6caf917c7a8b77c620','fe2cf8f19f3f895cb0890fb92d38e4f0ccd3e94d','2026-12-25T16:35:56.179Z','tool','after','b40056c9e4c35d20a246139416cc75a269acfb54','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.04,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":1.026,"status":"pass"},{"checked":102,"comparisons":383,"depth":5,"name":"perft","reason":null,"seconds":0.705,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.012,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.153,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.09,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.011,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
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
CREATE INDEX measurements_of_no_known_program ON measurements (port) WHERE program IS NULL;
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
       coalesce(json_extract(value, '$.together'), 0) AS together,
       json_extract(value, '$.unit') AS unit, json_extract(value, '$.better') AS better,
       json_extract(value, '$.parameters') AS parameters
FROM outcomes JOIN log USING (run_id), json_each(document, '$.changes')
WHERE outcomes.kind = 'comparison';
CREATE VIEW steps AS
SELECT log.run_id, kind, label, started_at, commit_id, committed_at, subject, m.machine, port, step, variant,
       status, cached, measured_at, m.id AS measurement_id, tree, toolchain, exit_code, cause, output,
       coalesce(program, '') AS program, feature, step_kind, parameters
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
       program, feature, step_kind, unit, better, parameters
FROM steps LEFT JOIN metrics USING (measurement_id, variant);
CREATE VIEW samples AS
SELECT run_id, kind, label, started_at, commit_id, committed_at, subject, machine, port, step, variant,
       status, cached, metric, sample.key + 1 AS position, sample.value, toolchain, measurement_id,
       program, feature, step_kind, unit, better, parameters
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
           max(iif(variant = 'after', median, NULL)) AS after, machine, commit_id, label, started_at, program, feature,
           unit, better, parameters
    FROM last CROSS JOIN medians USING (run_id, measurement_id)
    WHERE stands
    GROUP BY machine, program, port, feature, step, metric, unit
)
SELECT port, step, metric, before, after, round(1.0 * after / before, 3) AS ratio, machine, commit_id, label,
       started_at, program, feature, unit, better, parameters
FROM sides;
COMMIT;
