// Answers cases with a Go function. docs/development/languages.md has the protocol.
package main

import (
	judgeFmt "fmt"
	judgeMath "math"
	judgeOs "os"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeTime "time"
)

type judgeOffer struct {
	name     string
	line     int
	function interface{}
}

func judgeIsNumber(kind judgeReflect.Type) bool {
	return judgeReflect.Int <= kind.Kind() && kind.Kind() <= judgeReflect.Float64
}

func (offer judgeOffer) fits(arity int) bool {
	kind := judgeReflect.TypeOf(offer.function)
	fits := kind.NumIn() == arity && kind.NumOut() == 1 && judgeIsNumber(kind.Out(0))
	for i := 0; fits && i < arity; i++ {
		fits = judgeIsNumber(kind.In(i))
	}
	return fits
}

func (offer judgeOffer) call(input []int64) judgeReflect.Value {
	function := judgeReflect.ValueOf(offer.function)
	arguments := make([]judgeReflect.Value, len(input))
	for i, value := range input {
		arguments[i] = judgeReflect.ValueOf(value).Convert(function.Type().In(i))
	}
	return function.Call(arguments)[0]
}

func (offer judgeOffer) flags(method string, arity int) (flags string) {
	if offer.name == "main" {
		return "remark main"
	}
	if !offer.fits(arity) {
		flags = "misfit "
	}
	if offer.name == method {
		flags += "site"
	}
	return flags
}

var judgeRecordFile, judgeTextFile = judgeOs.NewFile(judgeRecords, "records"), judgeOs.NewFile(judgeTexts, "texts")

func (offer judgeOffer) answer(input []int64) judgeRecord {
	if !offer.fits(len(input)) {
		judgeFmt.Fprintf(judgeOs.Stderr, "\n#fault unusable it must take %d numbers and return one\n", len(input))
		judgeOs.Exit(1)
	}
	start := judgeTime.Now()
	answer := offer.call(input)
	seconds := judgeTime.Since(start).Seconds()
	if answer.CanFloat() {
		return judgeRecord{kind: judgeDouble, value: int64(judgeMath.Float64bits(answer.Float())), seconds: seconds}
	}
	if answer.CanInt() {
		return judgeRecord{kind: judgeInteger, value: answer.Int(), seconds: seconds}
	}
	judgeFmt.Fprint(judgeTextFile, answer.Uint())
	return judgeTextRecord(seconds)
}

func judgeList(method string, arity int) {
	for _, offer := range judgeOffers {
		judgeFmt.Fprintf(judgeRecordFile, "\t%s\t%d\t%s\n", offer.name, offer.line, offer.flags(method, arity))
	}
	judgeRecordFile.WriteString(".\n")
}

func main() {
	if judgeOs.Args[judgeShowPrintsAt] == "1" {
		judgeFmt.Print("\x1e")
	}
	if judgeOs.Args[judgeTaskAt] != "try" {
		judgeDebug.SetMaxStack(128 << 20)
		judgeList(judgeOs.Args[judgeMethodAt], len(judgeOs.Args[judgeTypesAt]))
	}
	for offer, input := judgeNextCase(); input != nil; offer, input = judgeNextCase() {
		judgeOffers[offer].answer(input).send()
	}
}
