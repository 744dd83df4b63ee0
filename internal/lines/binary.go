package lines

import "strings"

// binaryFiles lists the first bytes of the files that people mistake for text, each with what to tell them.
var binaryFiles = []struct{ start, advice string }{
	{"SQLite format 3", "this is a database, not text"},
	{"PK\x03\x04", "this is a zip archive or an office document, which gridproof does not read; save it as CSV or text"},
	{"\x1f\x8b", "this is a gzip file; pipe it through zcat"},
	{"PAR1\x15", "this is a Parquet file, which gridproof does not read; write the dataset with --format jsonl"},
	{"%PDF-", "this is a PDF, which gridproof does not read"},
}

// NotText says what kind of binary file starts with a line, or returns "".
func NotText(firstLine string) string {
	for _, file := range binaryFiles {
		if strings.HasPrefix(firstLine, file.start) {
			return file.advice
		}
	}
	return ""
}
