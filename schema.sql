-- A gridproof corpus. Needs SQLite 3.37 or later. docs/sql.md has example queries.
-- Comments stand inside the statements so that `.schema` in the shell shows them.

PRAGMA application_id = 1196576838; -- "GRPF"
PRAGMA user_version = 3;            -- the schema version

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

CREATE UNIQUE INDEX puzzles_by_key ON puzzles (seed, type, width, height, recipe);
CREATE INDEX puzzles_in_order ON puzzles (type, width, height, seed_number, seed, recipe, difficulty, score, clues);
CREATE INDEX puzzles_by_grade ON puzzles (difficulty, score, type, width, height);
CREATE INDEX puzzles_by_fingerprint ON puzzles (shelf, fingerprint);

-- Tells the planner that shelves are few, so that it can search them for a
-- fingerprint without being asked to.
ANALYZE sqlite_schema;
INSERT INTO sqlite_stat1 VALUES ('puzzles', 'puzzles_by_fingerprint', '1000000 125000 1');
ANALYZE sqlite_schema;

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

CREATE INDEX rejections_to_retry ON rejections (reason) WHERE reason <> 'exhausted';

CREATE VIEW distinct_puzzles AS
  -- Each puzzle once: of those that share a fingerprint, the one with the least key.
  SELECT * FROM puzzles AS p
  WHERE NOT EXISTS (
    SELECT 1 FROM puzzles AS twin INDEXED BY puzzles_by_fingerprint
    WHERE twin.shelf IN (0, 1, 2, 3, 4, 5, 6, 7) AND twin.fingerprint = p.fingerprint
      AND (twin.width, twin.height, coalesce(twin.seed_number, twin.seed), twin.recipe)
        < (p.width, p.height, coalesce(p.seed_number, p.seed), p.recipe));

CREATE VIEW summary AS
  -- What the corpus holds, by type, size and grade.
  SELECT type, width, height, difficulty,
    count(*) AS stored, count(DISTINCT fingerprint) AS distinct_puzzles,
    round(avg(clues), 1) AS mean_clues, min(score) AS min_score, max(score) AS max_score
  FROM puzzles GROUP BY type, width, height, difficulty ORDER BY type, width, height, min_score;

CREATE VIEW verifications AS
  -- How each puzzle was proved.
  SELECT type, width, height, seed, recipe, encoder, solver,
    cnf_variables, cnf_clauses, proof_micros, proof_checked
  FROM puzzles JOIN runs ON runs.id = run_id;

CREATE VIEW run_history AS
  -- The runs, with one that has been silent for half a minute shown as killed.
  SELECT id, started_at,
    round((julianday(updated_at) - julianday(started_at)) * 86400, 1) AS seconds,
    CASE WHEN ending = 'running' AND julianday(updated_at) < julianday('now', '-30 seconds')
      THEN 'killed' ELSE ending END AS ending,
    stored, rejected, skipped, host, version, command
  FROM runs;
