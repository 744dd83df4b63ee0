// Package gridproof holds the schema of a corpus. To make puzzles see package
// gen, and to read a corpus see package store.
package gridproof

import _ "embed"

//go:embed schema.sql
var schema string

// Schema returns the SQL that creates an empty corpus.
func Schema() string { return schema }
