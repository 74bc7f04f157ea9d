// Runs many variants of a Go file on a few cases, each in a process of its own. It takes over before the
// driver's main. docs/why.md has the protocol.
package main

import (
	judgeFmt "fmt"
	judgeMath "math"
	judgeOs "os"
	judgeExec "os/exec"
	judgeReflect "reflect"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
	judgeSyscall "syscall"
	judgeUnsafe "unsafe"
)

// Go initialises this before any global that uses it.
var judgeVariant, _ = judgeStrconv.Atoi(judgeOs.Getenv("JUDGE_VARIANT"))

type judgeProbe struct {
	seconds, tolerance float64
	mostMisses         int
	expected           []float64
	inputs             [][]string
}

func judgeNumber(word string) float64 {
	if value, err := judgeStrconv.ParseFloat(judgeStrings.TrimSpace(word), 64); err == nil {
		return value
	}
	return judgeMath.NaN()
}

func judgeReadProbe(task string, arity int) judgeProbe {
	words := judgeStrings.Fields(task)
	probe := judgeProbe{seconds: judgeNumber(words[0]), tolerance: judgeNumber(words[1]), mostMisses: int(judgeNumber(words[2]))}
	for at := 3; at < len(words); at += arity + 1 {
		probe.expected = append(probe.expected, judgeNumber(words[at]))
		probe.inputs = append(probe.inputs, words[at+1:at+1+arity])
	}
	return probe
}

// Gives each case to `answer`, until too many are missed.
func (probe judgeProbe) each(answer func(input []string) float64) {
	for i, misses := 0, 0; i < len(probe.inputs) && misses < probe.mostMisses; i++ {
		if value := answer(probe.inputs[i]); judgeMath.IsNaN(value) {
			misses += 2
		} else if judgeMath.Abs(value-probe.expected[i]) > probe.tolerance {
			misses++
		}
	}
}

func judgeChildrenSeconds() float64 {
	var usage judgeSyscall.Rusage
	judgeSyscall.Getrusage(judgeSyscall.RUSAGE_CHILDREN, &usage)
	return float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

func judgeTry(offer judgeOffer, words []string) (answer float64) {
	answer = judgeMath.NaN()
	defer func() { recover() }()
	input := make([]int64, len(words))
	for i, word := range words {
		input[i], _ = judgeStrconv.ParseInt(word, 10, 64)
	}
	return offer.call(input).Convert(judgeReflect.TypeOf(answer)).Float()
}

// The kernel ends it: confined, a child cannot send itself the signal by which Go interrupts a loop.
func judgeLimitCpu(seconds float64) {
	const processCpuClock = 2
	var timer int32
	event := [16]int32{2: int32(judgeSyscall.SIGKILL)} // a sigevent
	times := [2]judgeSyscall.Timespec{1: judgeSyscall.NsecToTimespec(int64(seconds * 1e9))}
	judgeSyscall.RawSyscall(judgeSyscall.SYS_TIMER_CREATE, processCpuClock, uintptr(judgeUnsafe.Pointer(&event)), uintptr(judgeUnsafe.Pointer(&timer)))
	judgeSyscall.RawSyscall6(judgeSyscall.SYS_TIMER_SETTIME, uintptr(timer), 0, uintptr(judgeUnsafe.Pointer(&times)), 0, 0, 0)
}

func judgeRunVariant(probe judgeProbe, name string) {
	judgeDebug.SetMaxStack(4 << 20)
	judgeLimitCpu(2 * probe.seconds)
	for _, offer := range judgeOffers {
		if offer.name == name && name == "main" {
			offer.function.(func())()
		} else if offer.name == name {
			probe.each(func(input []string) float64 {
				answer := judgeTry(offer, input)
				judgeSyscall.Write(judgeAnswers, []byte(judgeFmt.Sprint(answer, " ")))
				return answer
			})
		}
	}
}

// The judge's descriptor for texts, which a child inherits.
const judgeAnswers = 5

func judgeServe(probe judgeProbe, isProgram bool, arity, count int) {
	numbers := make([]int64, count*arity+1)
	judgeSyscall.Pread(3, judgeUnsafe.Slice((*byte)(judgeUnsafe.Pointer(&numbers[0])), 8*count*arity), 0)
	judgeSyscall.Write(4, []byte(".\n"))
	for i := 0; i < count; i++ {
		start := judgeChildrenSeconds()
		child := func() *judgeExec.Cmd {
			command := judgeExec.Command(judgeOs.Args[0], judgeOs.Args[1:]...)
			command.Env = append(judgeOs.Environ(), judgeFmt.Sprint("JUDGE_VARIANT=", numbers[i*arity]), "GOTRACEBACK=none")
			return command
		}
		if isProgram {
			probe.each(func(input []string) float64 {
				command := child()
				command.Stdin = judgeStrings.NewReader(judgeStrings.Join(input, " ") + "\n")
				output, _ := command.Output()
				answer := judgeNumber(string(output))
				judgeSyscall.Write(judgeAnswers, []byte(judgeFmt.Sprint(answer, " ")))
				return answer
			})
		} else {
			child().Run()
		}
		end, _ := judgeSyscall.Seek(judgeAnswers, 0, 2)
		record := judgeRecord{kind: judgeText, value: end, seconds: judgeChildrenSeconds() - start}
		judgeSyscall.Write(4, (*[judgeUnsafe.Sizeof(record)]byte)(judgeUnsafe.Pointer(&record))[:])
	}
}

func init() {
	form, name, task, arity := judgeOs.Args[1], judgeOs.Args[2], judgeOs.Args[3], len(judgeOs.Args[5])
	if _, isChild := judgeOs.LookupEnv("JUDGE_VARIANT"); isChild {
		judgeRunVariant(judgeReadProbe(task, arity), name)
	} else {
		judgeServe(judgeReadProbe(task, arity), form == "program", arity, int(judgeNumber(judgeOs.Args[8])))
	}
	judgeOs.Exit(0)
}
