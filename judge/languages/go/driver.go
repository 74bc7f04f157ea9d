// Answers cases with a Go function. docs/extending.md has the protocol.
// Its names start with judge, since it shares a package with the solution.
package main

import (
	judgeFmt "fmt"
	judgeMath "math"
	judgeOs "os"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeTime "time"
	judgeUnsafe "unsafe"
)

type judgeOffer struct {
	name     string
	line     int
	function interface{}
}

type judgeRecord struct {
	kind, value int64
	seconds     float64
	childBytes  int64
}

const judgeDouble, judgeInteger, judgeText = 0, 1, 2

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

func main() {
	judgeDebug.SetMaxStack(128 << 20)
	method, arity := judgeOs.Args[2], len(judgeOs.Args[3])
	chosen, _ := judgeStrconv.Atoi(judgeOs.Args[5])
	count, _ := judgeStrconv.Atoi(judgeOs.Args[6])
	records, texts := judgeOs.NewFile(4, "records"), judgeOs.NewFile(5, "texts")
	if judgeOs.Args[7] == "1" {
		judgeFmt.Print("\x1e")
	}
	for _, offer := range judgeOffers {
		judgeFmt.Fprintf(records, "\t%s\t%d\t%s\n", offer.name, offer.line, offer.flags(method, arity))
	}
	records.WriteString(".\n")
	if count > 0 && !judgeOffers[chosen].fits(arity) {
		judgeFmt.Fprintf(judgeOs.Stderr, "\n#fault unusable it must take %d numbers and return one\n", arity)
		judgeOs.Exit(1)
	}

	inputs := make([]int64, count*arity+1)
	judgeOs.NewFile(3, "inputs").ReadAt(judgeUnsafe.Slice((*byte)(judgeUnsafe.Pointer(&inputs[0])), 8*count*arity), 0)
	written := 0
	for i := 0; i < count; i++ {
		start := judgeTime.Now()
		answer := judgeOffers[chosen].call(inputs[i*arity : (i+1)*arity])
		record := judgeRecord{seconds: judgeTime.Since(start).Seconds()}
		if answer.CanFloat() {
			record.kind, record.value = judgeDouble, int64(judgeMath.Float64bits(answer.Float()))
		} else if answer.CanInt() {
			record.kind, record.value = judgeInteger, answer.Int()
		} else {
			size, _ := judgeFmt.Fprint(texts, answer.Uint())
			written += size
			record.kind, record.value = judgeText, int64(written)
		}
		records.Write((*[judgeUnsafe.Sizeof(record)]byte)(judgeUnsafe.Pointer(&record))[:])
	}
}
