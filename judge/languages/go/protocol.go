// The driver's side of the protocol in docs/development/languages.md.
// The names in these files start with judge, since they share a package with the solution.
package main

import (
	judgeOs "os"
	judgeStrconv "strconv"
	judgeSyscall "syscall"
	judgeUnsafe "unsafe"
)

const judgeInputs, judgeRecords, judgeTexts = 3, 4, 5
const judgeTaskAt, judgeMethodAt, judgeTypesAt, judgeOfferAt, judgeShowPrintsAt = 1, 2, 3, 5, 7
const judgeDouble, judgeInteger, judgeText, judgeCrashed, judgeGaveUp = 0, 1, 2, 3, 4

type judgeRecord struct {
	kind, value int64
	seconds     float64
	childBytes  int64
}

func (record judgeRecord) send() {
	judgeSyscall.Write(judgeRecords, (*[judgeUnsafe.Sizeof(record)]byte)(judgeUnsafe.Pointer(&record))[:])
}

// For what has been written to the texts since the last one.
func judgeTextRecord(seconds float64) judgeRecord {
	end, _ := judgeSyscall.Seek(judgeTexts, 0, 2)
	return judgeRecord{kind: judgeText, value: end, seconds: seconds}
}

// That many words and a case; nil at the end.
func judgeReadCase(wordsBefore int) []int64 {
	words := make([]int64, wordsBefore+len(judgeOs.Args[judgeTypesAt]))
	size, _ := judgeSyscall.Read(judgeInputs, judgeUnsafe.Slice((*byte)(judgeUnsafe.Pointer(&words[0])), 8*len(words)))
	if size <= 0 {
		return nil
	}
	return words
}

// server.go puts another in its place.
var judgeNextCase = func() (offer int, input []int64) {
	offer, _ = judgeStrconv.Atoi(judgeOs.Args[judgeOfferAt])
	return offer, judgeReadCase(0)
}
