// Package leafscan reads rows straight from the leaf pages of an SQLite file, for
// when the pages that lead to them are damaged. It follows the published file
// format, https://sqlite.org/fileformat.html, and does not read the log.
package leafscan

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"iter"
)

const (
	defaultPageBytes = 4096
	tableLeaf        = 0x0d
	leafHeaderBytes  = 8
	// maxRowBytes keeps a damaged length from being followed far.
	maxRowBytes = 1 << 20
)

// Row is a row of any table that has rowids.
type Row struct {
	ID int64
	// Values holds each stored column as an int64 or a string, or else nil.
	Values []any
}

// Rows yields every row that can be decoded, in the order of the file. Free
// pages may still hold copies of rows, and rows that were deleted.
func Rows(file io.ReaderAt) iter.Seq[Row] {
	return func(yield func(Row) bool) {
		const mostFailures = 1000 // in a row: a bad stretch of disk is passed over, a dead disk is not
		page := make([]byte, pageBytes(file))
		for start, failures := int64(0), 0; failures < mostFailures; start += int64(len(page)) {
			if _, err := file.ReadAt(page, start); errors.Is(err, io.EOF) {
				return
			} else if failures++; err != nil {
				continue
			}
			failures = 0
			if page[0] != tableLeaf {
				continue
			}
			for i := range min(int(binary.BigEndian.Uint16(page[3:])), (len(page)-leafHeaderBytes)/2) {
				offset := int(binary.BigEndian.Uint16(page[leafHeaderBytes+2*i:]))
				if row, ok := readCell(file, page, min(offset, len(page))); ok && !yield(row) {
					return
				}
			}
		}
	}
}

func pageBytes(file io.ReaderAt) int {
	var header [18]byte
	_, _ = file.ReadAt(header[:], 0)
	size := int(header[16])<<8 | int(header[17])<<16 // 1 stands for 65,536
	if !bytes.HasPrefix(header[:], []byte("SQLite format 3")) || size < 512 || size > 1<<16 || size&(size-1) != 0 {
		return defaultPageBytes
	}
	return size
}

// readCell gathers a row from its page, and from the overflow pages of a long one.
func readCell(file io.ReaderAt, page []byte, offset int) (row Row, ok bool) {
	length, cell := varint(page[offset:])
	row.ID, cell = varint(cell)
	if length < 1 || length > maxRowBytes {
		return row, false
	}
	total := int(length)
	local := localBytes(total, len(page))
	if local > len(cell) || local < total && local+4 > len(cell) {
		return row, false
	}
	record, link := cell[:local:local], cell[local:]
	for len(record) < total {
		overflow := make([]byte, len(page))
		if _, err := file.ReadAt(overflow, (int64(binary.BigEndian.Uint32(link))-1)*int64(len(page))); err != nil {
			return row, false
		}
		record, link = append(record, overflow[4:]...), overflow
	}
	row.Values, ok = decode(record[:total])
	return row, ok
}

// localBytes is how much of a row is kept on its leaf page.
func localBytes(total, pageBytes int) int {
	most, least := pageBytes-35, (pageBytes-12)*32/255-23
	if total <= most {
		return total
	}
	if fitting := least + (total-least)%(pageBytes-4); fitting <= most {
		return fitting
	}
	return least
}

// decode reads a record: its header's length, a serial type for each column, and the values.
func decode(record []byte) (values []any, ok bool) {
	headerBytes, rest := varint(record)
	start := len(record) - len(rest)
	if headerBytes < int64(start) || headerBytes > int64(len(record)) {
		return nil, false
	}
	header, body := record[start:headerBytes], record[headerBytes:]
	for len(header) > 0 {
		var serialType int64
		serialType, header = varint(header)
		length := (serialType - 12) / 2
		if serialType >= 0 && serialType < 12 {
			length = [12]int64{0, 1, 2, 3, 4, 6, 8, 8}[serialType]
		}
		if length < 0 || length > int64(len(body)) {
			return nil, false
		}
		values, body = append(values, value(serialType, body[:length])), body[length:]
	}
	return values, len(body) == 0
}

func value(serialType int64, stored []byte) any {
	switch {
	case serialType >= 1 && serialType <= 6:
		number := int64(int8(stored[0]))
		for _, next := range stored[1:] {
			number = number<<8 | int64(next)
		}
		return number
	case serialType == 8 || serialType == 9:
		return serialType - 8
	case serialType >= 13 && serialType%2 == 1:
		return string(stored)
	}
	return nil
}

// varint reads SQLite's big-endian form, and gives -1 if the data ends first.
func varint(data []byte) (number int64, rest []byte) {
	for i, next := range data {
		if i == 8 {
			return number<<8 | int64(next), data[i+1:]
		}
		number = number<<7 | int64(next&0x7f)
		if next < 0x80 {
			return number, data[i+1:]
		}
	}
	return -1, nil
}
