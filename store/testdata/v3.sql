-- A corpus as a release wrote it. Never change this file: every later release must open it.
PRAGMA application_id = 1196576838;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE runs (
  -- One row for each time that `batch` was started. Times are UTC, ISO 8601.
  id         INTEGER PRIMARY KEY,
  uid        TEXT NOT NULL UNIQUE, -- random; names the run in every file it is merged into
  command    TEXT NOT NULL,        -- the command line, quoted for a POSIX shell
  version    TEXT NOT NULL,        -- of gridproof
  encoder    TEXT NOT NULL,        -- version of the CNF encodings
  solver     TEXT NOT NULL,        -- the SAT solver and its version
  host       TEXT NOT NULL,
  pid        INTEGER NOT NULL,
  started_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,        -- a live run renews this every second
  ended_at   TEXT,                 -- NULL while running, and if killed
  -- running, finished, duration (its time was up), interrupted, failed or killed.
  -- A killed run cannot say so itself: the next batch does, or see run_history.
  ending     TEXT NOT NULL,
  stored     INTEGER NOT NULL,     -- rows that it added to puzzles
  rejected   INTEGER NOT NULL,     -- seeds that gave no puzzle
  skipped    INTEGER NOT NULL      -- seeds that were finished already
) STRICT;
INSERT INTO runs VALUES(1,'E2PI4AMZGQTK3VH6HTRUOLJBBI','batch --type tatamibari,fillomino --size 5x4 --seed ''héllo, world''','0.1.0','3','gophersat 1.4.0','localhost',1,'2026-12-31T07:14:46.246Z','2026-12-31T07:14:46.362Z','2026-12-31T07:14:46.362Z','finished',2,0,0);
INSERT INTO runs VALUES(2,'PLF7WT2E4Z3QBCFK3BCAZVV56T','batch --size 6 --seed 7','0.1.0','3','gophersat 1.4.0','localhost',1,'2026-12-31T07:14:46.403Z','2026-12-31T07:14:46.574Z','2026-12-31T07:14:46.574Z','finished',12,0,0);
INSERT INTO runs VALUES(3,'MB4L6ECB4Z7EHWYK7NIXU6PESN','batch --type tapa --size 6 --seed 7 --difficulty medium --symmetry mirror --no-check-proofs','0.1.0','3','gophersat 1.4.0','localhost',1,'2026-12-31T07:14:46.649Z','2026-12-31T07:14:46.740Z','2026-12-31T07:14:46.740Z','finished',1,0,0);
INSERT INTO runs VALUES(4,'MSANVTJHA64TFZ74VAN2OAT2I4','batch --type nurikabe --size 5 --seed late --timeout 1ns','0.1.0','3','gophersat 1.4.0','localhost',1,'2026-12-31T07:14:46.798Z','2026-12-31T07:14:46.853Z','2026-12-31T07:14:46.853Z','finished',0,1,0);
CREATE TABLE run_kinds (
  -- The time that a run's workers spent on each type, size and recipe. It is the time
  -- on the clock, summed over the workers, and takes in seeds that gave no puzzle or
  -- were cut short. Runs from before schema 3 have no rows.
  run_id            INTEGER NOT NULL REFERENCES runs,
  type              TEXT NOT NULL,
  width             INTEGER NOT NULL,
  height            INTEGER NOT NULL,
  recipe            TEXT NOT NULL,
  stored            INTEGER NOT NULL, -- rows that the run added to puzzles
  rejected          INTEGER NOT NULL, -- seeds that gave no puzzle
  generating_micros INTEGER NOT NULL,
  proving_micros    INTEGER NOT NULL,
  PRIMARY KEY (run_id, type, width, height, recipe)
) STRICT, WITHOUT ROWID;
INSERT INTO run_kinds VALUES(1,'fillomino',5,4,'v2',1,0,255,63729);
INSERT INTO run_kinds VALUES(1,'tatamibari',5,4,'v2',1,0,174,83414);
INSERT INTO run_kinds VALUES(2,'akari',6,6,'v2',1,0,172,1552);
INSERT INTO run_kinds VALUES(2,'fillomino',6,6,'v2',1,0,726,53348);
INSERT INTO run_kinds VALUES(2,'galaxies',6,6,'v2',1,0,94,204);
INSERT INTO run_kinds VALUES(2,'heyawake',6,6,'v2',1,0,717,7804);
INSERT INTO run_kinds VALUES(2,'hitori',6,6,'v2',1,0,341,6938);
INSERT INTO run_kinds VALUES(2,'lits',6,6,'v2',1,0,21365,18992);
INSERT INTO run_kinds VALUES(2,'nurikabe',6,6,'v2',1,0,493,11208);
INSERT INTO run_kinds VALUES(2,'sashigane',6,6,'v2',1,0,548,493);
INSERT INTO run_kinds VALUES(2,'shikaku',6,6,'v2',1,0,109,1888);
INSERT INTO run_kinds VALUES(2,'slitherlink',6,6,'v2',1,0,507,29585);
INSERT INTO run_kinds VALUES(2,'tapa',6,6,'v2',1,0,834,7221);
INSERT INTO run_kinds VALUES(2,'tatamibari',6,6,'v2',1,0,238,66348);
INSERT INTO run_kinds VALUES(3,'tapa',6,6,'v2,symmetry=mirror,difficulty=medium',1,0,11581,31975);
INSERT INTO run_kinds VALUES(4,'nurikabe',5,5,'v2',0,1,6218,14541);
CREATE TABLE puzzles (
  -- One row for each accepted seed. The SAT solver proved from the clues alone
  -- that there is exactly one solution, and it is the generator's.
  id            INTEGER PRIMARY KEY, -- order of insertion; differs between files
  type          TEXT NOT NULL,       -- its name in lower case, as 'nurikabe'
  width         INTEGER NOT NULL,
  height        INTEGER NOT NULL,
  seed          TEXT NOT NULL,       -- any text, in Unicode NFC
  recipe        TEXT NOT NULL,       -- generator version and options, as 'v2,max-region=5'
  seed_number   INTEGER              -- the seed if it is a plain integer, for sorting
    AS (CASE WHEN CAST(CAST(seed AS INTEGER) AS TEXT) = seed THEN CAST(seed AS INTEGER) END) STORED,
  difficulty    TEXT NOT NULL,       -- easy, medium, hard or expert
  score         INTEGER NOT NULL,    -- easy 0-999, medium 1000-1999, hard 2000-2999, expert 3000-3999
  clues         INTEGER NOT NULL,    -- how many are printed
  -- Equal for puzzles that are turns or mirrorings of each other. Exports show
  -- it as printf('%016x', fingerprint).
  fingerprint   INTEGER NOT NULL,
  -- Fingerprints are random, so each commit would rewrite all of one big index.
  -- Instead the index has eight shelves, and rows fill one at a time.
  shelf         INTEGER AS (id >> 18 & 7),
  url           TEXT NOT NULL,       -- the clues, as a puzz.link URL
  -- A JSON array of rows. A cell holds its region, numbered from 0 in order of first
  -- appearance; or its number; or 1 if shaded, a bulb, a star or inside the loop; or, with
  -- a loop through cells, the sum of 1 if it goes right, 2 if it goes down and 4 if shaded.
  solution      TEXT NOT NULL,
  run_id        INTEGER NOT NULL REFERENCES runs, -- has the encoder and solver versions
  cnf_variables INTEGER NOT NULL,    -- size of the formula that was refuted
  cnf_clauses   INTEGER NOT NULL,
  proof_micros  INTEGER NOT NULL,    -- time that the proof took
  proof_checked INTEGER NOT NULL,    -- 1 if our own checker replayed the refutation
  -- What the puzzle asks of its solver. All three are NULL in rows stored under schema 1.
  step_count    INTEGER,             -- steps of its solve path, as explained when it was stored
  techniques    TEXT,                -- a JSON array of those that the path uses, in alphabetical order
  effort        INTEGER              -- the cost of all steps, which rises with their tiers
) STRICT;
INSERT INTO puzzles VALUES(1,'fillomino',5,4,'héllo, world','v2','easy',375,8,1172120677496768773,'https://puzz.link/p?fillomino/5/4/k3g345254g4k','[[1,5,5,5,5],[3,3,3,4,5],[2,5,4,4,4],[2,5,5,5,5]]',1,63,213,397,1,12,'["one way out","only number left"]',12);
INSERT INTO puzzles VALUES(2,'tatamibari',5,4,'héllo, world','v2','medium',1444,8,-5404500892464609144,'https://puzz.link/p?tatamibari/5/4/112j12k2i33','[[0,1,2,2,2],[0,1,3,4,4],[0,1,3,5,5],[0,1,3,6,7]]',1,27,60,284,1,10,'["common cells","only clue in reach","only fit"]',16);
INSERT INTO puzzles VALUES(3,'fillomino',6,6,'7','v2','medium',1419,14,-5394665897349184314,'https://puzz.link/p?fillomino/6/6/h61i5g5i4g45h45g6i3g4i36h','[[6,6,6,1,5,5],[6,5,5,5,1,5],[6,4,5,4,5,5],[6,4,5,4,6,6],[4,4,3,4,4,6],[1,3,3,6,6,6]]',2,116,451,451,1,20,'["needed cell","one way out","only number left"]',26);
INSERT INTO puzzles VALUES(4,'tatamibari',6,6,'7','v2','easy',250,9,6856978174051134175,'https://puzz.link/p?tatamibari/6/6/12g3j3h3j2l1g2j3k','[[0,1,1,2,3,3],[0,4,4,4,3,3],[0,4,4,4,5,5],[0,4,4,4,6,6],[0,7,7,7,6,6],[8,7,7,7,6,6]]',2,103,633,254,1,12,'["only clue in reach","only fit"]',12);
INSERT INTO puzzles VALUES(5,'shikaku',6,6,'7','v2','easy',320,8,-6240633862092531278,'https://puzz.link/p?shikaku/6/6/h2h4g4g3v8g8g4h3h','[[0,0,1,2,3,3],[0,0,1,2,3,3],[4,5,5,2,6,6],[4,5,5,7,6,6],[4,5,5,7,6,6],[4,5,5,7,6,6]]',2,15,46,118,1,17,'["only clue in reach","only fit"]',17);
INSERT INTO puzzles VALUES(6,'akari',6,6,'7','v2','easy',280,8,5804873088881638096,'https://puzz.link/p?akari/6/6/cgcg.jbl.jbg.ia','[[0,1,0,0,0,1],[1,0,0,0,1,0],[0,0,0,1,0,0],[0,1,0,0,0,0],[0,0,0,0,1,0],[0,0,1,0,0,0]]',2,29,114,171,1,14,'["counting","last light","lit cells"]',14);
INSERT INTO puzzles VALUES(7,'heyawake',6,6,'7','v2','medium',1379,3,-4058410102650808218,'https://puzz.link/p?heyawake/6/6/oookkkg07s00h4g2g4','[[0,0,1,0,0,1],[1,0,0,0,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,0,1,0,0,0],[1,0,0,1,0,1]]',2,84,310,862,1,16,'["no cut","shaded apart","tight room","trying the room","two borders"]',22);
INSERT INTO puzzles VALUES(8,'galaxies',6,6,'7','v2','easy',307,10,8336757158531512769,'https://puzz.link/p?tentaisho/6/6/n46elenegeqceoere','[[0,1,2,3,3,3],[0,1,2,4,4,5],[1,1,6,6,7,5],[1,6,6,7,7,5],[1,6,6,7,8,8],[6,6,9,9,9,9]]',2,12,27,96,1,16,'["mirror image","only clue in reach"]',16);
INSERT INTO puzzles VALUES(9,'nurikabe',6,6,'7','v2','medium',1485,4,-6458664580946166043,'https://puzz.link/p?nurikabe/6/6/o7j2r3m5','[[0,0,0,0,0,0],[1,1,1,0,1,1],[1,0,0,1,1,0],[1,1,1,1,0,0],[1,0,0,0,1,0],[1,1,1,1,1,0]]',2,126,576,309,1,19,'["between islands","bottleneck","exact room","finished island","island exit","island shapes","no pool","one way out","out of reach","shapes and wall"]',34);
INSERT INTO puzzles VALUES(10,'sashigane',6,6,'7','v2','easy',437,7,7050914037266090062,'https://puzz.link/p?sashigane/6/6/kjlitinjphkh3o','[[0,1,1,2,2,3],[0,0,1,2,3,3],[4,4,4,4,5,5],[4,6,7,7,7,5],[8,6,6,9,7,10],[8,8,9,9,10,10]]',2,106,342,323,1,28,'["following an arm","joining the bend","only way to cover","two arms"]',28);
INSERT INTO puzzles VALUES(11,'hitori',6,6,'7','v2','medium',1492,36,-2485361087890072371,'https://puzz.link/p?hitori/6/6/466316245361135266312655514623631131','[[0,1,0,1,0,1],[0,0,0,0,0,0],[0,0,1,0,1,0],[0,1,0,1,0,1],[0,0,0,0,0,0],[0,1,0,1,0,1]]',2,37,116,206,1,29,'["no cut","no repeat","sandwich","shaded apart","twin cut"]',35);
INSERT INTO puzzles VALUES(12,'slitherlink',6,6,'7','v2','medium',1520,16,5078199989546913352,'https://puzz.link/p?slither/6/6/87cg21dh737dh12ag88d','[[1,0,1,1,1,1],[1,0,1,1,0,1],[1,0,0,1,0,1],[1,1,0,1,0,0],[0,1,1,1,1,1],[0,1,0,1,0,1]]',2,37,258,332,1,33,'["counting sides","dead end","diagonal 3s","inside and outside","line at a corner","no early loop","number in a corner"]',39);
INSERT INTO puzzles VALUES(13,'tapa',6,6,'7','v2','easy',250,6,5298744998726172888,'https://puzz.link/p?tapa/6/6/m7h2ja95t4ia7','[[1,1,1,0,0,0],[1,0,1,0,0,1],[1,1,0,0,0,1],[1,0,1,1,1,1],[1,1,1,0,0,1],[0,0,1,1,1,0]]',2,31,128,226,1,12,'["fitting runs","no pool","one way out"]',12);
INSERT INTO puzzles VALUES(14,'lits',6,6,'7','v2','easy',307,6,8815422476251175194,'https://puzz.link/p?lits/6/6/9k3okkb7jku0','[[1,0,1,1,0,1],[1,1,1,0,1,1],[1,0,0,0,0,1],[1,1,1,1,1,1],[0,1,0,0,1,0],[0,1,1,1,1,1]]',2,112,408,16443,1,16,'["clashing shapes","fitting shapes","no pool"]',16);
INSERT INTO puzzles VALUES(15,'tapa',6,6,'7','v2,symmetry=mirror,difficulty=medium','medium',1294,8,-5631952544295927475,'https://puzz.link/p?tapa/6/6/3j3mafh4t4334g','[[0,1,1,1,1,0],[1,1,0,0,1,1],[1,0,1,0,0,1],[0,0,1,0,0,1],[1,1,1,1,1,1],[1,0,0,0,0,1]]',3,29,212,464,0,12,'["fitting runs","no pool","one way out","runs and wall"]',15);
ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 VALUES('puzzles','puzzles_by_fingerprint','1000000 125000 1');
CREATE TABLE rejections (
  -- Seeds that gave no puzzle. A row goes when a later run stores its seed.
  type   TEXT NOT NULL,
  width  INTEGER NOT NULL,
  height INTEGER NOT NULL,
  seed   TEXT NOT NULL,
  recipe TEXT NOT NULL,
  -- exhausted: the generator used up its steps. Final; the rest are tried again.
  -- timeout, memory, fault: the verifier ran out of time or memory, or failed.
  -- disagreement: the verifier did not confirm the generator. A bug; please report it.
  reason TEXT NOT NULL,
  detail TEXT NOT NULL,
  url    TEXT,          -- the clues, if the generator got that far
  run_id INTEGER NOT NULL REFERENCES runs,
  PRIMARY KEY (type, width, height, seed, recipe)
) STRICT, WITHOUT ROWID;
INSERT INTO rejections VALUES('nurikabe',5,5,'late','v2','timeout','ran out of time after 1ns','https://puzz.link/p?nurikabe/5/5/2g5g4z',4);
CREATE UNIQUE INDEX puzzles_by_key ON puzzles (seed, type, width, height, recipe);
CREATE INDEX puzzles_in_order ON puzzles (type, width, height, seed_number, seed, recipe, difficulty, score, clues);
CREATE INDEX puzzles_by_grade ON puzzles (difficulty, score, type, width, height);
CREATE INDEX puzzles_by_fingerprint ON puzzles (shelf, fingerprint);
CREATE INDEX rejections_to_retry ON rejections (reason) WHERE reason <> 'exhausted';
CREATE VIEW distinct_puzzles AS
  -- Each puzzle once: of those that share a fingerprint, the one with the least key.
  SELECT * FROM puzzles AS p
  WHERE NOT EXISTS (
    SELECT 1 FROM puzzles AS twin INDEXED BY puzzles_by_fingerprint
    WHERE twin.shelf IN (0, 1, 2, 3, 4, 5, 6, 7) AND twin.fingerprint = p.fingerprint
      AND (twin.width, twin.height, coalesce(twin.seed_number, twin.seed), twin.recipe)
        < (p.width, p.height, coalesce(p.seed_number, p.seed), p.recipe))
;
CREATE VIEW summary AS
  -- What the corpus holds, by type, size and grade.
  SELECT type, width, height, difficulty,
    count(*) AS stored, count(DISTINCT fingerprint) AS distinct_puzzles,
    round(avg(clues), 1) AS mean_clues, min(score) AS min_score, max(score) AS max_score
  FROM puzzles GROUP BY type, width, height, difficulty ORDER BY type, width, height, min_score
;
CREATE VIEW verifications AS
  -- How each puzzle was proved.
  SELECT type, width, height, seed, recipe, encoder, solver,
    cnf_variables, cnf_clauses, proof_micros, proof_checked
  FROM puzzles JOIN runs ON runs.id = run_id
;
CREATE VIEW run_history AS
  -- The runs, with one that has been silent for half a minute shown as killed.
  SELECT id, started_at,
    round((julianday(updated_at) - julianday(started_at)) * 86400, 1) AS seconds,
    CASE WHEN ending = 'running' AND julianday(updated_at) < julianday('now', '-30 seconds')
      THEN 'killed' ELSE ending END AS ending,
    stored, rejected, skipped, host, version, command
  FROM runs
;
COMMIT;
