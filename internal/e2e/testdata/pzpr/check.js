// Opens each JSON record on standard input in puzz.link's own engine, which must
// write the same URL back, accept the solution, and refuse a spoilt one.
const assert = require("assert");
const fs = require("fs");
const pzpr = require("pzpr");

function enter(board, type, solution) {
  const at = (cell) => solution[cell.by >> 1][cell.bx >> 1];
  board.cell.each((cell) => {
    if (type === "nurikabe") cell.qans = at(cell);
    if (type === "fillomino" && cell.qnum < 0) cell.anum = at(cell);
  });
  board.border.each((border) => {
    border.qans = Number(at(border.sidecell[0]) !== at(border.sidecell[1]));
  });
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

async function main() {
  const records = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
  for (const record of records) {
    assert(await accepts(record, record.solution), `solution refused: ${record.url}`);
    const oneRegion = record.solution.map((row) => row.map(() => 1));
    assert(!(await accepts(record, oneRegion)), `nonsense accepted: ${record.url}`);
  }
  console.log(`${records.length} accepted`);
}

main();
