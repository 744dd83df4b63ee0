-- A corpus as a release wrote it. Never change this file: every later release must open it.
PRAGMA application_id = 1196576838;
PRAGMA user_version = 2;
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
INSERT INTO runs VALUES(1,'EA5IVBVPJ6CX42W6BESSACPEG3','batch --size 5x4 --seed ''héllo, world''','0.1.0','2','gophersat 1.4.0','localhost',1,'2026-12-26T11:16:30.625Z','2026-12-26T11:16:30.659Z','2026-12-26T11:16:30.659Z','finished',4,0,0);
INSERT INTO runs VALUES(2,'XXF52P5MJ2KNM7J5DPFUJEHDRT','batch --recipe v2 --size 6x5 --seed 7','0.1.0','2','gophersat 1.4.0','localhost',1,'2026-12-26T11:16:30.678Z','2026-12-26T11:16:30.724Z','2026-12-26T11:16:30.724Z','finished',12,0,0);
INSERT INTO runs VALUES(3,'K5FNMCQMNKATQVG7VAQSE35XLV','batch --recipe v2 --type tapa --size 6 --seed 7 --difficulty medium --symmetry mirror --no-check-proofs','0.1.0','2','gophersat 1.4.0','localhost',1,'2026-12-26T11:16:30.750Z','2026-12-26T11:16:30.795Z','2026-12-26T11:16:30.795Z','finished',1,0,0);
INSERT INTO runs VALUES(4,'O4H5X7NKEP25CKQEB3M5FLAVQK','batch --type nurikabe --size 5 --seed late --timeout 1ns','0.1.0','2','gophersat 1.4.0','localhost',1,'2026-12-26T11:16:30.809Z','2026-12-26T11:16:30.825Z','2026-12-26T11:16:30.825Z','finished',0,1,0);
CREATE TABLE puzzles (
  -- One row for each accepted seed. The SAT solver proved from the clues alone
  -- that there is exactly one solution, and it is the generator's.
  id            INTEGER PRIMARY KEY, -- order of insertion; differs between files
  type          TEXT NOT NULL,       -- its name in lower case, as 'nurikabe'
  width         INTEGER NOT NULL,
  height        INTEGER NOT NULL,
  seed          TEXT NOT NULL,       -- any text, in Unicode NFC
  recipe        TEXT NOT NULL,       -- generator version and options, as 'v1,max-region=5'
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
  -- appearance; or its number (Fillomino); or 1 if shaded, a bulb or inside the loop.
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
INSERT INTO puzzles VALUES(1,'tatamibari',5,4,'héllo, world','v1','easy',166,6,-6892352103648102490,'https://puzz.link/p?tatamibari/5/4/2h33p1g31g','[[0,0,0,1,2],[0,0,0,3,3],[4,5,5,3,3],[4,5,5,3,3]]',1,41,116,107,1,9,'["only clue in reach","only fit"]',9);
INSERT INTO puzzles VALUES(2,'fillomino',5,4,'héllo, world','v1','medium',1500,7,6582469463403682534,'https://puzz.link/p?fillomino/5/4/l454h231g1j','[[4,5,5,5,5],[4,4,5,4,4],[4,2,3,1,4],[1,2,3,3,4]]',1,57,151,1203,1,12,'["just enough room","needed cell","one way out"]',21);
INSERT INTO puzzles VALUES(3,'galaxies',5,4,'héllo, world','v1','easy',90,5,854503515064601163,'https://puzz.link/p?tentaisho/5/4/gej4eselej','[[0,0,1,2,2],[3,3,1,2,2],[3,3,4,4,4],[3,3,4,4,4]]',1,5,10,104,1,8,'["only clue in reach"]',8);
INSERT INTO puzzles VALUES(4,'nurikabe',5,4,'héllo, world','v1','medium',1411,3,6393585924343087962,'https://puzz.link/p?nurikabe/5/4/2l2o3h','[[0,1,1,1,1],[0,1,0,0,1],[1,1,1,1,1],[1,0,0,0,1]]',1,29,125,170,1,11,'["between islands","finished island","island shapes","no pool","out of reach"]',14);
INSERT INTO puzzles VALUES(5,'slitherlink',6,5,'7','v2','easy',482,16,-9003077561438521019,'https://puzz.link/p?slither/6/5/8dd1831d1361db7d','[[1,0,1,0,1,1],[1,1,1,0,1,0],[0,0,1,1,1,1],[0,1,1,0,0,0],[0,1,1,1,1,1]]',2,31,230,283,1,28,'["adjacent 3s","counting sides","dead end","diagonal 3s","inside and outside","number in a corner"]',28);
INSERT INTO puzzles VALUES(6,'akari',6,5,'7','v2','easy',210,8,-8968347400080341979,'https://puzz.link/p?akari/6/5/m9...l..5.m','[[0,1,0,0,0,0],[1,0,1,0,0,0],[0,1,0,0,0,0],[0,0,0,0,0,1],[0,0,0,1,0,0]]',2,23,88,131,1,8,'["counting","last light","lit cells"]',8);
INSERT INTO puzzles VALUES(7,'hitori',6,5,'7','v2','easy',433,30,2189478546283503590,'https://puzz.link/p?hitori/6/5/554234126455265646244653232546','[[1,0,1,0,0,0],[0,0,0,0,1,0],[1,0,0,1,0,1],[0,0,1,0,0,0],[1,0,0,0,1,0]]',2,31,97,210,1,23,'["no cut","no repeat","sandwich","shaded apart"]',23);
INSERT INTO puzzles VALUES(8,'tatamibari',6,5,'7','v2','easy',302,9,-3446230918913249564,'https://puzz.link/p?tatamibari/6/5/2h2g3j3i3j31i2i2g','[[0,0,0,1,1,2],[0,0,0,3,3,3],[4,4,5,3,3,3],[4,4,6,3,3,3],[7,7,6,8,8,8]]',2,60,178,123,1,13,'["only clue in reach","only fit"]',13);
INSERT INTO puzzles VALUES(9,'galaxies',6,5,'7','v2','easy',347,5,-5620261373077102415,'https://puzz.link/p?tentaisho/6/5/tepenezi8em','[[0,0,0,0,1,2],[0,0,0,0,1,2],[1,1,1,1,1,2],[1,3,4,4,4,4],[1,3,4,4,4,4]]',2,12,27,299,1,16,'["mirror image","only clue in reach"]',16);
INSERT INTO puzzles VALUES(10,'nurikabe',6,5,'7','v2','medium',1491,4,5814336011242779419,'https://puzz.link/p?nurikabe/6/5/9g5t3i1n','[[0,1,0,0,0,0],[0,1,1,0,1,1],[0,0,1,1,1,0],[0,0,1,0,1,0],[0,0,0,1,1,0]]',2,106,479,1586,1,17,'["between islands","bottleneck","exact room","finished island","island exit","island shapes","one way out","out of reach"]',29);
INSERT INTO puzzles VALUES(11,'shikaku',6,5,'7','v2','easy',166,6,-601696089043338452,'https://puzz.link/p?shikaku/6/5/3j6l9j3l3j6','[[0,0,0,1,1,1],[2,2,2,1,1,1],[2,2,2,3,3,3],[2,2,2,4,4,4],[5,5,5,4,4,4]]',2,7,12,188,1,6,'["only fit"]',6);
INSERT INTO puzzles VALUES(12,'heyawake',6,5,'7','v2','easy',361,3,7030620000698077605,'https://puzz.link/p?heyawake/6/5/ddddd001r2120k','[[0,0,1,0,0,0],[0,1,0,0,0,1],[0,0,1,0,0,0],[0,0,0,1,0,0],[0,1,0,0,0,1]]',2,32,125,144,1,17,'["counting","no cut","shaded apart","tight room","two borders"]',17);
INSERT INTO puzzles VALUES(13,'lits',6,5,'7','v2','easy',361,5,5319956108740450426,'https://puzz.link/p?lits/6/5/8at201pbro','[[1,0,1,1,1,0],[1,1,1,0,1,1],[0,1,0,1,1,0],[1,1,1,1,0,1],[0,0,0,1,1,1]]',2,93,328,498,1,17,'["fitting shapes","no pool"]',17);
INSERT INTO puzzles VALUES(14,'fillomino',6,5,'7','v2','medium',1454,12,-6514608410900729811,'https://puzz.link/p?fillomino/6/5/g3g3j622g5j4g422j5g2g','[[1,3,3,3,4,4],[4,4,6,2,2,4],[5,4,6,6,6,4],[5,4,2,2,6,6],[5,5,5,1,2,2]]',2,88,371,236,1,16,'["needed cell","one way out","only number left"]',25);
INSERT INTO puzzles VALUES(15,'sashigane',6,5,'7','v2','easy',400,5,1528730316122950434,'https://puzz.link/p?sashigane/6/5/6ogrjm4l3q','[[0,0,0,0,0,1],[0,2,3,3,1,1],[4,2,3,5,5,5],[4,2,2,6,6,5],[4,4,4,4,6,5]]',2,105,346,401,1,20,'["following an arm","joining the bend","only fit","only way to cover","two arms"]',20);
INSERT INTO puzzles VALUES(16,'tapa',6,5,'7','v2','easy',302,7,-3305013198323144806,'https://puzz.link/p?tapa/6/5/3n5g5haam5g2h3h','[[0,1,0,1,1,1],[1,1,0,0,1,0],[1,0,0,1,1,1],[1,1,1,1,0,1],[0,0,1,0,0,0]]',2,24,88,286,1,13,'["fitting runs","no pool","one way out"]',13);
INSERT INTO puzzles VALUES(17,'tapa',6,6,'7','v2,symmetry=mirror,difficulty=medium','medium',1294,8,-5631952544295927475,'https://puzz.link/p?tapa/6/6/3j3mafh4t4334g','[[0,1,1,1,1,0],[1,1,0,0,1,1],[1,0,1,0,0,1],[0,0,1,0,0,1],[1,1,1,1,1,1],[1,0,0,0,0,1]]',3,29,212,2019,0,12,'["fitting runs","no pool","one way out","runs and wall"]',15);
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
INSERT INTO rejections VALUES('nurikabe',5,5,'late','v1','timeout','ran out of time after 1ns','https://puzz.link/p?nurikabe/5/5/5s32o',4);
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
