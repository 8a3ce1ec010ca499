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
INSERT INTO "commits" VALUES('7b84d140e77c1fb3bb6a6c30f4a53535830ad11a','c49bf2c98cad2bdbb8a10da8951b53813a786d44','2026-12-25T15:00:39Z','Add a second line');
INSERT INTO "commits" VALUES('c49bf2c98cad2bdbb8a10da8951b53813a786d44',NULL,'2026-12-25T15:00:31Z','Begin');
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
INSERT INTO "measurement_remarks" VALUES('06b2e851529b4cf11df74d956',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e851855e071a1f335de40',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
INSERT INTO "measurement_remarks" VALUES('06b2e8519ad52829b858ff7c8',1,'apart','sampled one side after the other, which is less precise, since its manifest says exclusive');
CREATE TABLE measurements (
    id TEXT PRIMARY KEY,
    key TEXT NOT NULL, -- a digest of port, step, trees, setup, sampling and machine
    measured_at TEXT NOT NULL,
    machine TEXT NOT NULL,
    port TEXT NOT NULL,
    step TEXT NOT NULL,
    setup_id TEXT NOT NULL REFERENCES setups,
    tail REAL NOT NULL -- the chance of error allowed at each end of its intervals
, program TEXT, feature TEXT NOT NULL DEFAULT '', step_kind TEXT NOT NULL DEFAULT 'workload') WITHOUT ROWID;
INSERT INTO "measurements" VALUES('06b2e851526977a7e8b63ea73','a98949cd8bad203447cdbd3f989efb39082a69df','2026-12-25T15:00:37.137Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','rich-eval','lines');
INSERT INTO "measurements" VALUES('06b2e851529b4cf11df74d956','7d472e316778eaa1eaf37d9554caa7751484ae45','2026-12-25T15:00:37.257Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis');
INSERT INTO "measurements" VALUES('06b2e8515c26fa34117dee753','8feac82a9ab0288b11ab9c4b4e8d5a56bc8a96c1','2026-12-25T15:00:37.127Z','fixture','','calibration','91b4b3a9631cf7dd0bcfca07d48cd0163cce6872',0.025,'','','calibration');
INSERT INTO "measurements" VALUES('06b2e8515d206a0c1bde6f4ce','84c0af1020a98aba39ee480fca6a0bbbbe67643c','2026-12-25T15:00:37.186Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build');
INSERT INTO "measurements" VALUES('06b2e85160e87b8b15feddf29','ea5422bbc106ad146b3672d5519b399b8afb616f','2026-12-25T15:00:38.193Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine');
INSERT INTO "measurements" VALUES('06b2e8516d033c030cdd09925','c53c60524b921ec25919bfe09e21012a792dfa50','2026-12-25T15:00:38.253Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload');
INSERT INTO "measurements" VALUES('06b2e851817460416c7587d1f','fbf2b71e188368171d37912e06263cc6b9ee2441','2026-12-25T15:00:40.553Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','rich-eval','lines');
INSERT INTO "measurements" VALUES('06b2e851855e071a1f335de40','6f557968fff3f3535da1373da4276df1b2c4b896','2026-12-25T15:00:40.664Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.025,'chess','rich-eval','analysis');
INSERT INTO "measurements" VALUES('06b2e8518a7f82e97fb487102','fc6d77961c33551bb369115be8a521814d7530cc','2026-12-25T15:00:40.607Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.025,'chess','rich-eval','build');
INSERT INTO "measurements" VALUES('06b2e85191b3df0bcfc97f4bf','fd47c641efe6f3a4726d26365bf61bc5b78605b9','2026-12-25T15:00:41.563Z','fixture','tool','build','5139501851beef5ce5b8ceea2cc3f1aec7ab8fb8',0.0003125,'chess','','build');
INSERT INTO "measurements" VALUES('06b2e85191cae3af3709d592c','60a943b05fc61e5f921559cc5feac66f9b246971','2026-12-25T15:00:41.241Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.025,'chess','rich-eval','engine');
INSERT INTO "measurements" VALUES('06b2e851924b5835d5ed18082','2ca58d8a2c57aca3eb6b57b545bf6f1d589a4161','2026-12-25T15:00:41.522Z','fixture','tool','loc','9b85eb1f94d8ddbee3cc6235e6498fab50656e4c',0.0,'chess','','lines');
INSERT INTO "measurements" VALUES('06b2e85193867d685c271d5d5','96677d8b7c1ba89a55c240d85e5bd8a2bcf29e2a','2026-12-25T15:00:41.713Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.0003125,'chess','','workload');
INSERT INTO "measurements" VALUES('06b2e851988b73184578f24ba','88bf4cee9b3237615a29e080bd6bed6ddf118dd8','2026-12-25T15:00:41.275Z','fixture','tool','workload:broken','aee7ea7b8ffd5f7410922c7068e7dd823cad9bce',0.025,'chess','rich-eval','workload');
INSERT INTO "measurements" VALUES('06b2e8519a2517b083ea9328b','cd60d616abbd5b111cb76768fd4a1b39aa37efce','2026-12-25T15:00:41.674Z','fixture','tool','perft','77ab7da2a44be841bedd012049518bbb780d4a7b',0.0003125,'chess','','engine');
INSERT INTO "measurements" VALUES('06b2e8519ad52829b858ff7c8','448c9acfdc38eff47e965efd7410b23f21384628','2026-12-25T15:00:41.613Z','fixture','tool','analyze:todo','5c6ec1b8fbed4220cc05f51d66ffed231382410a',0.0003125,'chess','','analysis');
CREATE TABLE metrics (
    measurement_id TEXT NOT NULL,
    variant TEXT NOT NULL,
    metric TEXT NOT NULL,
    samples TEXT NOT NULL, -- JSON: every raw sample; the two variants' samples pair up by position
    PRIMARY KEY (measurement_id, variant, metric),
    FOREIGN KEY (measurement_id, variant) REFERENCES results ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','files','[2]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','after','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','code_lines','[1]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','files','[1]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851526977a7e8b63ea73','before','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','after','cpu_s','[0.003134,0.003027]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','after','max_rss_bytes','[1916928,2097152]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','after','tree_bytes','[2043904]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','after','wall_s','[0.003925828,0.003684587]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','before','cpu_s','[0.003021,0.002921]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','before','max_rss_bytes','[1933312,2031616]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','before','tree_bytes','[2011136]');
INSERT INTO "metrics" VALUES('06b2e851529b4cf11df74d956','before','wall_s','[0.003628762,0.005244386]');
INSERT INTO "metrics" VALUES('06b2e8515c26fa34117dee753','after','cpu_s','[0.487718,0.523344,0.446298,0.454792,0.497266,0.448513,0.437673,0.440534,0.432452]');
INSERT INTO "metrics" VALUES('06b2e8515c26fa34117dee753','after','max_rss_bytes','[2621440,2592768,2568192,2654208,2502656,2605056,2621440,2662400,2600960]');
INSERT INTO "metrics" VALUES('06b2e8515c26fa34117dee753','after','tree_bytes','[2539520]');
INSERT INTO "metrics" VALUES('06b2e8515c26fa34117dee753','after','wall_s','[0.490031795,0.537672558,0.45237013,0.463530089,0.504622896,0.462990289,0.442285013,0.444461427,0.435948733]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','after','cpu_s','[0.000607,0.000582]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','after','max_rss_bytes','[995328,876544]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','after','paired_cpu_s','[0.000581,0.000627]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','after','paired_max_rss_bytes','[983040,991232]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','after','tree_bytes','[1064960]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','after','wall_s','[0.001053662,0.001025099]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','before','cpu_s','[0.000598,0.000612]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','before','max_rss_bytes','[999424,1064960]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','before','paired_cpu_s','[0.000714,0.000619]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','before','paired_max_rss_bytes','[1064960,991232]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','before','tree_bytes','[876544]');
INSERT INTO "metrics" VALUES('06b2e8515d206a0c1bde6f4ce','before','wall_s','[0.001075934,0.001053782]');
INSERT INTO "metrics" VALUES('06b2e85160e87b8b15feddf29','after','cpu_s','[0.003341,0.003123]');
INSERT INTO "metrics" VALUES('06b2e85160e87b8b15feddf29','after','max_rss_bytes','[2494464,2494464]');
INSERT INTO "metrics" VALUES('06b2e85160e87b8b15feddf29','after','tree_bytes','[2547712]');
INSERT INTO "metrics" VALUES('06b2e85160e87b8b15feddf29','after','wall_s','[0.004120112,0.003981072]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','code_lines','[3]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','files','[2]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','after','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','files','[1]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851817460416c7587d1f','before','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','after','cpu_s','[0.002911,0.002697]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','after','max_rss_bytes','[2043904,2056192]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','after','tree_bytes','[2027520]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','after','wall_s','[0.003446521,0.003266795]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','before','cpu_s','[0.002884,0.003018]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','before','max_rss_bytes','[2097152,2088960]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','before','tree_bytes','[2060288]');
INSERT INTO "metrics" VALUES('06b2e851855e071a1f335de40','before','wall_s','[0.00349444,0.00356841]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','after','cpu_s','[0.000814,0.000794]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','after','max_rss_bytes','[995328,1064960]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','after','paired_cpu_s','[0.000695,0.000713]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','after','paired_max_rss_bytes','[876544,1064960]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','after','tree_bytes','[999424]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','after','wall_s','[0.001474871,0.001348644]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','before','cpu_s','[0.000767,0.000749]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','before','max_rss_bytes','[983040,987136]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','before','paired_cpu_s','[0.000892,0.000699]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','before','paired_max_rss_bytes','[991232,983040]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','before','tree_bytes','[1064960]');
INSERT INTO "metrics" VALUES('06b2e8518a7f82e97fb487102','before','wall_s','[0.001344557,0.001251222]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','base','cpu_s','[0.000638,0.000597]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','base','max_rss_bytes','[1064960,987136]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','base','paired_cpu_s','[0.000614,0.000626]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','base','paired_max_rss_bytes','[917504,876544]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','base','tree_bytes','[999424]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','base','wall_s','[0.001130777,0.001051117]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','head','cpu_s','[0.000593,0.00062]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','head','max_rss_bytes','[1064960,1064960]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','head','paired_cpu_s','[0.000563,0.00072]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','head','paired_max_rss_bytes','[987136,999424]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','head','tree_bytes','[1064960]');
INSERT INTO "metrics" VALUES('06b2e85191b3df0bcfc97f4bf','head','wall_s','[0.001090862,0.001109397]');
INSERT INTO "metrics" VALUES('06b2e85191cae3af3709d592c','after','cpu_s','[0.002525,0.002451]');
INSERT INTO "metrics" VALUES('06b2e85191cae3af3709d592c','after','max_rss_bytes','[2367488,2490368]');
INSERT INTO "metrics" VALUES('06b2e85191cae3af3709d592c','after','tree_bytes','[2506752]');
INSERT INTO "metrics" VALUES('06b2e85191cae3af3709d592c','after','wall_s','[0.00311462,0.002958939]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','code_lines','[2]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','files','[2]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','base','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','blank_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','code_lines','[3]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','comment_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','files','[2]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','signature_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','signature_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','test_files','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','test_lines','[0]');
INSERT INTO "metrics" VALUES('06b2e851924b5835d5ed18082','head','uncounted_files','[0]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','base','cpu_s','[0.003105,0.003372]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','base','max_rss_bytes','[2555904,2396160]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','base','paired_cpu_s','[0.003015,0.00314]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','base','paired_max_rss_bytes','[2535424,2514944]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','base','tree_bytes','[2502656]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','base','wall_s','[0.003650503,0.003967898]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','head','cpu_s','[0.003054,0.003129]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','head','max_rss_bytes','[2555904,2478080]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','head','paired_cpu_s','[0.003454,0.002935]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','head','paired_max_rss_bytes','[2445312,2535424]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','head','tree_bytes','[2482176]');
INSERT INTO "metrics" VALUES('06b2e8519a2517b083ea9328b','head','wall_s','[0.003600619,0.00369648]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','base','cpu_s','[0.002495,0.002677]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','base','max_rss_bytes','[2048000,2109440]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','base','tree_bytes','[1949696]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','base','wall_s','[0.003192115,0.003206552]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','head','cpu_s','[0.00274,0.002627]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','head','max_rss_bytes','[2002944,1982464]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','head','tree_bytes','[1916928]');
INSERT INTO "metrics" VALUES('06b2e8519ad52829b858ff7c8','head','wall_s','[0.003336084,0.003144936]');
CREATE TABLE outcomes (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    document TEXT NOT NULL, -- JSON, as the command's --json prints it
    PRIMARY KEY (run_id, kind, name)
);
INSERT INTO "outcomes" VALUES('06b2e8510275f04ac68e5bfdc','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e8516d4f33d94b0cadfa5','comparison','','{"base":{"id":"c49bf2c98cad2bdbb8a10da8951b53813a786d44","label":"c49bf2c98c","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"build","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"analyze:todo","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"perft","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"cpu_s","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"},{"base":null,"cause":"the same tree and manifest on both sides","gates":true,"head":null,"high":null,"low":null,"metric":"max_rss_bytes","pairs":0,"port":"tool","ratio":null,"step":"workload:broken","verdict":"unchanged"}],"head":{"id":"c49bf2c98cad2bdbb8a10da8951b53813a786d44","label":"c49bf2c98c","subject":"Begin"},"least_effect":0.05,"ports":[{"name":"tool","status":"unchanged"}],"remarks":[],"status":"ok","summary":"No regression. No port of head is new or changed, so nothing was run.","validations":[]}');
INSERT INTO "outcomes" VALUES('06b2e8516b1a0247d718baa87','match','reference, rich against simple','{"adjudication":true,"draws":0,"elo":0,"endings":{"adjudicated_draw":0,"adjudicated_win":2,"checkmate":0,"crash":0,"fifty_moves":0,"illegal_move":0,"insufficient_material":0,"repetition":0,"stalemate":0,"timeout":0},"games":2,"high":759.050836516177,"is_rich_against_simple":true,"losses":1,"low":-759.050836516176,"openings":null,"pairs":[0,0,1,0,0],"players":[{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"rich","options":[],"time_s":0.00127925099999998},{"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"moves":30,"name":"simple","options":[],"time_s":0.000451914000000025}],"port":"reference","score":0.5,"seed":1,"sprt":null,"too_thin":true,"wins":1}');
INSERT INTO "outcomes" VALUES('06b2e85160d67ca3ba599b9c2','quality','reference, self-play','{"breakdowns":{},"difference":{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"name":"rich - simple","top1":null,"top1_high":null,"top1_low":null},"games":1,"games_left_out":0,"games_read":1,"games_skipped":0,"judge":{"balanced_cp":200,"blunder_cp":200,"cached":0,"eval_correlation":null,"eval_positions":0,"name":"Stockfish 15.1","nodes":10000,"searched":2},"judged":{"games":0,"positions":0,"too_thin":true},"left_out":[],"missing":"top-1 and the breakdowns, which need human --games","players":[{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"simple","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null},{"blunder_rate":null,"blunder_rate_high":null,"blunder_rate_low":null,"clock":"cpu","command":null,"depth":1,"faults":{"crash":0,"illegal_move":0,"timeout":0},"first_fault":null,"first_fault_fen":null,"kind":"engine","mean_loss_cp":null,"mean_loss_cp_high":null,"mean_loss_cp_low":null,"moves":0,"name":"rich","nearest_band":null,"options":[],"time_s":0,"top1":null,"top1_high":null,"top1_low":null}],"port":"reference","positions":2,"sample":"random","seed":1,"skip_plies":0,"skipped":[],"source":null,"too_thin":true}');
INSERT INTO "outcomes" VALUES('06b2e851734fb22009b2da0f0','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":[]}');
INSERT INTO "outcomes" VALUES('06b2e8518ec88c56a9f92f76e','analyzer_check','','{"checks":[{"analyzer":"todo","cause":null,"output":null,"port":"tool","status":"rejected"}]}');
INSERT INTO "outcomes" VALUES('06b2e85196ee8f6614d8c59b5','comparison','','{"base":{"id":"c49bf2c98cad2bdbb8a10da8951b53813a786d44","label":"c49bf2c98c","subject":"Begin"},"budget_s":450,"changes":[{"base":null,"base_status":"failed","cause":"failed on both sides: exit code 3","gates":true,"head":null,"head_status":"failed","high":null,"low":null,"metric":"status","output":"it broke","pairs":0,"port":"tool","ratio":null,"reached":true,"step":"workload:broken","verdict":"inconclusive"},{"base":896790.179571564,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":993260.997756379,"high":7624348470173.14,"least_effect":0.05,"low":1.60894922813467e-13,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":1.10757345517644,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":2078492.99253089,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":1992677.68944604,"high":620684811.295362,"least_effect":0.05,"low":1.48083226842488e-9,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.958712729177713,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":0.00258439838260281,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00268290514181922,"high":8.02905465877711e24,"least_effect":0.05,"low":1.3422311082145e-25,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.03811593440064,"remedy":"max_pairs","step":"analyze:todo","together":false,"verdict":"inconclusive"},{"base":0.00307686528791886,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.00318394252460688,"high":1.03387584040054e45,"least_effect":0.05,"low":1.03572649810018e-45,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.03480075553143,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":0.000619970967062169,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":0.000636678882954351,"high":1.36609168418669e50,"least_effect":0.05,"low":7.72001846805755e-51,"metric":"cpu_s","muted":false,"pairs":2,"port":"tool","ratio":1.02694951341247,"remedy":"max_pairs","step":"build","together":true,"verdict":"inconclusive"},{"base":2525163.23754644,"cause":null,"certain":false,"confidence":0.999375,"gates":true,"head":2489960.38769455,"high":6194927095.38418,"least_effect":0.05,"low":1.56953050231621e-10,"metric":"max_rss_bytes","muted":false,"pairs":2,"port":"tool","ratio":0.986059178540042,"remedy":"max_pairs","step":"perft","together":true,"verdict":"inconclusive"},{"base":2,"cause":null,"gates":false,"head":3,"high":1.5,"least_effect":0.05,"low":1.5,"metric":"code_lines","muted":false,"pairs":1,"port":"tool","ratio":1.5,"step":"loc","verdict":"regressed"},{"base":999424.0,"cause":null,"gates":false,"head":1064960.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":1.0655737704918,"remedy":null,"step":"build","verdict":"inconclusive"},{"base":0.00380589326606698,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00364823465817647,"high":4077798225202.66,"least_effect":0.25,"low":2.25333928299154e-13,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":0.958575136802658,"remedy":null,"step":"perft","together":false,"verdict":"inconclusive","waiting":{"high":1.04806974856402,"low":0.947149248977349,"ratio":0.996332512381431,"verdict":"unchanged"}},{"base":1949696.0,"cause":null,"gates":false,"head":1916928.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.983193277310924,"remedy":null,"step":"analyze:todo","verdict":"inconclusive"},{"base":0.00319932535661505,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.0032391002872131,"high":113304641422824.0,"least_effect":0.25,"low":9.04657675633383e-15,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.01243228686192,"remedy":null,"step":"analyze:todo","together":false,"verdict":"inconclusive","waiting":{"high":1.16109137552902,"low":0.832866470727402,"ratio":1,"verdict":"unchanged"}},{"base":0.00109021966956618,"cause":null,"certain":false,"confidence":0.999375,"gates":false,"head":0.00110009046455916,"high":7.73366463389899e19,"least_effect":0.25,"low":1.3165684359874e-20,"metric":"wall_s","muted":false,"pairs":2,"port":"tool","ratio":1.00905395056476,"remedy":null,"step":"build","together":false,"verdict":"inconclusive","waiting":{"high":1.21425259155759,"low":0.854585527197104,"ratio":1.00905395056476,"verdict":"unchanged"}},{"base":2502656.0,"cause":null,"gates":false,"head":2482176.0,"high":null,"least_effect":0.05,"low":0,"metric":"tree_bytes","muted":false,"pairs":1,"port":"tool","ratio":0.991816693944354,"remedy":null,"step":"perft","verdict":"inconclusive"}],"head":{"id":"7b84d140e77c1fb3bb6a6c30f4a53535830ad11a","label":"7b84d140e7","subject":"Add a second line"},"least_effect":0.05,"ports":[{"added_steps":[],"name":"tool","removed_steps":[],"status":"compared"}],"remarks":[{"kind":"apart","port":"tool","step":"analyze:todo","text":"sampled one side after the other, which is less precise, since its manifest says exclusive"}],"status":"inconclusive","summary":"No regression was shown; 6 inconclusive; 1 step could not be compared.","validations":[{"built":true,"cached":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.006,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.123,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.11,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.002,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.025,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.015,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.002,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions","variant":"head"}]}');
INSERT INTO "outcomes" VALUES('06b2e851ac5219413613c8df0','night','','{"expected_ports":["tool"],"missing_ports":[],"problems":["The shard play is lost: it left no database."]}');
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
INSERT INTO "results" VALUES('06b2e851526977a7e8b63ea73','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851526977a7e8b63ea73','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851529b4cf11df74d956','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851529b4cf11df74d956','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8515c26fa34117dee753','after','4b825dc642cb6eb9a060e54bf8d69288fbee4904','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8515d206a0c1bde6f4ce','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8515d206a0c1bde6f4ce','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85160e87b8b15feddf29','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85160e87b8b15feddf29','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e8516d033c030cdd09925','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e8516d033c030cdd09925','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e851817460416c7587d1f','after','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851817460416c7587d1f','before','a1a01a231c30e0d52552d594e738d40debf0623f','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851855e071a1f335de40','after','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851855e071a1f335de40','before','a1a01a231c30e0d52552d594e738d40debf0623f','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8518a7f82e97fb487102','after','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8518a7f82e97fb487102','before','a1a01a231c30e0d52552d594e738d40debf0623f','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85191b3df0bcfc97f4bf','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85191b3df0bcfc97f4bf','head','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85191cae3af3709d592c','after','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85191cae3af3709d592c','before','a1a01a231c30e0d52552d594e738d40debf0623f','failed',NULL,'not timed, since the engine failed validation: rich-eval: accepts rich-eval, which this variant must be without',NULL);
INSERT INTO "results" VALUES('06b2e851924b5835d5ed18082','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e851924b5835d5ed18082','head','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',NULL,NULL,NULL);
INSERT INTO "results" VALUES('06b2e85193867d685c271d5d5','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e85193867d685c271d5d5','head','f75723b1d91fcc337b2119362451e841cfb6eaa3','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e851988b73184578f24ba','after','f75723b1d91fcc337b2119362451e841cfb6eaa3','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e851988b73184578f24ba','before','a1a01a231c30e0d52552d594e738d40debf0623f','failed',3,'exit code 3','it broke');
INSERT INTO "results" VALUES('06b2e8519a2517b083ea9328b','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8519a2517b083ea9328b','head','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8519ad52829b858ff7c8','base','478f66c0eb6c9c1faf807f65c43f20a4d817787c','ok',0,NULL,NULL);
INSERT INTO "results" VALUES('06b2e8519ad52829b858ff7c8','head','f75723b1d91fcc337b2119362451e841cfb6eaa3','ok',0,NULL,NULL);
CREATE TABLE run_measurements (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    measurement_id TEXT NOT NULL REFERENCES measurements,
    cached INTEGER NOT NULL, -- 1 if an earlier run measured it
    PRIMARY KEY (run_id, measurement_id)
) WITHOUT ROWID;
INSERT INTO "run_measurements" VALUES('06b2e8510275f04ac68e5bfdc','06b2e851526977a7e8b63ea73',0);
INSERT INTO "run_measurements" VALUES('06b2e8510275f04ac68e5bfdc','06b2e851529b4cf11df74d956',0);
INSERT INTO "run_measurements" VALUES('06b2e8510275f04ac68e5bfdc','06b2e8515c26fa34117dee753',0);
INSERT INTO "run_measurements" VALUES('06b2e8510275f04ac68e5bfdc','06b2e8515d206a0c1bde6f4ce',0);
INSERT INTO "run_measurements" VALUES('06b2e8510275f04ac68e5bfdc','06b2e85160e87b8b15feddf29',0);
INSERT INTO "run_measurements" VALUES('06b2e8510275f04ac68e5bfdc','06b2e8516d033c030cdd09925',0);
INSERT INTO "run_measurements" VALUES('06b2e8518ec88c56a9f92f76e','06b2e8515c26fa34117dee753',1);
INSERT INTO "run_measurements" VALUES('06b2e8518ec88c56a9f92f76e','06b2e851817460416c7587d1f',0);
INSERT INTO "run_measurements" VALUES('06b2e8518ec88c56a9f92f76e','06b2e851855e071a1f335de40',0);
INSERT INTO "run_measurements" VALUES('06b2e8518ec88c56a9f92f76e','06b2e8518a7f82e97fb487102',0);
INSERT INTO "run_measurements" VALUES('06b2e8518ec88c56a9f92f76e','06b2e85191cae3af3709d592c',0);
INSERT INTO "run_measurements" VALUES('06b2e8518ec88c56a9f92f76e','06b2e851988b73184578f24ba',0);
INSERT INTO "run_measurements" VALUES('06b2e85196ee8f6614d8c59b5','06b2e85191b3df0bcfc97f4bf',0);
INSERT INTO "run_measurements" VALUES('06b2e85196ee8f6614d8c59b5','06b2e851924b5835d5ed18082',0);
INSERT INTO "run_measurements" VALUES('06b2e85196ee8f6614d8c59b5','06b2e85193867d685c271d5d5',0);
INSERT INTO "run_measurements" VALUES('06b2e85196ee8f6614d8c59b5','06b2e8519a2517b083ea9328b',0);
INSERT INTO "run_measurements" VALUES('06b2e85196ee8f6614d8c59b5','06b2e8519ad52829b858ff7c8',0);
CREATE TABLE run_validations (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    validation_id TEXT NOT NULL REFERENCES validations,
    cached INTEGER NOT NULL,
    PRIMARY KEY (run_id, validation_id)
) WITHOUT ROWID;
INSERT INTO "run_validations" VALUES('06b2e8510275f04ac68e5bfdc','06b2e8515d01915d0e30ed0f3',0);
INSERT INTO "run_validations" VALUES('06b2e8510275f04ac68e5bfdc','06b2e8516110c3628d2900124',0);
INSERT INTO "run_validations" VALUES('06b2e8518ec88c56a9f92f76e','06b2e85184a9860c4e425cf8f',0);
INSERT INTO "run_validations" VALUES('06b2e8518ec88c56a9f92f76e','06b2e8519d240b1765d794170',0);
INSERT INTO "run_validations" VALUES('06b2e85196ee8f6614d8c59b5','06b2e8516110c3628d2900124',1);
INSERT INTO "run_validations" VALUES('06b2e85196ee8f6614d8c59b5','06b2e8519d240b1765d794170',1);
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
INSERT INTO "runs" VALUES('06b2e8510275f04ac68e5bfdc','run','first','2026-12-25T15:00:32.322Z','2026-12-25T15:00:38.283Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','c49bf2c98cad2bdbb8a10da8951b53813a786d44','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e85160d67ca3ba599b9c2','quality','first','2026-12-25T15:00:38.765Z','2026-12-25T15:00:39.374Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e8516b1a0247d718baa87','match','first','2026-12-25T15:00:38.704Z','2026-12-25T15:00:38.714Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12',NULL,'small','fcc9f3da0a4512298f97560fc37f524c99ce9825','[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e8516d4f33d94b0cadfa5','compare','first','2026-12-25T15:00:38.389Z','2026-12-25T15:00:38.553Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','c49bf2c98cad2bdbb8a10da8951b53813a786d44','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e851734fb22009b2da0f0','night','first','2026-12-25T15:00:39.743Z','2026-12-25T15:00:39.772Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
INSERT INTO "runs" VALUES('06b2e8518ec88c56a9f92f76e','run','second','2026-12-25T15:00:40.520Z','2026-12-25T15:00:41.304Z',1,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','7b84d140e77c1fb3bb6a6c30f4a53535830ad11a','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e85196ee8f6614d8c59b5','compare','second','2026-12-25T15:00:41.391Z','2026-12-25T15:00:41.734Z',0,'fixture','AMD EPYC',2,'Debian GNU/Linux 12','7b84d140e77c1fb3bb6a6c30f4a53535830ad11a','small','fcc9f3da0a4512298f97560fc37f524c99ce9825','["tool"]','0.1.0');
INSERT INTO "runs" VALUES('06b2e851ac5219413613c8df0','night','second','2026-12-25T15:00:42.169Z','2026-12-25T15:00:42.202Z',1,'AMD EPYC, 2 cores, Debian GNU/Linux 12','AMD EPYC',2,'Debian GNU/Linux 12',NULL,NULL,NULL,'[]','0.1.0');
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
INSERT INTO "validations" VALUES('06b2e8515d01915d0e30ed0f3','5dd33a7aafd4f7ce40e03458f747ce674c6a0e66','2026-12-25T15:00:37.693Z','tool','before','139b9d8cacd077aeb6752b3b8f23fe75f46af50e','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev c49bf2c98c --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.01,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.184,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.174,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.004,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.047,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e8516110c3628d2900124','62ecbec347b9fc56ce2989ddffa8a56496a574db','2026-12-25T15:00:38.165Z','tool','after','478f66c0eb6c9c1faf807f65c43f20a4d817787c','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.01,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.217,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.179,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.002,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.027,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.02,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.003,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
INSERT INTO "validations" VALUES('06b2e85184a9860c4e425cf8f','e3abd75fabad649f5ab46d84ad16e5a2afdfd61c','2026-12-25T15:00:40.928Z','tool','before','a1a01a231c30e0d52552d594e738d40debf0623f','fail','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":0,"bishop_pair":0,"chain":0,"connected":0,"doubled":0,"isolated":0,"king_attackers":0,"king_file":0,"material":0,"mobility":0,"outpost":0,"passed":0,"pst":0,"rook_open":0,"rook_semi_open":0,"rook_seventh":0,"shield":0,"tropism":0}},"faults":[{"cause":"accepts rich-eval, which this variant must be without","expected":null,"extra":[],"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","field":null,"got":null,"kind":"feature","last_command":null,"last_output":null,"missing":[],"moves":[],"phase":null,"replay":"printf ''rich-eval on\\nfen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\\nrich-eval on\\nquit\\n'' | plybench validate tool --rev 7b84d140e7 --before --replay --scenario small.json","seen":1,"stage":"rich-eval","term":null}],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.008,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.111,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.107,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.002,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.025,"status":"pass"},{"checked":0,"comparisons":0,"depth":null,"name":"rich-eval","reason":null,"seconds":0,"status":"fail"},{"checked":0,"comparisons":0,"depth":null,"name":"properties","reason":"its prerequisite, rich-eval, failed","seconds":0,"status":"skipped"}],"status":"fail","summary":"rich-eval: accepts rich-eval, which this variant must be without"}');
INSERT INTO "validations" VALUES('06b2e8519d240b1765d794170','ae81d44e8d546fd5f55165ccf35bbabfc8bbd66c','2026-12-25T15:00:41.220Z','tool','after','f75723b1d91fcc337b2119362451e841cfb6eaa3','pass','{"built":true,"coverage":{"rules":{"capture of a rook that may castle":5,"castling blocked":8,"castling into check":2,"castling kingside":11,"castling out of check":2,"castling queenside":6,"castling through an attack":4,"castling with the rook''s path attacked":4,"check":17,"checkmate":2,"double check":3,"double push":18,"double push blocked":6,"en passant":8,"en passant answers a check":2,"en passant leaves a check":0,"en passant opens the rank":2,"king retreats along a check":4,"king steps into check":43,"move along a pin":7,"move that ignores a check":11,"pinned piece":11,"promotion":20,"promotion by capture":10,"promotion in a corner":9,"stalemate":4},"terms":{"backward":2,"bishop_pair":14,"chain":13,"connected":19,"doubled":6,"isolated":54,"king_attackers":40,"king_file":94,"material":102,"mobility":81,"outpost":0,"passed":57,"pst":96,"rook_open":55,"rook_semi_open":2,"rook_seventh":1,"shield":29,"tropism":47}},"faults":[],"folder":"","name":"tool","notes":[],"positions":102,"seed":1,"stages":[{"checked":102,"comparisons":130,"depth":null,"name":"fen","reason":null,"seconds":0.006,"status":"pass"},{"checked":102,"comparisons":543,"depth":null,"name":"moves","reason":null,"seconds":0.123,"status":"pass"},{"checked":102,"comparisons":390,"depth":5,"name":"perft","reason":null,"seconds":0.11,"status":"pass"},{"checked":102,"comparisons":102,"depth":null,"name":"eval","reason":null,"seconds":0.002,"status":"pass"},{"checked":102,"comparisons":304,"depth":4,"name":"search","reason":null,"seconds":0.025,"status":"pass"},{"checked":102,"comparisons":297,"depth":2,"name":"rich-eval","reason":null,"seconds":0.015,"status":"pass"},{"checked":14,"comparisons":8,"depth":null,"name":"properties","reason":null,"seconds":0.002,"status":"pass"}],"status":"pass","summary":"7 stages passed on 102 positions"}');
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
       coalesce(json_extract(value, '$.together'), 0) AS together
FROM outcomes JOIN log USING (run_id), json_each(document, '$.changes')
WHERE outcomes.kind = 'comparison';
CREATE VIEW steps AS
SELECT log.run_id, kind, label, started_at, commit_id, committed_at, subject, m.machine, port, step, variant,
       status, cached, measured_at, m.id AS measurement_id, tree, toolchain, exit_code, cause, output,
       coalesce(program, '') AS program, feature, step_kind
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
