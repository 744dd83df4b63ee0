// Opens each JSON record on standard input in puzz.link's own engine, which must
// write the same URL back, accept the solution, and refuse a spoilt one.
const assert = require("assert");
const fs = require("fs");
const pzpr = require("pzpr");

// Each enters one kind of answer, given the solution's value in a cell.
const entries = {
  regions(board, at) {
    board.border.each((border) => (border.qans = Number(differs(border, at))));
  },
  numbers(board, at) {
    entries.digits(board, at);
    entries.regions(board, at);
  },
  digits(board, at) {
    board.cell.each((cell) => cell.qnum < 0 && (cell.anum = at(cell)));
  },
  marks(board, at) {
    board.cell.each((cell) => (cell.qans = at(cell)));
  },
  loop(board, at) {
    board.border.each((border) => (border.line = Number(differs(border, at))));
  },
  path(board, at) {
    const [right, down, shaded] = [1, 2, 4];
    board.cell.each((cell) => (cell.qans = Number((at(cell) & shaded) > 0)));
    board.border.each((border) => (border.line = Number((at(border.sidecell[0]) & (border.isVert() ? right : down)) > 0)));
  },
};

const answers = {
  tatamibari: "regions", galaxies: "regions", shikaku: "regions", sashigane: "regions", fillomino: "numbers",
  nurikabe: "marks", akari: "marks", hitori: "marks", heyawake: "marks", lits: "marks", tapa: "marks", slitherlink: "loop",
  sudoku: "digits", starbattle: "marks", norinori: "marks", kurodoko: "marks", masyu: "path", yajilin: "path", country: "path",
};

const differs = (border, at) => at(border.sidecell[0]) !== at(border.sidecell[1]);

function enter(board, type, solution) {
  entries[answers[type]](board, (cell) => (cell.isnull ? 0 : solution[cell.by >> 1][cell.bx >> 1]));
  board.rebuildInfo();
}

function accepts({ url, type }, solution) {
  return new Promise((resolve) => {
    const puzzle = new pzpr.Puzzle({ type: "player" });
    puzzle.open(url, () => {
      assert.strictEqual(puzzle.getURL(pzpr.parser.URL_PZPRV3).split("?")[1], url.split("?")[1]);
      enter(puzzle.board, type, solution);
      resolve(puzzle.check(true).complete);
    });
  });
}

// spoilt gives every cell the value of the first, or changes the first if they all have it.
// Numbers all go up instead, as the clues among them stay as printed.
// A loop through cells gets a line more or less.
function spoilt({ type, solution }) {
  if (answers[type] === "path") return solution.map((row, r) => row.map((value, c) => (r + c === 0 ? value ^ (row.length > 1 ? 1 : 2) : value)));
  if (["numbers", "digits"].includes(answers[type])) return solution.map((row) => row.map((value) => value + 1));
  const first = solution[0][0];
  if (solution.flat().some((value) => value !== first)) return solution.map((row) => row.map(() => first));
  return solution.map((row, r) => row.map((value, c) => (r + c === 0 ? Number(!first) : value)));
}

async function main() {
  const records = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  for (const record of records) {
    assert(await accepts(record, record.solution), `solution refused: ${record.url}`);
    assert(!(await accepts(record, spoilt(record))), `nonsense accepted: ${record.url}`);
  }
  console.log(`${records.length} accepted`);
}

main();
