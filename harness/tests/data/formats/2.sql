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
INSERT INTO "commits" VALUES('932ca913fa0c88715ea794b2fd6acc386d47a203','99a65c633e6caf9adb52dcca85d07a0fce28843e','2026-12-25T13:44:20Z','Add a second line');
INSERT INTO "commits" VALUES('99a65c633e6caf9adb52dcca85d07a0fce28843e',NULL,'2026-12-25T13:44:06Z','Begin');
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
INSERT INTO "measurement_remarks" VALUES('06b2e73317a6f28cfaad7335e',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e7335bd7949f8ff06d141',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e7337d4b17925bcdde5b9',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
CREATE TABLE measurements (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- a digest of port, step, trees, setup, sampling and machine
    measured_at TEXT NOT NULL,
    machine TEXT NOT NULL,
    port TEXT NOT NULL,
    step TEXT NOT NULL,
    setup_id TEXT NOT NULL REFERENCES setups,
    tail REAL NOT NULL -- the chance of error allowed at each end of its intervals
) WITHOUT ROWID;
INSERT INTO "measurements" VALUES('06b2e73308a385fd11f5fc962','10b805ec813286d64f3c920f8618c91536fce6c9','2026-12-25T13:44:16.957Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0);
INSERT INTO "measurements" VALUES('06b2e7330e5cc3823f3342926','8feac82a9ab0288b11ab9c4b4e8d5a56bc8a96c1','2026-12-25T13:44:16.943Z','fixture','','calibration','91b4b3a9631cf7dd0bcfca07d48cd0163cce6872',0.025);
INSERT INTO "measurements" VALUES('06b2e7331422fb14d3e8af353','a02dd2ba9f8766b9737b17b3f7957bc5fd200e23','2026-12-25T13:44:17.709Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025);
INSERT INTO "measurements" VALUES('06b2e73317a6f28cfaad7335e','c3580ffaba3fdd0ce8bc6b149d3cd9f0339a9274','2026-12-25T13:44:17.074Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025);
INSERT INTO "measurements" VALUES('06b2e7331987db0af4f124548','f909e74f17460c4f36386b0ac9dc0e506ef6e412','2026-12-25T13:44:17.019Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025);
INSERT INTO "measurements" VALUES('06b2e7331bfac6d886da5547c','9b1356c2afa70880803f5f5237cae89b0a9f8ea1','2026-12-25T13:44:17.676Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025);
INSERT INTO "measurements" VALUES('06b2e73351787f41130d4089c','f72e36afd63bc3d2d9f65c2fd583a088054943c2','2026-12-25T13:44:21.449Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0);
INSERT INTO "measurements" VALUES('06b2e7335425e9be183e1f526','3b378d3358530039dfec3022b34188c8308e81ba','2026-12-25T13:44:21.497Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025);
INSERT INTO "measurements" VALUES('06b2e7335bd7949f8ff06d141','ee190eb599c7e3fc0bd76408f6ee52b0f12f97f5','2026-12-25T13:44:21.552Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025);
INSERT INTO "measurements" VALUES('06b2e73360d0c9ef3c60ea7d6','41d1cece9e75a8fc92c34c7307843672e774333d','2026-12-25T13:44:22.974Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0);
INSERT INTO "measurements" VALUES('06b2e73363233371807f3c5c5','b5f0f0ff99b27636ba63b2665a629ff715c5a4c5','2026-12-25T13:44:22.507Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025);
INSERT INTO "measurements" VALUES('06b2e73363b21f3e020a5dfa8','6ff9da2199b1600f2874ff92ac312f9f8fd84f1a','2026-12-25T13:44:22.541Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025);
INSERT INTO "measurements" VALUES('06b2e7337381d63adf225c2cc','cb6f2f3df95003e7971df1fe0a697f46505dcbe1','2026-12-25T13:44:23.023Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.0003125);
INSERT INTO "measurements" VALUES('06b2e733770f2f9445b5d9b57','5c2f0201e8a06796a8eeee4a30e92a8d0beeb006','2026-12-25T13:44:23.181Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.0003125);
INSERT INTO "measurements" VALUES('06b2e73379eed93c99385a224','be96c32367293b3d3614c79774e7cfa85d9f2ed9','2026-12-25T13:44:23.146Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.0003125);
INSERT INTO "measurements" VALUES('06b2e7337d4b17925bcdde5b9','34eedf58aea36999e58ff1267a429235b7edbfad','2026-12-25T13:44:23.080Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.0003125);
CREATE TABLE metrics (
    measurement_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    metric TEXT NOT NULL,
    samples TEXT NOT NULL, -- JSON: every raw sample; the two variants' samples pair up by position
    PRIMARY KEY (measurement_id, variant, metric),
    FOREIGN KEY (measurement_id, variant) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','files','[2]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','after','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','code_lines','[1]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','files','[1]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73308a385fd11f5fc962','before','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7330e5cc3823f3342926','after','cpu_s','[0.755142,0.840597,0.763076,0.766789,0.826973,0.782196,0.767992,0.783607,0.764017]');
INSERT INTO "metrics" VALUES('06b2e7330e5cc3823f3342926','after','max_rss_bytes','[2506752,2650112,2486272,2650112,2674688,2572288,2703360,2519040,2592768]');
INSERT INTO "metrics" VALUES('06b2e7330e5cc3823f3342926','after','tree_bytes','[2641920]');
INSERT INTO "metrics" VALUES('06b2e7330e5cc3823f3342926','after','wall_s','[0.837292482,0.919734316,0.949067241,0.98083876,0.971784583,0.788453446,0.772091951,0.886229342,0.767809936]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','after','cpu_s','[0.002395,0.002571]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','after','max_rss_bytes','[2043904,2088960]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','after','tree_bytes','[2035712]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','after','wall_s','[0.002872607,0.003249072]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','before','cpu_s','[0.00257,0.002617]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','before','max_rss_bytes','[1912832,2043904]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','before','tree_bytes','[1978368]');
INSERT INTO "metrics" VALUES('06b2e73317a6f28cfaad7335e','before','wall_s','[0.003115601,0.003123146]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','after','cpu_s','[0.000775,0.000827]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','after','max_rss_bytes','[991232,1064960]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','after','paired_cpu_s','[0.000882,0.000824]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','after','paired_max_rss_bytes','[995328,1064960]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','after','tree_bytes','[917504]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','after','wall_s','[0.001390623,0.001448351]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','before','cpu_s','[0.000829,0.000823]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','before','max_rss_bytes','[1064960,917504]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','before','paired_cpu_s','[0.000541,0.000815]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','before','paired_max_rss_bytes','[987136,876544]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','before','tree_bytes','[987136]');
INSERT INTO "metrics" VALUES('06b2e7331987db0af4f124548','before','wall_s','[0.001493225,0.001412003]');
INSERT INTO "metrics" VALUES('06b2e7331bfac6d886da5547c','after','cpu_s','[0.00257,0.002534]');
INSERT INTO "metrics" VALUES('06b2e7331bfac6d886da5547c','after','max_rss_bytes','[2531328,2424832]');
INSERT INTO "metrics" VALUES('06b2e7331bfac6d886da5547c','after','tree_bytes','[2424832]');
INSERT INTO "metrics" VALUES('06b2e7331bfac6d886da5547c','after','wall_s','[0.003197715,0.003134187]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','code_lines','[3]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','files','[2]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','after','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','files','[1]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73351787f41130d4089c','before','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','after','cpu_s','[0.000756,0.000677]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','after','max_rss_bytes','[1064960,929792]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','after','paired_cpu_s','[0.000803,0.000685]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','after','paired_max_rss_bytes','[1064960,1064960]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','after','tree_bytes','[999424]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','after','wall_s','[0.001328287,0.001262904]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','before','cpu_s','[0.00073,0.000713]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','before','max_rss_bytes','[1064960,917504]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','before','paired_cpu_s','[0.000875,0.000649]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','before','paired_max_rss_bytes','[983040,929792]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','before','tree_bytes','[999424]');
INSERT INTO "metrics" VALUES('06b2e7335425e9be183e1f526','before','wall_s','[0.001258897,0.001251793]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','after','cpu_s','[0.002769,0.002982]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','after','max_rss_bytes','[1912832,1953792]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','after','tree_bytes','[2043904]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','after','wall_s','[0.003399543,0.003572567]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','before','cpu_s','[0.002754,0.002926]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','before','max_rss_bytes','[2056192,2043904]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','before','tree_bytes','[2043904]');
INSERT INTO "metrics" VALUES('06b2e7335bd7949f8ff06d141','before','wall_s','[0.003338229,0.003524857]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','files','[2]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','base','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','code_lines','[3]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','files','[2]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e73360d0c9ef3c60ea7d6','head','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e73363233371807f3c5c5','after','cpu_s','[0.003017,0.00313]');
INSERT INTO "metrics" VALUES('06b2e73363233371807f3c5c5','after','max_rss_bytes','[2547712,2523136]');
INSERT INTO "metrics" VALUES('06b2e73363233371807f3c5c5','after','tree_bytes','[2600960]');
INSERT INTO "metrics" VALUES('06b2e73363233371807f3c5c5','after','wall_s','[0.00361655,0.003765538]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','base','cpu_s','[0.000721,0.000751]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','base','max_rss_bytes','[999424,999424]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','base','paired_cpu_s','[0.00067,0.000841]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','base','paired_max_rss_bytes','[999424,983040]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','base','tree_bytes','[999424]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','base','wall_s','[0.001353553,0.001332374]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','head','cpu_s','[0.000805,0.000754]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','head','max_rss_bytes','[1064960,999424]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','head','paired_cpu_s','[0.00081,0.000769]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','head','paired_max_rss_bytes','[917504,1060864]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','head','tree_bytes','[876544]');
INSERT INTO "metrics" VALUES('06b2e7337381d63adf225c2cc','head','wall_s','[0.001435026,0.001356589]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','base','cpu_s','[0.003592,0.003649]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','base','max_rss_bytes','[2523136,2527232]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','base','paired_cpu_s','[0.003133,0.003347]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','base','paired_max_rss_bytes','[2600960,2650112]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','base','tree_bytes','[2555904]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','base','wall_s','[0.004228144,0.004243313]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','head','cpu_s','[0.003127,0.003085]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','head','max_rss_bytes','[2318336,2535424]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','head','paired_cpu_s','[0.002983,0.003544]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','head','paired_max_rss_bytes','[2420736,2613248]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','head','tree_bytes','[2535424]');
INSERT INTO "metrics" VALUES('06b2e73379eed93c99385a224','head','wall_s','[0.003743247,0.003709343]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','base','cpu_s','[0.002955,0.00302]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','base','max_rss_bytes','[1998848,1937408]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','base','tree_bytes','[1998848]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','base','wall_s','[0.003504811,0.00365451]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','head','cpu_s','[0.002921,0.003084]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','head','max_rss_bytes','[2023424,2101248]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','head','tree_bytes','[2019328]');
INSERT INTO "metrics" VALUES('06b2e7337d4b17925bcdde5b9','head','wall_s','[0.003525118,0.003763164]');
CREATE TABLE outcomes (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    document TEXT NOT NULL, -- JSON, as the command's --json prints it
    PRIMARY KEY (run_id, kind, name)
);
INSERT INTO "outcomes" VALUES('06b2e7328255b0a3c346794ab','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e73318876cdc3cd935b5b','comparison','','{"base":{"id":"99a65c633e6caf9adb52dcca85d07a0fce28843e","label":"99a65c633e","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"}],"head":{"id":"99a65c633e6caf9adb52dcca85d07a0fce28843e","label":"99a65c633e","subject":"Begin"},"least_effect":0.05,"ports":[{"name":"tool","status":"unchanged"}],"remarks":[],"status":"ok","summary":"No regression. No port of head is new or changed, so nothing was run.","validations":[]}');
INSERT INTO "outcomes" VALUES('06b2e7332ca41e5f5c6842ff6','match','reference, rich against simple','{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"games":2,"high":759.050836516177,"is_rich_against_simple":true,"losses":1,"low":-759.050836516176,"openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich","options":[],"time_s":0.00142734800000002},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"simple","options":[],"time_s":0.000492421999999978}],"port":"reference","score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1}');
INSERT INTO "outcomes" VALUES('06b2e7332cb0c8706455aa052','quality','reference, self-play','{"breakdowns":{},"difference":{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"name":"rich - simple","top1":null,"top1_high":null,"top1_low":null},"games":1,"games_left_out":0,"games_read":1,"games_skipped":0,"judge":{"balanced_cp":200,"blunder_cp":200,"cached":0,"eval_correlation":null,"eval_positions":0,"name":"Stockfish 15.1","nodes":10000,"searched":2},"judged":{"games":0,"positions":0,"too_thin":true},"left_out":[],"missing":"top-1 and the breakdowns, which need human --games","players":[{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"simple","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null},{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"rich","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null}],"port":"reference","positions":2,"sample":"random","seed":1,"skip_plies":0,"skipped":[],"source":null,"too_thin":true}');
INSERT INTO "outcomes" VALUES('06b2e7333ce7b370f0e05e35c','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":[]}');
INSERT INTO "outcomes" VALUES('06b2e73350826a529ae2f8367','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e73360fecfa3b001165f6','comparison','','{"base":{"id":"99a65c633e6caf9adb52dcca85d07a0fce28843e","label":"99a65c633e","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"base_status":"failed","cause":"failed on both sides: exit code 3","gates":true,"head":null,"head_status":"failed","high":null,"low":null,"metric":"status","output":"it broke","pairs":0,"port":"tool","ratio":null,"reached":true,"step":"workload:broken","verdict":"inconclusive"},{"base":0.000750646388121598,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.000789233805662175,"high":6.15293219174816e61,"least_effect":0.05,"low":1.79662910633046e-62,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.05140558610711,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":1967888.23513532,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2061968.8729833,"high":1.87597418502174e15,"least_effect":0.05,"low":5.85243357909477e-16,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":1.04780791722224,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":2625420.97719966,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2515150.7928011,"high":5834878189588.52,"least_effect":0.05,"low":1.57289003002653e-13,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.957999046493422,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":0.0029873232165268,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00300139367627774,"high":15852467.0986007,"least_effect":0.05,"low":6.36772995915123e-8,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.00471005603716,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":991198.148182291,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":986583.480226586,"high":5.83412076625677e35,"least_effect":0.05,"low":1.69813142752153e-36,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.995344353735762,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":0.00323823269701237,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00325142307305586,"high":3.18629445608992e23,"least_effect":0.05,"low":3.16406175578826e-24,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.00407332556912,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":2,"cause":null,"gates":false,"head":3,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"code_lines","muted":false,"pairs":1,"port":"tool","ratio":1.5,"step":"loc","verdict":"regressed"},{"base":999424,"cause":null,"gates":false,"head":876544,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.877049180327869,"step":"build","verdict":"inconclusive"},{"base":0.00134292174932942,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00139525642314021,"high":914193174.422638,"least_effect":0.25,"low":1.18077913827753e-9,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.03897075450369,"step":"build","together":false,"verdict":"inconclusive","waiting":{"high":1.12560078051632,"low":0.900942125793191,"ratio":1.00702589837245,"verdict":"unchanged"}},{"base":1998848,"cause":null,"gates":false,"head":2019328,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":1.01024590163934,"step":"analyze:todo","verdict":"inconclusive"},{"base":2555904,"cause":null,"gates":false,"head":2535424,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.99198717948718,"step":"perft","verdict":"inconclusive"},{"base":0.00357887787548136,"cause":null,"certain":false,"confidence":0.95,"gates":false,"head":0.00364219674830342,"high":1.1817158222741,"least_effect":0.25,"low":0.87643557266667,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.01769238152993,"step":"analyze:todo","together":false,"verdict":"unchanged","waiting":{"high":1.03720539592795,"low":0.990973676150377,"ratio":1.01382604233948,"verdict":"unchanged"}},{"base":0.00423572170958764,"cause":null,"certain":false,"confidence":0.95,"gates":false,"head":0.00372625644001067,"high":0.953521556878328,"least_effect":0.25,"low":0.81163380182079,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":0.879721732326328,"step":"perft","together":false,"verdict":"unchanged","waiting":{"high":1,"low":0.919514913426404,"ratio":1,"verdict":"unchanged"}}],"head":{"id":"932ca913fa0c88715ea794b2fd6acc386d47a203","label":"932ca913fa","subject":"Add a second line"},"least_effect":0.05,"ports":[{"added_steps":[],"name":"tool","removed_steps":[],"status":"compared"}],"remarks":[{"kind":"apart","port":"tool","step":"analyze:todo","text":"sampled one side after the other, which is less precise, since its manifest says exclusive"}],"status":"inconclusive","summary":"No regression was shown; 6 inconclusive; 1 step could not be compared.","validations":[{"cached":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.008,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.172,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.178,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.042,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.024,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.003,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions","variant":"head"}]}');
INSERT INTO "outcomes" VALUES('06b2e7337b6ed786ffb6ebf58','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":["The shard play is lost: it left no database."]}');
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
INSERT INTO "results" VALUES('06b2e73308a385fd11f5fc962','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73308a385fd11f5fc962','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7330e5cc3823f3342926','after','4b825dc642cb6eb9a060e54bf8d69288fbee4904','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7331422fb14d3e8af353','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7331422fb14d3e8af353','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e73317a6f28cfaad7335e','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73317a6f28cfaad7335e','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7331987db0af4f124548','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7331987db0af4f124548','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7331bfac6d886da5547c','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7331bfac6d886da5547c','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e73351787f41130d4089c','after','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73351787f41130d4089c','before','97888132e6c0297217a6314725bf6fe4217028c4','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7335425e9be183e1f526','after','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7335425e9be183e1f526','before','97888132e6c0297217a6314725bf6fe4217028c4','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7335bd7949f8ff06d141','after','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7335bd7949f8ff06d141','before','97888132e6c0297217a6314725bf6fe4217028c4','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73360d0c9ef3c60ea7d6','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73360d0c9ef3c60ea7d6','head','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73363233371807f3c5c5','after','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73363233371807f3c5c5','before','97888132e6c0297217a6314725bf6fe4217028c4','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e73363b21f3e020a5dfa8','after','dc32d1f630a94bca68cc49aaa0594cf3be741fee','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e73363b21f3e020a5dfa8','before','97888132e6c0297217a6314725bf6fe4217028c4','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e7337381d63adf225c2cc','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7337381d63adf225c2cc','head','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e733770f2f9445b5d9b57','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e733770f2f9445b5d9b57','head','dc32d1f630a94bca68cc49aaa0594cf3be741fee','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e73379eed93c99385a224','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e73379eed93c99385a224','head','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7337d4b17925bcdde5b9','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e7337d4b17925bcdde5b9','head','dc32d1f630a94bca68cc49aaa0594cf3be741fee','ok',0,NULL,NULL);
CREATE TABLE run_measurements (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    measurement_id TEXT NOT NULL REFERENCES measurements,
    cached INTEGER NOT NULL, -- 1 if an earlier run measured it
    PRIMARY KEY (run_id, measurement_id)
) WITHOUT ROWID;
INSERT INTO "run_measurements" VALUES('06b2e7328255b0a3c346794ab','06b2e73308a385fd11f5fc962',0);
INSERT INTO "run_measurements" VALUES('06b2e7328255b0a3c346794ab','06b2e7330e5cc3823f3342926',0);
INSERT INTO "run_measurements" VALUES('06b2e7328255b0a3c346794ab','06b2e7331422fb14d3e8af353',0);
INSERT INTO "run_measurements" VALUES('06b2e7328255b0a3c346794ab','06b2e73317a6f28cfaad7335e',0);
INSERT INTO "run_measurements" VALUES('06b2e7328255b0a3c346794ab','06b2e7331987db0af4f124548',0);
INSERT INTO "run_measurements" VALUES('06b2e7328255b0a3c346794ab','06b2e7331bfac6d886da5547c',0);
INSERT INTO "run_measurements" VALUES('06b2e73350826a529ae2f8367','06b2e7330e5cc3823f3342926',1);
INSERT INTO "run_measurements" VALUES('06b2e73350826a529ae2f8367','06b2e73351787f41130d4089c',0);
INSERT INTO "run_measurements" VALUES('06b2e73350826a529ae2f8367','06b2e7335425e9be183e1f526',0);
INSERT INTO "run_measurements" VALUES('06b2e73350826a529ae2f8367','06b2e7335bd7949f8ff06d141',0);
INSERT INTO "run_measurements" VALUES('06b2e73350826a529ae2f8367','06b2e73363233371807f3c5c5',0);
INSERT INTO "run_measurements" VALUES('06b2e73350826a529ae2f8367','06b2e73363b21f3e020a5dfa8',0);
INSERT INTO "run_measurements" VALUES('06b2e73360fecfa3b001165f6','06b2e73360d0c9ef3c60ea7d6',0);
INSERT INTO "run_measurements" VALUES('06b2e73360fecfa3b001165f6','06b2e7337381d63adf225c2cc',0);
INSERT INTO "run_measurements" VALUES('06b2e73360fecfa3b001165f6','06b2e733770f2f9445b5d9b57',0);
INSERT INTO "run_measurements" VALUES('06b2e73360fecfa3b001165f6','06b2e73379eed93c99385a224',0);
INSERT INTO "run_measurements" VALUES('06b2e73360fecfa3b001165f6','06b2e7337d4b17925bcdde5b9',0);
CREATE TABLE run_validations (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    validation_id TEXT NOT NULL REFERENCES validations,
    cached INTEGER NOT NULL,
    PRIMARY KEY (run_id, validation_id)
) WITHOUT ROWID;
INSERT INTO "run_validations" VALUES('06b2e7328255b0a3c346794ab','06b2e73311a9f4c0492ff8932',0);
INSERT INTO "run_validations" VALUES('06b2e7328255b0a3c346794ab','06b2e7331eb20c5d576298979',0);
INSERT INTO "run_validations" VALUES('06b2e73350826a529ae2f8367','06b2e73369751572117bdb9d4',0);
INSERT INTO "run_validations" VALUES('06b2e73350826a529ae2f8367','06b2e733698416dafe1ee2160',0);
INSERT INTO "run_validations" VALUES('06b2e73360fecfa3b001165f6','06b2e73311a9f4c0492ff8932',1);
INSERT INTO "run_validations" VALUES('06b2e73360fecfa3b001165f6','06b2e73369751572117bdb9d4',1);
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
INSERT INTO "runs" VALUES('06b2e7328255b0a3c346794ab','run','first','2026-12-25T13:44:08.173Z','2026-12-25T13:44:17.737Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','99a65c633e6caf9adb52dcca85d07a0fce28843e','small','e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e73318876cdc3cd935b5b','compare','first','2026-12-25T13:44:17.919Z','2026-12-25T13:44:18.128Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','99a65c633e6caf9adb52dcca85d07a0fce28843e','small','e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7332ca41e5f5c6842ff6','match','first','2026-12-25T13:44:18.459Z','2026-12-25T13:44:18.469Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7332cb0c8706455aa052','quality','first','2026-12-25T13:44:18.594Z','2026-12-25T13:44:19.220Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7333ce7b370f0e05e35c','night','first','2026-12-25T13:44:19.988Z','2026-12-25T13:44:20.025Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e73350826a529ae2f8367','run','second','2026-12-25T13:44:21.423Z','2026-12-25T13:44:22.572Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','932ca913fa0c88715ea794b2fd6acc386d47a203','small','e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e73360fecfa3b001165f6','compare','second','2026-12-25T13:44:22.775Z','2026-12-25T13:44:23.203Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','932ca913fa0c88715ea794b2fd6acc386d47a203','small','e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e7337b6ed786ffb6ebf58','night','second','2026-12-25T13:44:23.933Z','2026-12-25T13:44:23.971Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
CREATE TABLE scenarios (
    id TEXT PRIMARY KEY, -- a digest of the document
    document TEXT NOT NULL -- JSON, with the defaults filled in
);
INSERT INTO "scenarios" VALUES('e21b2114be932658e8ad7bd2a2cf7307d72ef1ea','{"budget_s":450,"check_analyzers":true,"compare":{"budget_s":450,"max_pairs":2},"description":"The default: every port before and after rich-eval, in minutes. Other scenarios start from this one.","feature":"rich-eval","least_effect":0.05,"match":{"depth":1,"games":2,"seed":1},"max_pairs":2,"min_pairs":2,"properties":[{"cases":[{"higher":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1","lower":"rnbqkbnr/pppppppp/8/8/4K3/8/PPPPPPPP/RNBQ1BNR w - - 0 1"},{"higher":"4k3/pppppppp/8/8/4K3/8/PPPPPPPP/8 w - - 0 1","lower":"4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1"}],"name":"centralising the king lowers the score with all pieces on, and raises it in a pawn ending"},{"cases":[{"higher":"4k3/8/8/8/8/1P1P4/8/2B1K3 w - - 0 1","lower":"4k3/8/8/8/8/8/1P1P4/2B1K3 w - - 0 1","terms":["mobility"]}],"name":"a blocked bishop has less mobility than a free one"},{"cases":[{"by":60,"higher":"7k/p7/3P4/8/8/8/8/7K w - - 0 1","lower":"7k/3p4/3P4/8/8/8/8/7K w - - 0 1"},{"by":60,"higher":"7k/p7/3P4/8/8/8/8/7K w - - 0 1","lower":"7k/3p4/3P4/8/8/8/8/7K w - - 0 1","terms":["passed"]}],"name":"a pawn on rank 6 scores at least 60 more when it is passed"},{"cases":[{"higher":"r2q2k1/5ppp/8/8/8/8/5PPP/R2Q2K1 w - - 0 1","lower":"r2q2k1/5ppp/8/8/8/8/PPP5/R2Q2K1 w - - 0 1","terms":["shield","king_file","king_attackers","tropism"]}],"name":"a king with no pawns before it is less safe than a sheltered one"},{"cases":[{"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","perft":4},{"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1","perft":2}],"name":"perft is unchanged with rich-eval on"}],"quality":{"depth":1,"nodes":10000,"positions":2,"seed":1},"steps":["loc","build","analyze:*","workload:*","perft"],"targets":{"added_files":{"max":10,"min":6},"added_lines":{"max":2500,"min":800}},"thresholds":[],"validation":{"budget_s":1.6,"perft_depth":1,"positions":10,"search_depth":1,"seed":1,"suite_budget_s":5,"suites":["suites/rules.epd","suites/search.epd"]},"workloads":{"perft":[{"depth":4,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},{"depth":3,"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},{"depth":4,"fen":"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1"},{"depth":4,"fen":"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"}],"search":[{"depth":5,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},{"depth":4,"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},{"depth":4,"fen":"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"}],"search:rich":[{"depth":4,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},{"depth":3,"fen":"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"},{"depth":3,"fen":"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10"}]}}');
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
INSERT INTO "validations" VALUES('06b2e7331eb20c5d576298979','5dd33a7aafd4f7ce40e03458f747ce674c6a0e66','2026-12-25T13:44:17.345Z','tool','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','fail','{"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 99a65c633e --before --replay","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.006,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.112,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.11,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.002,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.026,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e73311a9f4c0492ff8932','62ecbec347b9fc56ce2989ddffa8a56496a574db','2026-12-25T13:44:17.655Z','tool','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','pass','{"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.01,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.129,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.113,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.003,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.026,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.015,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.002,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
INSERT INTO "validations" VALUES('06b2e733698416dafe1ee2160','ff7943bef0e7e9f2cff246faac5518f6dcacb249','2026-12-25T13:44:22.043Z','tool','before','97888132e6c0297217a6314725bf6fe4217028c4','fail','{"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 932ca913fa --before --replay","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.009,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.207,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.208,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.051,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e73369751572117bdb9d4','d3586faa69be35a8a08dcbb90a10698162249b2b','2026-12-25T13:44:22.484Z','tool','after','dc32d1f630a94bca68cc49aaa0594cf3be741fee','pass','{"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.008,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.172,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.178,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.042,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.024,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.003,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
CREATE INDEX measurements_by_key ON measurements (key);
CREATE INDEX validations_by_key ON validations (key);
CREATE VIEW log AS
SELECT r.id AS run_id, kind, label, started_at, finished_at, exit_status, commit_id, committed_at, subject,
       machine, cpu, cores, os, scenario, ports, plybench
FROM runs r LEFT JOIN commits c ON c.id = commit_id;
CREATE VIEW steps AS
SELECT log.run_id, kind, label, started_at, commit_id, committed_at, subject, m.machine, port, step, variant,
       status, cached, measured_at, m.id AS measurement_id, tree, toolchain, exit_code, cause, output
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
       json_array_length(samples) AS sample_count, toolchain, measurement_id
FROM steps LEFT JOIN metrics USING (measurement_id, variant);
CREATE VIEW samples AS
SELECT run_id, kind, label, started_at, commit_id, committed_at, subject, machine, port, step, variant,
       status, cached, metric, sample.key + 1 AS position, sample.value, toolchain, measurement_id
FROM steps LEFT JOIN metrics USING (measurement_id, variant) LEFT JOIN json_each(samples) sample;
CREATE VIEW latest AS
WITH last AS (
    SELECT run_id, measurement_id, max(started_at) FROM steps WHERE kind = 'run' GROUP BY machine, port, step
), sides AS (
    SELECT port, step, metric, max(iif(variant = 'before', median, NULL)) AS before,
           max(iif(variant = 'after', median, NULL)) AS after, machine, commit_id, label, started_at
    FROM last CROSS JOIN medians USING (run_id, measurement_id)
    GROUP BY machine, port, step, metric
)
SELECT port, step, metric, before, after, round(1.0 * after / before, 3) AS ratio, machine, commit_id, label,
       started_at
FROM sides;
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
COMMIT;
