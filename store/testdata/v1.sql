-- A corpus as the first release wrote it. Never change this file: every release must open it.
PRAGMA application_id = 1196576838;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE runs (
  id         INTEGER PRIMARY KEY,
  uid        TEXT NOT NULL UNIQUE,
  command    TEXT NOT NULL,
  version    TEXT NOT NULL,
  encoder    TEXT NOT NULL,
  solver     TEXT NOT NULL,
  host       TEXT NOT NULL,
  pid        INTEGER NOT NULL,
  started_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  ended_at   TEXT,
  ending     TEXT NOT NULL,
  stored     INTEGER NOT NULL,
  rejected   INTEGER NOT NULL,
  skipped    INTEGER NOT NULL
) STRICT;
INSERT INTO runs VALUES(1,'3TMUY7KLO3TC2CIA2WZQKZAQ2R','batch --db g.db --size 5x4 --seed 7 --seed ''héllo, world''','0.1.0','1','gophersat 1.4.0','localhost',1,'2026-12-25T13:32:10.270Z','2026-12-25T13:32:10.283Z','2026-12-25T13:32:10.283Z','finished',8,0,0);
INSERT INTO runs VALUES(2,'AM5WDINP3ABTIA6S3IKCIVSE27','batch --db g.db --type galaxies --size 6 --seed 7 --difficulty hard --max-region 9 --no-check-proofs','0.1.0','1','gophersat 1.4.0','localhost',1,'2026-12-25T13:32:10.305Z','2026-12-25T13:32:10.333Z','2026-12-25T13:32:10.333Z','finished',1,0,0);
INSERT INTO runs VALUES(3,'ZWJKIMEVDSE5LOPCM7DN7HGTYR','batch --db g.db --type nurikabe --size 5 --seed late --timeout 1ns','0.1.0','1','gophersat 1.4.0','localhost',1,'2026-12-25T13:32:10.352Z','2026-12-25T13:32:10.359Z','2026-12-25T13:32:10.359Z','finished',0,1,0);
CREATE TABLE puzzles (
  id            INTEGER PRIMARY KEY,
  type          TEXT NOT NULL,
  width         INTEGER NOT NULL,
  height        INTEGER NOT NULL,
  seed          TEXT NOT NULL,
  recipe        TEXT NOT NULL,
  seed_number   INTEGER
    AS (CASE WHEN CAST(CAST(seed AS INTEGER) AS TEXT) = seed THEN CAST(seed AS INTEGER) END) STORED,
  difficulty    TEXT NOT NULL,
  score         INTEGER NOT NULL,
  clues         INTEGER NOT NULL,
  fingerprint   INTEGER NOT NULL,
  shelf         INTEGER AS (id >> 18 & 7),
  url           TEXT NOT NULL,
  solution      TEXT NOT NULL,
  run_id        INTEGER NOT NULL REFERENCES runs,
  cnf_variables INTEGER NOT NULL,
  cnf_clauses   INTEGER NOT NULL,
  proof_micros  INTEGER NOT NULL,
  proof_checked INTEGER NOT NULL
) STRICT;
INSERT INTO puzzles VALUES(1,'tatamibari',5,4,'7','v1','easy',259,8,-5295513212426622322,'https://puzz.link/p?tatamibari/5/4/32g2g2i31i3h3h','[[0,1,1,2,2],[3,3,3,3,4],[5,6,6,7,7],[5,6,6,7,7]]',1,37,104,177,1);
INSERT INTO puzzles VALUES(2,'tatamibari',5,4,'héllo, world','v1','easy',166,6,-6892352103648102490,'https://puzz.link/p?tatamibari/5/4/2h33p1g31g','[[0,0,0,1,2],[0,0,0,3,3],[4,5,5,3,3],[4,5,5,3,3]]',1,44,143,173,1);
INSERT INTO puzzles VALUES(3,'fillomino',5,4,'7','v1','easy',375,6,2801089179244512551,'https://puzz.link/p?fillomino/5/4/k5g2g5h3h43i','[[5,5,5,5,1],[5,4,2,2,5],[4,4,3,5,5],[4,3,3,5,5]]',1,88,559,614,1);
INSERT INTO puzzles VALUES(4,'fillomino',5,4,'héllo, world','v1','medium',1500,7,6582469463403682534,'https://puzz.link/p?fillomino/5/4/l454h231g1j','[[4,5,5,5,5],[4,4,5,4,4],[4,2,3,1,4],[1,2,3,3,4]]',1,78,457,470,1);
INSERT INTO puzzles VALUES(5,'galaxies',5,4,'7','v1','easy',47,9,-8403592740670298211,'https://puzz.link/p?tentaisho/5/4/8ejeh44er28e','[[0,1,2,2,3],[4,1,1,5,3],[4,1,1,5,6],[7,7,1,8,6]]',1,2,4,101,1);
INSERT INTO puzzles VALUES(6,'galaxies',5,4,'héllo, world','v1','easy',90,5,854503515064601163,'https://puzz.link/p?tentaisho/5/4/gej4eselej','[[0,0,1,2,2],[3,3,1,2,2],[3,3,4,4,4],[3,3,4,4,4]]',1,9,18,74,1);
INSERT INTO puzzles VALUES(7,'nurikabe',5,4,'héllo, world','v1','medium',1411,3,6393585924343087962,'https://puzz.link/p?nurikabe/5/4/2l2o3h','[[0,1,1,1,1],[0,1,0,0,1],[1,1,1,1,1],[1,0,0,0,1]]',1,34,117,195,1);
INSERT INTO puzzles VALUES(8,'nurikabe',5,4,'7','v1','easy',333,4,9032877014497697354,'https://puzz.link/p?nurikabe/5/4/3l1g3n2g','[[0,1,1,0,0],[0,1,0,1,0],[0,1,1,1,1],[1,1,0,0,1]]',1,29,84,191,1);
INSERT INTO puzzles VALUES(9,'galaxies',6,6,'7','v1,max-region=9,difficulty=hard','hard',2389,7,7389716057987294301,'https://puzz.link/p?tentaisho/6/6/gemexepepexeme','[[0,0,1,1,1,1],[1,1,1,1,2,2],[3,3,3,3,2,2],[4,4,3,3,3,3],[4,4,5,5,5,5],[5,5,5,5,6,6]]',2,23,67,184,0);
ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 VALUES('puzzles','puzzles_by_fingerprint','1000000 125000 1');
CREATE TABLE rejections (
  type   TEXT NOT NULL,
  width  INTEGER NOT NULL,
  height INTEGER NOT NULL,
  seed   TEXT NOT NULL,
  recipe TEXT NOT NULL,
  reason TEXT NOT NULL,
  detail TEXT NOT NULL,
  url    TEXT,
  run_id INTEGER NOT NULL REFERENCES runs,
  PRIMARY KEY (type, width, height, seed, recipe)
) STRICT, WITHOUT ROWID;
INSERT INTO rejections VALUES('nurikabe',5,5,'late','v1','timeout','ran out of time after 1ns','https://puzz.link/p?nurikabe/5/5/l1l3m2i',3);
CREATE UNIQUE INDEX puzzles_by_key ON puzzles (seed, type, width, height, recipe);
CREATE INDEX puzzles_in_order ON puzzles (type, width, height, seed_number, seed, recipe, difficulty, score, clues);
CREATE INDEX puzzles_by_grade ON puzzles (difficulty, score, type, width, height);
CREATE INDEX puzzles_by_fingerprint ON puzzles (shelf, fingerprint);
CREATE INDEX rejections_to_retry ON rejections (reason) WHERE reason <> 'exhausted';
CREATE VIEW distinct_puzzles AS
  SELECT * FROM puzzles AS p
  WHERE NOT EXISTS (
    SELECT 1 FROM puzzles AS twin INDEXED BY puzzles_by_fingerprint
    WHERE twin.shelf IN (0, 1, 2, 3, 4, 5, 6, 7) AND twin.fingerprint = p.fingerprint
      AND (twin.width, twin.height, coalesce(twin.seed_number, twin.seed), twin.recipe)
        < (p.width, p.height, coalesce(p.seed_number, p.seed), p.recipe))
;
CREATE VIEW summary AS
  SELECT type, width, height, difficulty,
    count(*) AS stored, count(DISTINCT fingerprint) AS distinct_puzzles,
    round(avg(clues), 1) AS mean_clues, min(score) AS min_score, max(score) AS max_score
  FROM puzzles GROUP BY type, width, height, difficulty ORDER BY type, width, height, min_score
;
CREATE VIEW verifications AS
  SELECT type, width, height, seed, recipe, encoder, solver,
    cnf_variables, cnf_clauses, proof_micros, proof_checked
  FROM puzzles JOIN runs ON runs.id = run_id
;
CREATE VIEW run_history AS
  SELECT id, started_at,
    round((julianday(updated_at) - julianday(started_at)) * 86400, 1) AS seconds,
    CASE WHEN ending = 'running' AND julianday(updated_at) < julianday('now', '-30 seconds')
      THEN 'killed' ELSE ending END AS ending,
    stored, rejected, skipped, host, version, command
  FROM runs
;
COMMIT;
