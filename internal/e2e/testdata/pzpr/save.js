// Saves each URL on standard input as puzz.link's editor does.
const fs = require("fs");
const pzpr = require("pzpr");

async function main() {
  for (const url of fs.readFileSync(0, "utf8").trim().split("\n")) {
    const puzzle = new pzpr.Puzzle({ type: "editor" });
    await new Promise((resolve) => puzzle.open(url, resolve));
    console.log(puzzle.getFileData(pzpr.parser.FILE_PZPR, {}));
  }
}

main();
