// Package store keeps a corpus of puzzles in one SQLite file, laid out as in
// schema.sql.
//
// [Open] gives a [Corpus] to query. It never changes the file, and holds no
// snapshot for long, so it may run for hours beside a batch without making the
// write-ahead log grow. [OpenWriter] gives a [Writer], which adds puzzles through
// a [Run] and merges other corpora; it alone migrates an older schema.
// A commit is on disk when it returns, and
// several processes on one machine may write at once.
//
// The store proves nothing: it records what its caller says was proved.
package store
