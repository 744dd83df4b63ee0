package format

import (
	"fmt"
	"slices"
	"strings"
)

const (
	a, b = "nurikabe/3/2/g2j", "fillomino/2/2/1i"
	urlA = "https://puzz.link/p?" + a
	urlB = "https://puzz.link/p?" + b
	both = a + " | " + b

	solved   = "[[1 3] [3 3]]"
	saveFile = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :8:Light Up\nCPARAMS :10:2x2b20s4d0\nDESC    :3:B1b"
)

var (
	sudokuLine, sudoku = "1" + strings.Repeat(".", 79) + "2", "sudoku/9/9/1zzzy2"
	allOnes            = strings.Repeat("1", 81)
	onesClaimed        = fmt.Sprint(slices.Repeat([][]int{slices.Repeat([]int{1}, 9)}, 9))
)

// forms holds texts with their outlines.
var forms = map[string]struct{ text, want string }{
	"urls":                {urlA + "\n\n# a comment\n" + b, both},
	"prose":               {"Try (" + urlA + ") or <" + urlB + ">, from https://example.org/2/3", both},
	"tsv":                 {"# url\tverdict\n" + urlA + "\tunique\tat 10:30; no wall\n" + urlB + "\tunique\tpzv.jp/p?" + b, both},
	"csv":                 {"name,URL,solution\n\"x, y\"," + urlA + ",\n,,\n#2," + urlB + ",\"[[1,3],[3,3]]\"", both + "[[1 3] [3 3]]"},
	"semicolons":          {"sep=;\nId;Link\n1;\"" + urlA + "\"\n2;" + urlB + ";", both},
	"url-like seeds":      {"seed,url\nnurikabe/1/1/1," + urlA + "\n\"two\n3x3:i\nlines\"," + urlB, both},
	"stray quote":         {"seed,url\n5\" board," + urlA + "\nx," + urlB, both},
	"jsonl":               {`{"url":"` + urlA + `"}` + "\n" + `{"URL":"` + urlB + `","solution":[[1,3],[3,3]]}`, both + "[[1 3] [3 3]]"},
	"grids":               {"nurikabe 3x2\n. 2 .\n# half way\n. . .\n┌──┐\n\nFilling 2\n1.\n..", both},
	"grid as csv":         {"Nurikabe,3x2,\n,2,\n,,\nfillomino;2x2\n1;.;\n.;.;", both},
	"symbols":             {"tatamibari 2x2\n+ ?\n- |\ngalaxies 2x1\no | @", "tatamibari/2/2/3.21 | tentaisho/2/1/2f"},
	"tatham":              {"5x3:52d5b1a5b3\n5x1:500a1\n5x3dn:ubb", "fillomino/5/3/52j5h1g5h3 | fillomino/5/1/5i1 | tentaisho/5/3/z22es"},
	"bad lines":           {urlA + "\nnonsense\n7x7#123\nnurikabe/2/2/$\n" + urlB, a + " | stdin:2 not a puzzle: expected a puzz. | stdin:3 this is a seed of Simon Tatham | stdin:4 \"$\" does not start with a clue | " + b},
	"bad grid row":        {"nurikabe 3x3\n. . .\n. x .\n. . .\n" + b, "stdin:3 \"x\" in column 2 is not a clue; | " + b},
	"short grid":          {"nurikabe 3x3\n. . .\n" + b, "stdin:1 the grid ends after 1 of its 3 | " + b},
	"huge grid":           {"nurikabe 300x3\n. . .\n. . .\n" + b, "stdin:1 size 300x3 is outside the limi | " + b},
	"bad records":         {`{"url":7}` + "\n{}\n" + `{"url":"` + b + `","width":3}`, "stdin:1 not a puzz.link URL: expected  | stdin:2 the record has no field \"url\"  | stdin:3 the record's type or size diff"},
	"fenced":              {"```csv\nurl\n" + urlA + "\n```", a},
	"bad first row":       {"id,url\n1,\n2," + urlB, "stdin:2 this row of the table has no p | " + b},
	"bad first URL":       {"nurikabe/3/x/j\n" + b, "stdin:1 \"3xx\" is not a size: write N o | " + b},
	"array":               {"[\n {\n  \"url\": \"" + urlA + "\"\n }\n]", a},
	"sizes as text":       {`{"url":"` + a + `","width":"3","height":2.0}`, a},
	"title like a header": {"25.12.2026\nFillomino 2024\nNurikabe 10x10\nid,url\n1," + urlA, a},
	"misspelt first grid": {"nurikab 3x2\n. 2 .\n" + b, "stdin:1 unknown puzzle type \"nurikab\": | " + b},
	"mangled first ID":    {"5x3dn;ubb\n" + b, "stdin:1 not a puzzle: expected a puzz. | " + b},
	"plain solutions":     {"link;solution\n" + urlB + ";1 3/3 3\n" + urlB + ";1333", b + "[[1 3] [3 3]] | " + b + "[[1 3] [3 3]]"},
	"unreadable solution": {"url,solution\n" + urlB + ",see page 3", "stdin:2 the field solution does not ho"},
	"numbered rows":       {"#1," + urlA + "\nn,url\n# 2," + urlB + "\n# " + urlA, both},
	"quotes in a TSV":     {"title\turl\n\"One\t" + urlA + "\nTwo\"\t" + urlB, both},
	"grid as TSV":         {"nurikabe 3x2\n\t2\t\n\t\t", a},
	"only a title":        {"My puzzles", "stdin:1 not a puzzle: expected a puzz."},

	// Claims are never dropped.
	"array of URLs":       {`["` + urlA + `",` + "\n" + `"` + urlB + `"]`, both},
	"array on one line":   {`[{"url":"` + a + `"}, {"url":"` + b + `","solution":[[1,3],[3,3]]}]`, both + solved},
	"pretty objects":      {"{\n  \"note\": \"}{\\\"\",\n  \"url\": \"" + b + "\",\n  \"solution\": [\n    [1, 3],\n    [3, 3]\n  ]\n}\n{\"url\":\"" + a + "\"}", b + solved + " | " + a},
	"array cut short":     {"[\n{\"url\":\"" + a + "\"},", a + " | stdin:1 the JSON array does not end"},
	"odd elements":        {`[{"url":"` + a + `"}, 7, ["` + b + `"]]`, a + " | stdin:1 not a JSON record | stdin:1 not a JSON record"},
	"record cut short":    {`{"url":"` + urlA + `","solution":[[1,` + "\n" + `{"url":"` + b + `"}`, "stdin:1 not a JSON record | " + b},
	"text after a record": {`{"url":"` + a + `"} ` + urlB, a + " | stdin:1 not a JSON record"},
	"text among records":  {`{"url":"` + a + `"}` + "\nthe disk is full", a + " | stdin:2 not a puzzle"},
	"record in a log":     {`INFO {"url":"` + urlB + `","clues":9}`, "stdin:1 this line makes a claim"},
	"YAML":                {"url: " + urlB + "\nsolution: [[1,3],[3,3]]", b + " | stdin:2 this line makes a claim"},
	"null cell":           {`{"url":"` + b + `","solution":[[1,3],[null,3]]}`, `stdin:1 the field solution at r2c1 holds "null"`},
	"numbers as text":     {`{"url":"` + b + `","solution":[["1","3"],["3","3"]]}`, b + solved},
	"null row":            {`{"url":"` + b + `","solution":[[1,3],null]}`, "stdin:1 the field solution has no list of numbers for row 2"},
	"null solution":       {`{"url":"` + b + `","solution":null}`, b},
	"two solutions":       {`{"url":"` + b + `","Solution":[[0,0],[0,0]],"solution":[[1,3],[3,3]]}`, "stdin:1 the field solution is given twice"},
	"signs in a solution": {"url,solution\n" + urlB + ",-1 3 3 3\n" + urlB + ",1 3 x 3", b + "[[-1 3] [3 3]] | stdin:3 the field solution at r2c1"},
	"long row":            {"name,url,solution\nx, y," + urlB + ",1333\nz," + urlA + ",", "stdin:2 this row of the table has 4 fields | " + a},
	"short row":           {"url,name,solution\n" + urlB + ",1333", "stdin:2 this row of the table has 2 fields"},
	"row cut short":       {"url,solution\n" + urlB + ",\"", "stdin:2 this row of the table opens a quote"},
	"wrong column":        {"url,solution\n1333," + urlB, "stdin:2 this row of the table has no puzzle"},
	"claim after lines":   {"url,note,solution\n" + urlB + ",\"one\ntwo\",1333", b + solved},
	"link under a table":  {"n,url,solution\n1," + urlB + ",1333\n" + urlA, b + solved + " | " + a},
	"commented header":    {"# url\tsolution\n" + urlB + "\t1333", b + solved},
	"glued to a word":     {"ID:5x3:ubbb\nLink:" + a + "\nLink:" + urlA + "です", "stdin:1 not a puzz.link | stdin:2 not a puzz.link | " + a},
	"column of numbers":   {"#,link,clues\n1," + urlA + ",some", "stdin:2 the field clues holds"},
	"no header":           {"x," + urlB + `,"[[1,3],[3,3]]"`, b + solved},
	"Markdown table":      {"| Name | Link | Solution |\n|:--|---|---|\n| x | [play](" + urlB + ") | 1333 |\n\nAnd then " + urlA, b + solved + " | " + a},
	"grid without header": {"My puzzle\n0 0 0\n0 1 0\n" + b, "stdin:1 not a puzzle | " + b},
	"misspelt size":       {a + "\nnurikabe 3y2\n010\n000", a + " | stdin:2 not a puzzle"},
	"misspelt Akari":      {"akri 2x2\n# .\n# 1\n" + b, "stdin:1 unknown puzzle type | " + b},
	"one row too many":    {"nurikabe 3x2\n- 2 -\n- - -\n- - -", "stdin:4 the grid has more rows than the 2 that its header gives: this would be row 3"},
	"wrapped link":        {"Try nurikabe/3/2/g2\nj", a + " | stdin:2 not a puzzle"},
	"short link":          {a + "\n* https://example.org/x7", a + " | stdin:2 not a puzz.link URL"},
	"garbled lines": {
		a + "\nnurikabe 5 5 k6l3h1o\nxQ7#kk2!!z\nTwo: nurikab/5x5/k6z\nTwo: 5x3dn;ubb\n\ufffd\ufffd\nSolution: ### #.#",
		a + " | stdin:2 not a | stdin:3 not a | stdin:4 not a | stdin:5 not a | stdin:6 not a | stdin:7 this line makes a claim",
	},
	"odd mistyped grids": {"akari 3 by 1\n# 1 .\nlit 3x2\nAAB\nABB\nnurikabe3x1\n・ 1 ・\n" + b, "stdin:1 not a puzzle | stdin:3 unknown puzzle type | stdin:6 not a puzzle | " + b},
	"space in a URL":     {`{"url":"` + site + `nurikabe/3/2/g 2j"}`, `stdin:1 `},
	"Akari row too many": {"akari 2x1\n# 1\n# .", "stdin:3 the grid has more rows"},
	"nested claims":      {`{"url":"` + b + `","meta":{"solution":[[0,0],[0,0]]}}` + "\n" + `{"all":[{"url":"` + b + `","clues":9}]}`, "stdin:1 the field meta holds a claim | stdin:2 the field all"},
	"puzzles in any field": {
		`{"url":"` + a + `","see":["` + strings.ReplaceAll(urlB, "/", `\/`) + `"],"page":"https://example.org/a/1/2"}` + "\nurl,second\n" + a + "," + urlB, both + " | " + both,
	},

	"bad element":           {"[\n {\n  \"url\": 'x'\n },\n {\n  \"url\": \"" + a + "\"\n }\n]\n" + b, "stdin:2 not a JSON record | " + both},
	"bad element on a line": {`[{"url":x},{"url":"` + a + `"}]`, "stdin:1 not a JSON record | " + a},
	"bad indented record":   {` {"url":x}` + "\n" + ` {"url":"` + a + `"}`, "stdin:1 not a JSON record | " + a},
	"pretty, cut short":     {"{\n \"url\": \"" + b + "\",\n{\n \"url\": \"" + a + "\"\n}", "stdin:1 not a JSON record | " + a},

	// Nor are claims under other names.
	"other headings":      {"url,Solution grid\n" + urlB + ",\"[[1,3],[3,3]]\"\nlink;Soln\n" + urlB + ";1 3/3 3", b + solved + " | " + b + solved},
	"other key":           {`{"url":"` + b + `","solvedBoard":[[1,3],[3,3]],"solution_checked":true,"answer_time":3,"solution_page":"https://example.org/7"}`, b + solved},
	"short other row":     {"url,name,Solution grid\n" + urlB + ",1333", "stdin:2 this row of the table has 2 fields"},
	"two headings":        {"url,solution,solution 2\n" + urlB + ",1333,1222", "stdin:2 the field solution is given twice"},
	"unknown heading":     {"url,Lösung\n" + urlA + ",111111\n" + urlA + ",#.#/###", "stdin:2 the field lösung holds a grid | stdin:3 the field lösung holds a grid"},
	"grids that are true": {`{"url":"` + a + `","grid":[[0,2,0],[0,0,0]],"id":"261225"}` + "\n" + `{"url":"` + b + `","x":[[1,3],[3,3]]}`, both},
	"rooms as a grid":     {`{"url":"lits/2/2/g8","rooms":[[4,7],[4,4]]}`, "lits/2/2/g8"},
	"grid beside a link":  {"7," + urlA + ",111111\n" + urlA + " 1 1 1 / 1 0 1\n" + urlA + "\t#.#/###", "stdin:1 this line makes a claim | stdin:2 this line makes | stdin:3 this line makes"},
	"claims in words":     {a + "\nSolution grid: 101 111\nThe answer is 101 111 000\nIt goes 101/111/111 I think\nrecipe: v2", a + " | stdin:2 this line | stdin:3 this line | stdin:4 not a puzzle | stdin:5 this line"},
	"spreadsheet errors":  {"url,solution\n#N/A,1333\n#REF!,1333", "stdin:2 this row of the table has no puzzle | stdin:3 this row"},
	"no-break spaces":     {"#\u00a0nurikabe\u00a03x3 seed \"1\" recipe v2: easy, score 500, 1 clues\nnurikabe\u00a03x2\n.2.\n...", "stdin:2 the record's type or size"},
	"grid in an object":   {`{"url":"` + a + `","meta":{"g":[[1,1,1],[1,1,1]],"n":2}}`, "stdin:1 the field meta holds a grid"},
	"grade in an object":  {`{"url":"` + a + `","Recipe name":"v2","grade":{"difficulty":"expert"}}`, "stdin:1 the field difficulty"},
	"odd rows":            {a + "\nSolution:\n# # #\n" + a + "\nrow: . . 2\n" + a + "\n⚪ ・ ⚫\n" + a + "\nААБ\nАББ", a + " | stdin:2 not a | " + a + " | stdin:5 not a | " + a + " | stdin:7 not a | " + a + " | stdin:9 not a"},
	"changed caption":     {`"# nurikabe 3x2 seed ""1"" recipe v2: expert, score 3500, 1 clues"` + "\n" + a, "stdin:1 this line makes a claim | " + a},
	"caption over a link": {`# nurikabe 3x3 seed "1" recipe v2: easy, score 500, 1 clues` + "\n" + a, "stdin:2 the record's type or size"},
	"stars":               {`{"url":"starbattle/2/2/1/00","stars":2}` + "\n" + `{"url":"` + a + `","stars":5}`, "stdin:1 the record's number of stars | " + a},

	// What could be a grid's row is never prose, a comment or a picture.
	"rows after a word":   {a + "\nLösung: 1 0 0 1 / 1 1 1 1\n" + b + "\nWeg: ┌ ─ ─ ┐", a + " | stdin:2 not a puzzle | " + b + " | stdin:4 not a puzzle"},
	"rows by number":      {a + "\nRow 1: 100\n" + b + "\n- r1 = [1, 3]", a + " | stdin:2 not a puzzle | " + b + " | stdin:4 not a puzzle"},
	"loop without spaces": {a + "\n┌──┐\n│┌┐│\n└┘└┘\n" + b, a + " | stdin:3 not a puzzle | " + b},
	"a model's reply":     {`{"url":"` + b + `","response":"3 3\n3 3"}`, b},
	"surplus rows": {
		"akari 4x1\n.1..\n#..#\nakari 3x1\n. 1 .\n\n# # #\nakari 3x1\n.1.\n#1#\n###\nlits 4x1\nAABB\nABCD\nmasyu 2x1\nW.\nWB\nakari 2x1\n,1\n#,2",
		"stdin:3 the grid has more | stdin:7 the grid has more | stdin:10 the grid has more | stdin:14 the grid has more | stdin:17 the grid has more | stdin:20 the grid has more",
	},
	"grids under titles": {
		a + "\nLITS\nAABBB\nAABCC\n" + a + "\n## Norinori\nabcd\nabdd\n" + a + "\nAkari\n#1#\n#2#\n" + a + "\nHitori\n2013\n2021\n" + a + "\nMasyu\n.WB.\n" + a + "\nRooms\naa aa ab",
		a + " | stdin:2 not a puzzle: this could | " + a + " | stdin:7 not a puzzle: this could | " + a + " | stdin:10 not a puzzle: this could | " +
			a + " | stdin:14 not a puzzle: this could | " + a + " | stdin:18 not a puzzle: this could | " + a + " | stdin:21 not a puzzle: this could",
	},
	"rooms at the top": {"aabbb\naabcc\n" + a, "stdin:1 not a puzzle: this could | " + a},
	"lone rows": {
		a + "\n#..#\n" + a + "\n# 1 #\n" + a + "\n#,,1,\n" + a + "\n┌ ┐ .\n" + a + "\nABBBC",
		a + " | stdin:2 not a | " + a + " | stdin:4 not a | " + a + " | stdin:6 not a | " + a + " | stdin:8 not a | " + a + " | stdin:10 not a",
	},
	"drawn boards":  {"Try this\n┌─┬─┐\n│1│ │\n└─┴─┘\n" + a + "\nnurikabe 2x1\n┌─┬─┐", "stdin:3 not a puzzle | " + a + " | stdin:7 this row"},
	"true comments": {"########\n########\n# - - -\n# 12\n#1.\n# 25.12.2026\n#\nROUND\n╔═══════╗\n║ Hello ║\nakari 2x1\n#1\n# next one\nThanks\n" + a + "\n┃ 2 ┃", "akari/2/1/.b | " + a},

	// The forms that are particular to some types.
	"Sudoku lines": {sudokuLine + "\nSudoku 9x9\n" + strings.ReplaceAll(sudokuLine, ".", "0") + " # easy\n" + `["` + sudokuLine + `"]`, sudoku + " | " + sudoku + " | " + sudoku},
	"Sudoku with its solution": {
		"quizzes,solutions\n" + sudokuLine + "," + allOnes + "\npuzzle,solution\n" + sudokuLine + "," + allOnes + "\n" + `{"quiz":"` + sudokuLine + `","solved":"` + allOnes + `"}`,
		sudoku + onesClaimed + " | " + sudoku + onesClaimed + " | " + sudoku + onesClaimed,
	},
	"cut Sudoku line": {sudokuLine[1:] + "\n" + sudokuLine, "stdin:1 not a puzzle: a Sudoku on one line has 81 characters, and this has 80 | " + sudoku},
	"Sudoku in boxes": {
		"sudoku 4\n+-----+-----+\n| 1 . | . . |\n| . . | 2 . |\n+-----+-----+\n| . . | . . |\n| . . | . 3 |\n+-----+-----+\nsudoku 4x4\n10 00\n00 20\n-----\n00│00\n00 03",
		"sudoku/4/4/1k2n3 | sudoku/4/4/1k2n3",
	},
	"Sudoku over its picture": {"sudoku 4\n1...\n..2.\n....\n...3\n┏━━━┳━━━┓\n┃1│2┃3│4┃", "sudoku/4/4/1k2n3"},
	"bad Sudoku":              {"sudoku 7x7\n. . .\nsudoku 4\n5...\n....\n....\n....", "stdin:1 a Sudoku is 4x4 | stdin:3 5 at r1c1"},
	"Star Battle":             {"Star Battle 2x2, 2 stars\nAB\nAA\nstarbattle,2x2,1 star\nA,B\nA,A", "starbattle/2/2/2/g8 | starbattle/2/2/1/g8"},
	"bad stars":               {"starbattle 2x2\nAB\nAA\nlits 2x2 2 stars\nAB\nAA", "stdin:1 the header must end with the number of stars | stdin:4 lits has no number of stars"},
	"pearls and arrows":       {"masyu 3x1\n○ . ●\nyajilin 4x1\n→2 D? x .\nCountry Road 2x1\n+-+-+\n|. 2|\n+-+-+", "mashu/3/1/b | yajilin/4/1/422.+a | country/2/1/02"},
	"pzprv3 variants": {
		"pzprv3\nv:\nnurikabe\n1\n1\n1\npzprv3\nnurikabe\nv:x\n1\n1\n1\npzprv3\nyajilin\n1\n2\nob\n. .\npzprv3.2\ncountry\n1\n2\ne\n0\n. .\n" +
			"pzprv3\nfillomino\n2\n1\n2\n.\n.\n.\n-X\npzprv3\ntentaisho\n1\n2\n1.X\n" + a,
		`stdin:2 the variant flag "v:" | stdin:9 the variant flag "v:x" | stdin:17 the variant flag "ob" | stdin:23 the variant flag "e" | ` +
			"stdin:34 this row has given borders | stdin:39 this row has blocked cells | " + a,
	},
	"pzprv3 surplus rows": {
		"pzprv3\nnurikabe\n2\n2\n1 .\n. .\n. 2\npzprv3\nhitori\n1\n2\n1 2\n2 1\n. .",
		"stdin:7 the pzprv3 file holds more | stdin:13 the pzprv3 file holds more",
	},
	"pzprv3 oddities": {
		"pzprv3\nyajilin\n1\n3\nb\n4,12 0,3 +\npzprv3\ntatamibari\n2\n1\na\n.\npzprv3.1\nlits\n2\n1\n\n\n1\n" +
			"pzprv3\nnurikabe\n2\n3\n. 2 .\n. . .\nTrialData(1)\n# 2 .\n. . .\n" + sudokuLine,
		"yajilin/3/1/4c03+/ | tatamibari/1/2/1g | lits/1/2/g | " + a + " | " + sudoku,
	},
	"files in links": {
		"See [it](" + site + "pzprv3/tapa/1/3/0%201,3%20./), or " + site + "pzprv3/nurikabe/2/3/. 2 . /. . . / here\n" +
			`{"url":"` + site + `pzprv3%2Ffillomino%2F2%2F2%2F1%20.%2F.%20.%2Fhistory:%7B%7D"}`,
		"tapa/3/1/0a9g | " + both,
	},
	"bad files in links": {site + "pzprv3/slither/1/1/f/4/\n" + site + "pzprv3/nurikabe/1/1/1/more", `stdin:1 the variant flag "f" | stdin:2 unexpected "more"`},

	// What people paste.
	"escapes":               {`<a href="` + site + `m&#38;nurikabe&#x2F;3/2/g2j">One</a> &lt;` + site + "fillomino/2/2/\u200b1<wbr>i&gt;", both},
	"odd prose":             {a + "\n第2問\n2026年12月25日のパズル\nRound-2:\n🎉\nAt r3c4 (10x10), see https://example.org/a1b2c3\n<p id=\"a1b2c3\">\n" + b, both},
	"options":               {"https://puzz.link/p?type=player&amp;a=b&" + a + "\nhttp://pzv.jp/p.html?m+" + b, both},
	"links in links":        {"https://example.org/url?q=https%3A%2F%2Fpuzz.link%2Fp%3Fnurikabe%252F3%252F2%252Fg2j&sa=D\n" + site + "http://pzv.jp/p?" + b, both},
	"punctuation":           {"Try " + urlA + "... Or “" + urlB + "/”!\n**" + urlA + "**? _" + urlB + "_:\n（" + urlA + "）。", both + " | " + both + " | " + a},
	"markup":                {`<li><a href="` + urlA + `">` + urlA + "</a></li>\n<p>\n## [Two](" + urlB + ")", both},
	"shortened label":       {"[puzz.link/p?nurikabe/3/2/g…](" + urlA + ")", a},
	"formulas":              {`=HYPERLINK("` + urlA + `";"One")` + "\nn,url\n" + `2,"=HYPERLINK(""` + urlB + `"",""Two"")"`, both},
	"a letter":              {"Hi,\nHere is one:\n" + urlA + "\n---\nNurikabe 10x10\nThe second, from 10:30, is\nharder.\n2.\n" + urlB + "\nRules: https://example.org/rules\nAnna", both},
	"mirrors":               {"name,link,mirror\nx," + urlA + ",http://pzv.jp/p?" + a + "/\ny," + urlA + "," + urlB, a + " | " + both},
	"puzzlink_url":          {`{"url":"https://example.org/7.htm","puzzlink_url":"` + urlA + `","penpa_url":"https://example.org/penpa-edit/#m=edit&p=A"}`, a},
	"Penpa+":                {"See https://example.org/penpa-edit/?m=solve&p=tVZ/3/4+a==&a=b", "stdin:1 this is a Penpa+ link"},
	"certificate":           {"c gridproof certificate of uniqueness\nc url " + urlA, "stdin:1 this is a certificate"},
	"spreadsheet file":      {"PK\x03\x04\n" + a, "stdin:1 this is a zip archive"},
	"empty cells":           {"nurikabe 3x2\n0 2 0\n0 0 0\nfillomino 2\n1-\n--\nslither 2x1\n0 -\ntatamibari 2x1\n- 0", both + " | slither/2/1/a | tatamibari/2/1/2g"},
	"doubtful cells":        {"nurikabe 3x1\n. 2 -\nsashigane 2x1\n0 .", `stdin:2 "-" in column 3 is not a clue | stdin:4 "0" in column 1 is not a clue`},
	"black cells":           {"akari 2x2\n# a comment\n# #\nx 0", "akari/2/2/...a"},
	"runs":                  {"tapa 3x1\n0 1,3 .\ntapa 3x1\n0;1/3;", "tapa/3/1/0a9g | tapa/3/1/0a9g"},
	"runs in a spreadsheet": {"tapa 3x1\n,\"1,3\",\ntapa 3x1\n1 3\t.\t\ntapa 3x1\n,1 3,1 2\ntapa 3x1\n. 1,3 1,2\t\t\ntapa 3x1\n1, 3, .\ntapa 3x1\n, \"1,3\",", "tapa/3/1/ga9g | tapa/3/1/a9h | tapa/3/1/ga9a8 | tapa/3/1/ga9a8 | tapa/3/1/13g | tapa/3/1/ga9g"},
	"printed names":         {"Spiral Galaxies 2x1\no | @\nLight Up 2x1\n# 1\nSlither Link 2x1\n0 .", "tentaisho/2/1/2f | akari/2/1/.b | slither/2/1/a"},
	"borders":               {"heyawake 3x2\n+-+-+-+\n|.|.|.|\n+ +-+ +\n|. . 0|\n+-+-+-+\nLITS 2x2\na A\na a", "heyawake/3/2/o80g | lits/2/2/g8"},
	"bad borders":           {"lits 2x1\n+-+\n|. .|\n+-+-+\nheyawake 2x1\n+-+-+\n|1 2|\n+-+-+", "stdin:2 expected a line of 3 corners | stdin:5 the number at r1c2 is the second"},

	"Tatham's pages":   {"https://example.org/js/singles.html#2x2:1221 (example.org/rect.html#2%3A2_2b).", "hitori/2/2/1221 | shikaku/2/2/22h"},
	"Tatham's others":  {"https://example.org/js/keen.html#3x3:a1\n3x3t1:i\nhttps://example.org/loopy.html#7x7t0%23123", "stdin:1 Simon Tatham's game \"keen\" | stdin:2 none of Simon | stdin:3 this is a seed"},
	"one-number size":  {"5:55w\nThen 3dk:123231312.", "fillomino/5/5/55zi | hitori/3/3/123231312"},
	"save files":       {saveFile + "\nMOVE    :4:L1,1\n" + saveFile, "akari/2/2/.b | akari/2/2/.b"},
	"save file, cut":   {strings.TrimSuffix(saveFile, "b"), "stdin:1 the save file's DESC"},
	"pzprv3 with work": {"pzprv3\nnurikabe\n2\n3\n# 2 + \n. . . \nhistory:{\n \"datas\": []\n}\npzprv3/fillomino/2/2/1 . /. . /. 3 /. . /1 /0 /0 0 /", both},
	"pzprv3 clues": {
		"pzprv3\ntatamibari\n1\n4\na b c -\npzprv3\ntentaisho\n1\n2\n1.2\npzprv3\nsashigane\n2\n4\n1 2 3 4\no o3 - .\npzprv3\ntapa\n1\n3\n0 1,3 -\n" +
			"pzprv3.1\nslither\n1\n2\n0 -\npzprv3\nheyawake\n2\n2\n2\n0 1\n0 0\n. 1\n. .\n. .\n. .\npzprv3\nlits\n2\n2\n2\n0 1\n0 0",
		"tatamibari/4/1/123./ | tentaisho/2/1/2f | sashigane/4/2/ghij.3@k | tapa/3/1/0a9./ | slither/2/1/0./ | heyawake/2/2/g8g1 | lits/2/2/g8",
	},
	"bad pzprv3": {
		"pzprv3\nnurikabe\n2\n3\n. 2 .\npzprv3\nkakuro\n2\n. .\npzprv3\nfillomino\n1\n2\n. .\n. .\n0\n1\n" + a,
		"stdin:5 the pzprv3 file ends | stdin:7 unknown puzzle type | stdin:17 the pzprv3 file holds more | " + a,
	},
}
