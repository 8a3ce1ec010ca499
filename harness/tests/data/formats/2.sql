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
INSERT INTO "commits" VALUES('5ef0dfe88f0b775119a040c047f9141d365918a2','aab1aa1feb2c55193f2c1a846bbe857b4e6132b4','2026-12-25T19:17:17Z','Add a second line');
INSERT INTO "commits" VALUES('aab1aa1feb2c55193f2c1a846bbe857b4e6132b4',NULL,'2026-12-25T19:16:52Z','Begin');
CREATE TABLE judgements (
    judge TEXT NOT NULL, -- the name and version that it gives
    nodes INTEGER NOT NULL,
    fen TEXT NOT NULL, -- with move number 1
    score INTEGER NOT NULL, -- centipawns from White's side, capped at 1000
    best_move TEXT NOT NULL,
    PRIMARY KEY (judge, nodes, fen)
) WITHOUT ROWID;
INSERT INTO "judgements" VALUES('Stockfish 15.1 (exact scores)',10000,'r3kb1r/2p3p1/p6p/1N1n4/8/3N1Pp1/RPPBP2P/5RK1 w k - 0 1',587,'h2g3');
INSERT INTO "judgements" VALUES('Stockfish 15.1 (exact scores)',10000,'r3kb1r/2p3p1/p6p/1p1n1p2/3p4/N4PP1/RPPBPN1P/5RK1 b k - 0 1',353,'e8d7');
CREATE TABLE measurement_remarks (
    measurement_id TEXT NOT NULL REFERENCES measurements ON DELETE CASCADE,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL, -- such as apart, flaky, daemon, disagreement or first_call
    text TEXT NOT NULL,
    PRIMARY KEY (measurement_id, position)
) WITHOUT ROWID;
INSERT INTO "measurement_remarks" VALUES('06b2ec134559dcdca40802432',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2ec1408a745dc6e8538af6',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2ec145b2dd2d76158c2773',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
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
INSERT INTO "measurements" VALUES('06b2ec1341405aac835238c3c','8feac82a9ab0288b11ab9c4b4e8d5a56bc8a96c1','2026-12-25T19:17:08.152Z','fixture','','calibration','91b4b3a9631cf7dd0bcfca07d48cd0163cce6872',0.025,'','','calibration',NULL);
INSERT INTO "measurements" VALUES('06b2ec13422beaeb5e266c2a8','cd6e226bda1f7f5ec264533a57a23664bfd0eec0','2026-12-25T19:17:08.699Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build',NULL);
INSERT INTO "measurements" VALUES('06b2ec134559dcdca40802432','ea88ba43a823e10da23d2ef6cfe0d830098306b7','2026-12-25T19:17:08.928Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis',NULL);
INSERT INTO "measurements" VALUES('06b2ec134eac184b6e1c0d077','b2826257a7c8ec2e199f7812bda4522bbfb600f1','2026-12-25T19:17:08.226Z','fixture','tool','loc','139204bd8dd4b8168032684b89c4c6e124528861',0.0,'chess','rich-eval','lines',NULL);
INSERT INTO "measurements" VALUES('06b2ec1363f24fcda8ce5fc9c','f9560cb44ab61f2e263dfcda5da912760151e316','2026-12-25T19:17:10.408Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine',NULL);
INSERT INTO "measurements" VALUES('06b2ec13643a892afcbf15b89','dc7437f23091fa321433775dff33657cd3f621c4','2026-12-25T19:17:10.767Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload',NULL);
INSERT INTO "measurements" VALUES('06b2ec1373743aed9f54b72fb','7da3ba9618c18c6100645878e3780d0d9a86c951','2026-12-25T19:17:11.401Z','fixture','tool','workload:sweep/size=100','a90408e20381705e035741c1723fb62c34463acd',0.025,'chess','rich-eval','workload','{"size":100}');
INSERT INTO "measurements" VALUES('06b2ec13744a34f34e9127171','3afda850b44eba6b1148a11de131789431aa324a','2026-12-25T19:17:11.118Z','fixture','tool','workload:sweep/size=10','fbda889d0876126d24e8ac8165752b93d1bf28dc',0.025,'chess','rich-eval','workload','{"size":10}');
INSERT INTO "measurements" VALUES('06b2ec13f454be469761ba59e','1d54c9af6e82dc134c9fb4526115d553896d8129','2026-12-25T19:17:19.698Z','fixture','tool','loc','139204bd8dd4b8168032684b89c4c6e124528861',0.0,'chess','rich-eval','lines',NULL);
INSERT INTO "measurements" VALUES('06b2ec1404b4a973af9ccb046','78de83d5f83b8f6798d58c8a034f43af268afbc8','2026-12-25T19:17:20.017Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build',NULL);
INSERT INTO "measurements" VALUES('06b2ec1408a745dc6e8538af6','94449887f37d86cf30c0154e903d1d599038a4fa','2026-12-25T19:17:20.388Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis',NULL);
INSERT INTO "measurements" VALUES('06b2ec1428a98a727639e9739','206458ff00554f5b1be00bb8b3ad645104b31399','2026-12-25T19:17:22.972Z','fixture','tool','workload:sweep/size=10','fbda889d0876126d24e8ac8165752b93d1bf28dc',0.025,'chess','rich-eval','workload','{"size":10}');
INSERT INTO "measurements" VALUES('06b2ec142abab53b284046513','1e2ed9041c4c9b818c76f08b793d978ff19a3730','2026-12-25T19:17:22.433Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine',NULL);
INSERT INTO "measurements" VALUES('06b2ec142e18090695d18b1e1','009eb66939c9be757dd2f026945c0e416854326f','2026-12-25T19:17:22.652Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload',NULL);
INSERT INTO "measurements" VALUES('06b2ec1439842167676239b49','66d2a5e6899703b1d5b2ec04008b2e0689688e7a','2026-12-25T19:17:23.192Z','fixture','tool','workload:sweep/size=100','a90408e20381705e035741c1723fb62c34463acd',0.025,'chess','rich-eval','workload','{"size":100}');
INSERT INTO "measurements" VALUES('06b2ec14496b08af32f216135','72c054cc8a37ab17076703c50e659dd9473e0763','2026-12-25T19:17:24.771Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.00019230769230769231,'chess','','build',NULL);
INSERT INTO "measurements" VALUES('06b2ec144d751fa6faf52eca9','3957ac8c6a9398448384b9ff808fff3adb2a3fcd','2026-12-25T19:17:24.464Z','fixture','tool','loc','139204bd8dd4b8168032684b89c4c6e124528861',0.0,'chess','','lines',NULL);
INSERT INTO "measurements" VALUES('06b2ec145b2dd2d76158c2773','0faa8ec68c87531e66f0a8bb315a54418eabc701','2026-12-25T19:17:25.246Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.00019230769230769231,'chess','','analysis',NULL);
INSERT INTO "measurements" VALUES('06b2ec145d11158afb75565f7','e3fbcff3c579ff2f53030444ccd86c568a1682c4','2026-12-25T19:17:25.851Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.00019230769230769231,'chess','','workload',NULL);
INSERT INTO "measurements" VALUES('06b2ec145d2f9f8ef4cafa9a3','896c316905ea0e4a780b88fb86d02063eadb270a','2026-12-25T19:17:25.558Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.00019230769230769231,'chess','','engine',NULL);
INSERT INTO "measurements" VALUES('06b2ec1468eca0e2b54cdc1d9','004235b656367cd47902c6c274859bf707fe6b2e','2026-12-25T19:17:26.239Z','fixture','tool','workload:sweep/size=10','fbda889d0876126d24e8ac8165752b93d1bf28dc',0.00019230769230769231,'chess','','workload','{"size":10}');
INSERT INTO "measurements" VALUES('06b2ec146e61588b4359c67c2','ccf22cfd0d343a2a5f1057e82bcb836f4a16706d','2026-12-25T19:17:26.707Z','fixture','tool','workload:sweep/size=100','a90408e20381705e035741c1723fb62c34463acd',0.00019230769230769231,'chess','','workload','{"size":100}');
CREATE TABLE metrics (
    measurement_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    metric TEXT NOT NULL,
    samples TEXT NOT NULL, unit TEXT, better TEXT, exact INTEGER, -- JSON: every raw sample; the two variants' samples pair up by position
    PRIMARY KEY (measurement_id, variant, metric),
    FOREIGN KEY (measurement_id, variant) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "metrics" VALUES('06b2ec1341405aac835238c3c','after','cpu_s','[0.627338,0.495701,0.644843,0.631476,0.611797,0.659307,0.448988,0.450308,0.646336]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1341405aac835238c3c','after','max_rss_bytes','[2744320,2588672,2617344,2609152,2715648,2760704,2674688,2658304,2551808]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1341405aac835238c3c','after','tree_bytes','[2519040]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1341405aac835238c3c','after','wall_s','[1.881519693,1.133852288,1.326154558,1.507850794,1.346894819,1.665384724,0.848412026,1.074319706,1.716706086]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','after','cpu_s','[0.000725,0.000944]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','after','max_rss_bytes','[987136,933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','after','paired_cpu_s','[0.000855,0.000789]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','after','paired_max_rss_bytes','[946176,999424]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','after','tree_bytes','[1003520]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','after','wall_s','[0.008074003,0.009758866]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','before','cpu_s','[0.000804,0.000766]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','before','max_rss_bytes','[1073152,946176]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','before','paired_cpu_s','[0.000927,0.000682]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','before','paired_max_rss_bytes','[1073152,1028096]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','before','tree_bytes','[933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13422beaeb5e266c2a8','before','wall_s','[0.009594599,0.010501977]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','after','cpu_s','[0.002532,0.002527]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','after','max_rss_bytes','[1921024,1921024]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','after','tree_bytes','[1921024]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','after','wall_s','[0.007963436,0.01131041]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','before','cpu_s','[0.002496,0.002571]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','before','max_rss_bytes','[2043904,1978368]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','before','tree_bytes','[2052096]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134559dcdca40802432','before','wall_s','[0.008548591,0.008205799]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','all_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','code_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','after','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','all_lines','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','code_lines','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','files','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec134eac184b6e1c0d077','before','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1363f24fcda8ce5fc9c','after','cpu_s','[0.002881,0.002586]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1363f24fcda8ce5fc9c','after','max_rss_bytes','[2568192,2494464]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1363f24fcda8ce5fc9c','after','tree_bytes','[2494464]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1363f24fcda8ce5fc9c','after','wall_s','[0.012688189,0.006815668]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','cpu_s','[0.004065,0.005863]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','found','[200,200]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','max_rss_bytes','[1622016,1748992]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','paired_cpu_s','[0.004887,0.005614]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','paired_max_rss_bytes','[1695744,1716224]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','tree_bytes','[1708032]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','after','wall_s','[0.023495438,0.030208003]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','cpu_s','[0.004503,0.005403]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','found','[100,100]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','max_rss_bytes','[1859584,1789952]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','paired_cpu_s','[0.004611,0.005652]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','paired_max_rss_bytes','[1609728,1822720]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','tree_bytes','[1748992]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1373743aed9f54b72fb','before','wall_s','[0.023087425,0.016073706]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','cpu_s','[0.003918,0.004462]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','found','[20,20]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','max_rss_bytes','[1961984,1732608]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','paired_cpu_s','[0.003966,0.006153]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','paired_max_rss_bytes','[1691648,1691648]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','tree_bytes','[1658880]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','after','wall_s','[0.011470871,0.012757199]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','cpu_s','[0.004139,0.004197]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','found','[10,10]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','max_rss_bytes','[1961984,1708032]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','paired_cpu_s','[0.003892,0.005592]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','paired_max_rss_bytes','[1748992,1822720]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','tree_bytes','[1667072]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13744a34f34e9127171','before','wall_s','[0.009044149,0.010754821]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','all_lines','[3]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','code_lines','[3]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','after','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','all_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','code_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','files','[1]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec13f454be469761ba59e','before','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','after','cpu_s','[0.000868,0.000888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','after','max_rss_bytes','[1114112,1114112]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','after','paired_cpu_s','[0.000793,0.000861]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','after','paired_max_rss_bytes','[995328,1101824]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','after','tree_bytes','[933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','after','wall_s','[0.014098539,0.010158915]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','before','cpu_s','[0.000978,0.000873]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','before','max_rss_bytes','[995328,999424]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','before','paired_cpu_s','[0.000729,0.000798]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','before','paired_max_rss_bytes','[1089536,1007616]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','before','tree_bytes','[933888]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1404b4a973af9ccb046','before','wall_s','[0.01048204,0.003772772]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','after','cpu_s','[0.002375,0.002567]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','after','max_rss_bytes','[1921024,2027520]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','after','tree_bytes','[1990656]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','after','wall_s','[0.008551246,0.012581129]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','before','cpu_s','[0.002666,0.002322]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','before','max_rss_bytes','[2056192,2039808]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','before','tree_bytes','[2015232]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1408a745dc6e8538af6','before','wall_s','[0.008589528,0.006611626]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','cpu_s','[0.005717,0.004017]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','found','[30,30]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','max_rss_bytes','[1822720,1748992]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','paired_cpu_s','[0.00554,0.004353]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','paired_max_rss_bytes','[1675264,1822720]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','tree_bytes','[1847296]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','after','wall_s','[0.024330982,0.013854363]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','cpu_s','[0.005569,0.005006]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','found','[20,20]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','max_rss_bytes','[1732608,1748992]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','paired_cpu_s','[0.005695,0.004365]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','paired_max_rss_bytes','[1822720,1822720]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','tree_bytes','[1691648]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1428a98a727639e9739','before','wall_s','[0.036172798,0.021206905]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec142abab53b284046513','after','cpu_s','[0.002961,0.003028]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec142abab53b284046513','after','max_rss_bytes','[2596864,2490368]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec142abab53b284046513','after','tree_bytes','[2600960]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec142abab53b284046513','after','wall_s','[0.008699463,0.007609313]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','cpu_s','[0.004704,0.004179]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','found','[300,300]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','max_rss_bytes','[1748992,1675264]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','paired_cpu_s','[0.005737,0.004676]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','paired_max_rss_bytes','[1646592,1613824]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','tree_bytes','[1703936]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','after','wall_s','[0.010618375,0.021368328]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','cpu_s','[0.005729,0.005296]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','found','[200,200]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','max_rss_bytes','[1695744,1634304]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','paired_cpu_s','[0.005896,0.005125]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','paired_max_rss_bytes','[1740800,1703936]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','tree_bytes','[1896448]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1439842167676239b49','before','wall_s','[0.011364562,0.024459984]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','base','cpu_s','[0.001095,0.00069]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','base','max_rss_bytes','[999424,1003520]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','base','paired_cpu_s','[0.001083,0.000556]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','base','paired_max_rss_bytes','[1003520,946176]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','base','tree_bytes','[999424]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','base','wall_s','[0.006080461,0.001228629]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','head','cpu_s','[0.00087,0.000712]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','head','max_rss_bytes','[1032192,1105920]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','head','paired_cpu_s','[0.000829,0.000705]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','head','paired_max_rss_bytes','[995328,999424]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','head','tree_bytes','[1032192]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec14496b08af32f216135','head','wall_s','[0.003316859,0.001224302]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','all_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','code_lines','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','base','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','all_lines','[3]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','blank_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','code_lines','[3]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','comment_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','files','[2]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','signature_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','signature_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','test_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','test_lines','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec144d751fa6faf52eca9','head','uncounted_files','[0]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','base','cpu_s','[0.003514,0.003153]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','base','max_rss_bytes','[2117632,2035712]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','base','tree_bytes','[1990656]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','base','wall_s','[0.017963144,0.00630431]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','head','cpu_s','[0.003606,0.003197]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','head','max_rss_bytes','[2027520,2043904]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','head','tree_bytes','[2019328]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145b2dd2d76158c2773','head','wall_s','[0.037681491,0.010331648]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','cpu_s','[0.003648,0.003701]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','max_rss_bytes','[2486272,2576384]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','paired_cpu_s','[0.003465,0.003331]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','paired_max_rss_bytes','[2420736,2502656]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','tree_bytes','[2494464]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','wall_s','[0.013808206,0.028002865]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','cpu_s','[0.004064,0.003526]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','max_rss_bytes','[2600960,2568192]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','paired_cpu_s','[0.003613,0.003621]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','paired_max_rss_bytes','[2568192,2560000]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','tree_bytes','[2576384]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','wall_s','[0.026069846,0.029028685]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','cpu_s','[0.004691,0.003862]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','found','[20,20]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','max_rss_bytes','[1830912,1839104]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','paired_cpu_s','[0.005341,0.005218]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','paired_max_rss_bytes','[1634304,1732608]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','tree_bytes','[1617920]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','base','wall_s','[0.071970093,0.007298601]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','cpu_s','[0.005877,0.005055]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','found','[30,30]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','max_rss_bytes','[1826816,1880064]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','paired_cpu_s','[0.005146,0.005207]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','paired_max_rss_bytes','[1789952,1703936]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','tree_bytes','[1671168]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec1468eca0e2b54cdc1d9','head','wall_s','[0.02152509,0.010282637]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','cpu_s','[0.005111,0.005791]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','found','[200,200]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','max_rss_bytes','[1748992,1765376]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','paired_cpu_s','[0.004908,0.005317]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','paired_max_rss_bytes','[1646592,1826816]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','tree_bytes','[1708032]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','base','wall_s','[0.008352975,0.044428521]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','cpu_s','[0.005112,0.004931]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','found','[300,300]','items','higher',1);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','max_rss_bytes','[1650688,1826816]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','paired_cpu_s','[0.005057,0.005128]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','paired_max_rss_bytes','[1789952,1740800]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','tree_bytes','[1847296]',NULL,NULL,NULL);
INSERT INTO "metrics" VALUES('06b2ec146e61588b4359c67c2','head','wall_s','[0.011270466,0.013472387]',NULL,NULL,NULL);
CREATE TABLE outcomes (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    document TEXT NOT NULL, -- JSON, as the command's --json prints it
    PRIMARY KEY (run_id, kind, name)
);
INSERT INTO "outcomes" VALUES('06b2ec125511ef1d1f5a4ba6a','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2ec138c35ad9131900ac1f','comparison','','{"base":{"id":"aab1aa1feb2c55193f2c1a846bbe857b4e6132b4","label":"aab1aa1feb","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:sweep/size=10","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:sweep/size=10","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:sweep/size=100","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:sweep/size=100","verdict":"unchanged"}],"head":{"id":"aab1aa1feb2c55193f2c1a846bbe857b4e6132b4","label":"aab1aa1feb","subject":"Begin"},"least_effect":0.05,"ports":[{"name":"tool","status":"unchanged"}],"remarks":[],"status":"ok","summary":"No regression. No port of head is new or changed, so nothing was run.","untimed":[],"validations":[]}');
INSERT INTO "outcomes" VALUES('06b2ec1384fd524e4aec6a757','match','reference, rich against simple','{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"games":2,"high":759.050836516177,"is_rich_against_simple":true,"losses":1,"low":-759.050836516176,"movetime_ms":null,"openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich","options":[],"time_s":0.000219445999999991},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"simple","options":[],"time_s":0.00011758899999998}],"port":"reference","score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1}');
INSERT INTO "outcomes" VALUES('06b2ec139c533fd922fe28fec','quality','reference, self-play','{"breakdowns":{},"difference":{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"name":"rich - simple","top1":null,"top1_high":null,"top1_low":null},"first_cut_line":null,"games":1,"games_cut_short":0,"games_left_out":0,"games_read":1,"games_skipped":0,"judge":{"balanced_cp":200,"blunder_cp":200,"cached":0,"eval_correlation":null,"eval_positions":0,"name":"Stockfish 15.1","nodes":10000,"searched":2},"judged":{"games":0,"positions":0,"too_thin":true},"left_out":[],"missing":"top-1 and the breakdowns, which need human --games","players":[{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"simple","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null},{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"rich","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null}],"port":"reference","positions":2,"sample":"random","seed":1,"skip_plies":0,"skipped":[],"source":null,"too_thin":true}');
INSERT INTO "outcomes" VALUES('06b2ec13a3a8f23b172ba16ad','match','reference, rich against simple at equal time','{"adjudication":true,"draws":0,"elo":null,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"games":2,"high":636.4258428106,"is_rich_against_simple":true,"losses":2,"low":null,"movetime_ms":1,"openings":null,"pairs":[1,0,0,0,0],"players":[{"clock":"cpu","command":null,"depth":null,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"mean_depth":3.42857142857143,"moves":70,"name":"rich","options":[],"time_s":0.077263952},{"clock":"cpu","command":null,"depth":null,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"mean_depth":4.21739130434783,"moves":69,"name":"simple","options":[],"time_s":0.0709938120000001}],"port":"reference","score":0,"seed":1,"sprt":null,"too_thin":true,"wins":0}');
INSERT INTO "outcomes" VALUES('06b2ec13bc3d8f3d75e5d4e62','match','reference, rich against itself','{"modules":[{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"evaluation_time":{"high":0.0750782111624475,"low":0.0552037917613724,"share":0.0651938174086523},"games":2,"high":759.050836516177,"is_rich_against_simple":false,"lines":{"tool":null},"losses":1,"low":-759.050836516176,"movetime_ms":null,"name":"mobility","openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":50,"name":"rich","options":[],"time_s":0.000335705999999984},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":50,"name":"rich without mobility","options":[],"time_s":0.000373202999999982}],"score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1},{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"evaluation_time":{"high":0.155738795419262,"low":0.140540919986192,"share":0.148173751179086},"games":2,"high":759.050836516177,"is_rich_against_simple":false,"lines":{"tool":null},"losses":1,"low":-759.050836516176,"movetime_ms":null,"name":"pawn_structure","openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich","options":[],"time_s":0.000285451000000027},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich without pawn_structure","options":[],"time_s":0.000249398999999983}],"score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1},{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"evaluation_time":{"high":0.166497639839136,"low":0.153346868722301,"share":0.159947987826023},"games":2,"high":759.050836516177,"is_rich_against_simple":false,"lines":{"tool":null},"losses":1,"low":-759.050836516176,"movetime_ms":null,"name":"king_safety","openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":27,"name":"rich","options":[],"time_s":0.000177011999999983},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":27,"name":"rich without king_safety","options":[],"time_s":0.000182744000000006}],"score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1},{"adjudication":true,"draws":1,"elo":-190.848501887865,"endings":{"adjudicated_draw":0,"adjudicated_win":1,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":1,"repetition":0,"stalemate":0,"timeout":0},"evaluation_time":{"high":0.107097283440494,"low":0.0889328928532132,"share":0.0980608141679529},"games":2,"high":687.511359075828,"is_rich_against_simple":false,"lines":{"tool":null},"losses":1,"low":-880.55884972818,"movetime_ms":null,"name":"positional","openings":null,"pairs":[0,1,0,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":58,"name":"rich","options":[],"time_s":0.000282589999999978},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":57,"name":"rich without positional","options":[],"time_s":0.00030371699999994}],"score":0.25,"seed":1,"sprt":null,"too_thin":true,"wins":0},{"adjudication":true,"draws":0,"elo":null,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"evaluation_time":{"high":0.0210249795911661,"low":0.00895600404526398,"share":0.0150089766064667},"games":2,"high":636.4258428106,"is_rich_against_simple":false,"lines":{"tool":null},"losses":2,"low":null,"movetime_ms":null,"name":"tapered","openings":null,"pairs":[1,0,0,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":42,"name":"rich","options":[],"time_s":0.000234127999999986},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":41,"name":"rich without tapered","options":[],"time_s":0.000276517000000011}],"score":0,"seed":1,"sprt":null,"too_thin":true,"wins":0}],"port":"reference"}');
INSERT INTO "outcomes" VALUES('06b2ec13ce626d9408f6ff4b3','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":[]}');
INSERT INTO "outcomes" VALUES('06b2ec13f82d5fbe63d7c5b18','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2ec144399052aed198c719','comparison','','{"base":{"id":"aab1aa1feb2c55193f2c1a846bbe857b4e6132b4","label":"aab1aa1feb","subject":"Begin"},"budget_s":450,"changes":[{"base":20,"better":"higher","cause":null,"certain":true,"confidence":1,"exact":true,"gates":true,"head":30,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"found","muted":false,"pairs":2,"parameters":{"size":10},"port":"tool","ratio":1.5,"step":"workload:sweep/size=10","together":false,"unit":"items","verdict":"improved"},{"base":200,"better":"higher","cause":null,"certain":true,"confidence":1,"exact":true,"gates":true,"head":300,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"found","muted":false,"pairs":2,"parameters":{"size":100},"port":"tool","ratio":1.5,"step":"workload:sweep/size=100","together":false,"unit":"items","verdict":"improved"},{"base":null,"base_status":"failed","cause":"failed on both sides: exit code 3","gates":true,"head":null,"head_status":"failed","high":null,"low":null,"metric":"status","output":"it broke","pairs":0,"port":"tool","ratio":null,"reached":true,"step":"workload:broken","verdict":"inconclusive"},{"base":0.00339733940017773,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":0.00361699778822161,"high":995193087739018,"least_effect":0.05,"low":1.13896732170654e-15,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.06465600346918,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":2461355.21102014,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":2564092.72843242,"high":13429784850604.2,"least_effect":0.05,"low":8.08071540981473e-14,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":1.04174022382153,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":1682738.2995677,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":1746414.51295848,"high":5.14409666770224e38,"least_effect":0.05,"low":2.09388286677165e-39,"metric":"max_rss_bytes","muted":false,"pairs":2,"parameters":{"size":10},"port":"tool","ratio":1.03784082968049,"remedy":"max_pairs","step":"workload:sweep/size=10","together":true,"verdict":"inconclusive"},{"base":974426.261715068,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":997373.897328381,"high":4.31426989693516e22,"least_effect":0.05,"low":2.42834688477451e-23,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":1.02354989445063,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":0.00332860961964602,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":0.00339534711038503,"high":20727.9578652882,"least_effect":0.05,"low":5.01979652495701e-5,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.02004965987754,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":2076268.01593243,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":2035695.51703589,"high":1.16016583173504e17,"least_effect":0.05,"low":8.28588195650458e-18,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.980458929875522,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":0.00527914178631338,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":0.0051764101460375,"high":3991276232494.9,"least_effect":0.05,"low":2.40890082785512e-13,"metric":"cpu_s","muted":false,"pairs":2,"parameters":{"size":10},"port":"tool","ratio":0.980540086924315,"remedy":"max_pairs","step":"workload:sweep/size=10","together":true,"verdict":"inconclusive"},{"base":1734364.61307074,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":1765204.92906631,"high":2.22731434111702e47,"least_effect":0.05,"low":4.65080297752707e-48,"metric":"max_rss_bytes","muted":false,"pairs":2,"parameters":{"size":100},"port":"tool","ratio":1.01778191031064,"remedy":"max_pairs","step":"workload:sweep/size=100","together":true,"verdict":"inconclusive"},{"base":0.000775981958553161,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":0.000764490026095828,"high":2.48282051541672e181,"least_effect":0.05,"low":3.9092646652235e-182,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":0.985190464377857,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":0.00510840836268989,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":true,"head":0.00509237626261061,"high":5.71142971523927e23,"least_effect":0.05,"low":1.73990252763275e-24,"metric":"cpu_s","muted":false,"pairs":2,"parameters":{"size":100},"port":"tool","ratio":0.996861625198883,"remedy":"max_pairs","step":"workload:sweep/size=100","together":true,"verdict":"inconclusive"},{"base":2,"cause":null,"gates":false,"head":3,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"code_lines","muted":false,"pairs":1,"port":"tool","ratio":1.5,"step":"loc","verdict":"regressed"},{"base":0.0106416741328909,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":false,"head":0.0197309883464354,"high":9.97210079041111e88,"least_effect":0.25,"low":3.44739548848635e-89,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.85412446388031,"remedy":null,"step":"analyze:todo","together":false,"verdict":"inconclusive","waiting":{"high":9.97210079041111e88,"low":3.44739548848635e-89,"ratio":1.84297438365457,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.0192642239708734,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":false,"head":0.0123223406714123,"high":null,"least_effect":0.25,"low":0,"metric":"wall_s","muted":false,"pairs":2,"parameters":{"size":100},"port":"tool","ratio":0.639648951862431,"remedy":null,"step":"workload:sweep/size=100","together":false,"verdict":"inconclusive","waiting":{"high":null,"low":0,"ratio":0.645892463509036,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.0229190094188185,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":false,"head":0.0148773212260249,"high":null,"least_effect":0.25,"low":0,"metric":"wall_s","muted":false,"pairs":2,"parameters":{"size":10},"port":"tool","ratio":0.649125839348417,"remedy":null,"step":"workload:sweep/size=10","together":false,"verdict":"inconclusive","waiting":{"high":null,"low":0,"ratio":0.649125839348417,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.0196639092885975,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":false,"head":0.0275095137640146,"high":4.31229031659665e215,"least_effect":0.25,"low":4.53856033242338e-216,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.39898498107732,"remedy":null,"step":"perft","together":false,"verdict":"inconclusive","waiting":{"high":5.10415787460229e202,"low":3.74570705031694e-203,"ratio":1.38270315457905,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":0.00273324545512638,"cause":null,"certain":false,"confidence":0.999615384615385,"gates":false,"head":0.00201515188197267,"high":2.71159056575395e216,"least_effect":0.25,"low":2.00462981552858e-217,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":0.737274392313769,"remedy":null,"step":"build","together":false,"verdict":"inconclusive","waiting":{"high":3.20782067093491e196,"low":1.72868514329815e-197,"ratio":0.744668512575218,"remedy":"max_pairs","verdict":"inconclusive"}},{"base":1708032.0,"cause":null,"gates":false,"head":1847296.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"parameters":{"size":100},"port":"tool","ratio":1.08153477218225,"remedy":null,"step":"workload:sweep/size=100","verdict":"inconclusive"},{"base":1617920.0,"cause":null,"gates":false,"head":1671168.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"parameters":{"size":10},"port":"tool","ratio":1.03291139240506,"remedy":null,"step":"workload:sweep/size=10","verdict":"inconclusive"},{"base":2494464.0,"cause":null,"gates":false,"head":2576384.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":1.03284072249589,"remedy":null,"step":"perft","verdict":"inconclusive"},{"base":999424.0,"cause":null,"gates":false,"head":1032192.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":1.0327868852459,"remedy":null,"step":"build","verdict":"inconclusive"},{"base":1990656,"cause":null,"gates":false,"head":2019328,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":1.01440329218107,"remedy":null,"step":"analyze:todo","verdict":"inconclusive"}],"head":{"id":"5ef0dfe88f0b775119a040c047f9141d365918a2","label":"5ef0dfe88f","subject":"Add a second line"},"least_effect":0.05,"ports":[{"added_steps":[],"name":"tool","removed_steps":[],"status":"compared"}],"remarks":[{"kind":"apart","port":"tool","step":"analyze:todo","text":"sampled one side after the other, which is less precise, since its manifest says exclusive"}],"status":"inconclusive","summary":"No regression was shown; 2 improved, 10 inconclusive; 1 step could not be compared: tool workload:broken.","untimed":["tool workload:broken"],"validations":[{"built":true,"cached":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.03,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.812,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.237,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.011,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.045,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.078,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.009,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions","variant":"head"}]}');
INSERT INTO "outcomes" VALUES('06b2ec14803fcfcf6862fb0e9','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":["The shard play is lost: it left no database."]}');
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
INSERT INTO "results" VALUES('06b2ec1341405aac835238c3c','after','4b825dc642cb6eb9a060e54bf8d69288fbee4904','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec13422beaeb5e266c2a8','after','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec13422beaeb5e266c2a8','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec134559dcdca40802432','after','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec134559dcdca40802432','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec134eac184b6e1c0d077','after','47173918c782a7f86f391e08521f011fac333348','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec134eac184b6e1c0d077','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1363f24fcda8ce5fc9c','after','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1363f24fcda8ce5fc9c','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2ec13643a892afcbf15b89','after','47173918c782a7f86f391e08521f011fac333348','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2ec13643a892afcbf15b89','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2ec1373743aed9f54b72fb','after','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1373743aed9f54b72fb','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec13744a34f34e9127171','after','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec13744a34f34e9127171','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec13f454be469761ba59e','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec13f454be469761ba59e','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1404b4a973af9ccb046','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1404b4a973af9ccb046','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1408a745dc6e8538af6','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1408a745dc6e8538af6','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1428a98a727639e9739','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1428a98a727639e9739','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec142abab53b284046513','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec142abab53b284046513','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2ec142e18090695d18b1e1','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2ec142e18090695d18b1e1','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2ec1439842167676239b49','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1439842167676239b49','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec14496b08af32f216135','base','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec14496b08af32f216135','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec144d751fa6faf52eca9','base','47173918c782a7f86f391e08521f011fac333348','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec144d751fa6faf52eca9','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec145b2dd2d76158c2773','base','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec145b2dd2d76158c2773','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec145d11158afb75565f7','base','47173918c782a7f86f391e08521f011fac333348','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2ec145d11158afb75565f7','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2ec145d2f9f8ef4cafa9a3','base','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec145d2f9f8ef4cafa9a3','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1468eca0e2b54cdc1d9','base','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec1468eca0e2b54cdc1d9','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec146e61588b4359c67c2','base','47173918c782a7f86f391e08521f011fac333348','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2ec146e61588b4359c67c2','head','58529cb3f77f6f79a0e98ac2a219ab1141020bef','ok',0,NULL,NULL);
CREATE TABLE run_measurements (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    measurement_id TEXT NOT NULL REFERENCES measurements,
    cached INTEGER NOT NULL, -- 1 if an earlier run measured it
    PRIMARY KEY (run_id, measurement_id)
) WITHOUT ROWID;
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec1341405aac835238c3c',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec13422beaeb5e266c2a8',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec134559dcdca40802432',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec134eac184b6e1c0d077',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec1363f24fcda8ce5fc9c',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec13643a892afcbf15b89',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec1373743aed9f54b72fb',0);
INSERT INTO "run_measurements" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec13744a34f34e9127171',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec1341405aac835238c3c',1);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec13f454be469761ba59e',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec1404b4a973af9ccb046',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec1408a745dc6e8538af6',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec1428a98a727639e9739',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec142abab53b284046513',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec142e18090695d18b1e1',0);
INSERT INTO "run_measurements" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec1439842167676239b49',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec14496b08af32f216135',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec144d751fa6faf52eca9',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec145b2dd2d76158c2773',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec145d11158afb75565f7',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec145d2f9f8ef4cafa9a3',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec1468eca0e2b54cdc1d9',0);
INSERT INTO "run_measurements" VALUES('06b2ec144399052aed198c719','06b2ec146e61588b4359c67c2',0);
CREATE TABLE run_validations (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    validation_id TEXT NOT NULL REFERENCES validations,
    cached INTEGER NOT NULL,
    PRIMARY KEY (run_id, validation_id)
) WITHOUT ROWID;
INSERT INTO "run_validations" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec1360922029da3649224',0);
INSERT INTO "run_validations" VALUES('06b2ec125511ef1d1f5a4ba6a','06b2ec1362de2d1404b5d5b02',0);
INSERT INTO "run_validations" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec14211f99459ef70200e',0);
INSERT INTO "run_validations" VALUES('06b2ec13f82d5fbe63d7c5b18','06b2ec1424ff72c9dbb592efe',0);
INSERT INTO "run_validations" VALUES('06b2ec144399052aed198c719','06b2ec1360922029da3649224',1);
INSERT INTO "run_validations" VALUES('06b2ec144399052aed198c719','06b2ec1424ff72c9dbb592efe',1);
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
INSERT INTO "runs" VALUES('06b2ec125511ef1d1f5a4ba6a','run','first','2026-12-25T19:16:53.455Z','2026-12-25T19:17:11.879Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','aab1aa1feb2c55193f2c1a846bbe857b4e6132b4','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec1384fd524e4aec6a757','match','first','2026-12-25T19:17:12.853Z','2026-12-25T19:17:12.925Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec138c35ad9131900ac1f','compare','first','2026-12-25T19:17:12.154Z','2026-12-25T19:17:12.334Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','aab1aa1feb2c55193f2c1a846bbe857b4e6132b4','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec139c533fd922fe28fec','quality','first','2026-12-25T19:17:13.053Z','2026-12-25T19:17:14.567Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec13a3a8f23b172ba16ad','match','first','2026-12-25T19:17:14.833Z','2026-12-25T19:17:15.223Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec13bc3d8f3d75e5d4e62','match','first','2026-12-25T19:17:15.365Z','2026-12-25T19:17:15.443Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec13ce626d9408f6ff4b3','night','first','2026-12-25T19:17:16.664Z','2026-12-25T19:17:16.815Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec13f82d5fbe63d7c5b18','run','second','2026-12-25T19:17:19.559Z','2026-12-25T19:17:23.734Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','5ef0dfe88f0b775119a040c047f9141d365918a2','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec144399052aed198c719','compare','second','2026-12-25T19:17:24.141Z','2026-12-25T19:17:27.055Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','5ef0dfe88f0b775119a040c047f9141d365918a2','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2ec14803fcfcf6862fb0e9','night','second','2026-12-25T19:17:28.508Z','2026-12-25T19:17:28.612Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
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
INSERT INTO "setups" VALUES('139204bd8dd4b8168032684b89c4c6e124528861','{"rules":"390821727e82901ce1c619aed89861fd2e58aa1c","sources":["**/*.py"]}','','method 1');
INSERT INTO "setups" VALUES('5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8','{"run":"true"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('5c6ec1b8fbed4220cc05f51d66ffed231382410a','{"run":"! grep -r TODO src"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('77ab7da2a44be841bedd012049518bbb780d4a7b','{"build":"true","expect":"{\"dialect\":null,\"perft\":true,\"protocol\":\"line\",\"tasks\":[{\"answer\":\"197281\",\"depth\":4,\"fen\":\"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\"},{\"answer\":\"97862\",\"depth\":3,\"fen\":\"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\"},{\"answer\":\"422333\",\"depth\":4,\"fen\":\"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1\"},{\"answer\":\"43238\",\"depth\":4,\"fen\":\"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\"}]}","input":"fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\nperft 4\nfen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\nperft 3\nfen r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1\nperft 4\nfen 8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1\nperft 4\nquit\n","run":"plybench-ref"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('aee7ea7b8ffd5f7410922c7068e7dd823cad9bce','{"build":"true","run":"echo it broke; exit 3"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('fbda889d0876126d24e8ac8165752b93d1bf28dc','{"build":"true","metrics":{"found":{"better":"higher","pattern":"found ([0-9]+)","unit":"items"}},"run":"echo found $((10 * $(cat src/*.py src/*/*.py | wc -l)))"}','tool 1.0','method 1, hyperfine 1.20.0');
INSERT INTO "setups" VALUES('a90408e20381705e035741c1723fb62c34463acd','{"build":"true","metrics":{"found":{"better":"higher","pattern":"found ([0-9]+)","unit":"items"}},"run":"echo found $((100 * $(cat src/*.py src/*/*.py | wc -l)))"}','tool 1.0','method 1, hyperfine 1.20.0');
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
INSERT INTO "validations" VALUES('06b2ec1362de2d1404b5d5b02','ad99da6fc1328e2c6e222dacf55613f061072790','2026-12-25T19:17:10.324Z','tool','before','1fcfdacc91231edd2fafe32a75a7f1817b4192a1','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev aab1aa1feb --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.009,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.282,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.153,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.011,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.024,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2ec1360922029da3649224','1af1983748aba189ad8f213edc5b5ce938283c57','2026-12-25T19:17:10.347Z','tool','after','47173918c782a7f86f391e08521f011fac333348','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.062,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.348,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.26,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.058,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.034,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.001,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
INSERT INTO "validations" VALUES('06b2ec14211f99459ef70200e','c2d3a2fce6c4a3e61acd6fc567e22a6a78566e21','2026-12-25T19:17:22.319Z','tool','before','0caf1f450737ca07e1da144bfe6f8c07a4fb240f','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 5ef0dfe88f --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.021,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.264,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.249,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.022,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.072,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2ec1424ff72c9dbb592efe','8c9d82b94aa56e60503c4d55fa1b46ccc9c885a4','2026-12-25T19:17:22.354Z','tool','after','58529cb3f77f6f79a0e98ac2a219ab1141020bef','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.03,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.812,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.237,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.011,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.045,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.078,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.009,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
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
