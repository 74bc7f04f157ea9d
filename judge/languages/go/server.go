// The task `try`. Go cannot fork, so a variant is this program started again, with its request in the environment.
package main

import (
	judgeFmt "fmt"
	judgeOs "os"
	judgeDebug "runtime/debug"
	judgeStrconv "strconv"
	judgeStrings "strings"
	judgeSyscall "syscall"
	judgeUnsafe "unsafe"
)

// The words of a request.
const judgeNumberIn, judgeOfferIn, judgeLoadTimeIn, judgeCaseTimeIn, judgeInputIn = 0, 1, 2, 3, 4
const judgeUnload = -1
const judgeUnloadedStatus = 93 // of a variant's process; 0 may be the solution's own exit

// The linker sets it.
var judgeForm string

// This file comes before the solution's, so this is initialised before any global there.
var judgeVariant = judgeStart()

func judgeStart() int {
	if words, isChild := judgeOs.LookupEnv("JUDGE_REQUEST"); isChild {
		var request []int64
		for _, word := range judgeStrings.Fields(words) {
			value, _ := judgeStrconv.ParseInt(word, 10, 64)
			request = append(request, value)
		}
		judgeBecomeVariant(request)
		return int(request[judgeNumberIn])
	}
	if judgeOs.Args[judgeTaskAt] == "try" {
		judgeServe()
	}
	return 0
}

// The kernel ends it: confined, a child cannot send itself the signal by which Go interrupts a loop.
func judgeTimer() (allow func(microseconds int64)) {
	const processCpuClock = 2
	var timer int32
	event := [16]int32{2: int32(judgeSyscall.SIGKILL)} // a sigevent
	judgeSyscall.RawSyscall(judgeSyscall.SYS_TIMER_CREATE, processCpuClock, uintptr(judgeUnsafe.Pointer(&event)), uintptr(judgeUnsafe.Pointer(&timer)))
	return func(microseconds int64) {
		times := [2]judgeSyscall.Timespec{1: judgeSyscall.NsecToTimespec(1000 * microseconds)}
		judgeSyscall.RawSyscall6(judgeSyscall.SYS_TIMER_SETTIME, uintptr(timer), 0, uintptr(judgeUnsafe.Pointer(&times)), 0, 0, 0)
	}
}

func judgeBecomeVariant(first []int64) {
	judgeDebug.SetMaxStack(4 << 20) // ample for small cases, and an endless recursion ends at once
	allow := judgeTimer()
	if judgeForm == "program" {
		judgeOs.Args = judgeOs.Args[:1]
		allow(first[judgeCaseTimeIn])
		return
	}
	allow(first[judgeLoadTimeIn])
	judgeNextCase = func() (int, []int64) {
		request := first
		if first = nil; request == nil {
			request = judgeReadCase(judgeInputIn)
		}
		if request == nil || request[judgeNumberIn] == judgeUnload {
			judgeOs.Exit(judgeUnloadedStatus)
		}
		allow(request[judgeCaseTimeIn])
		return int(request[judgeOfferIn]), request[judgeInputIn:]
	}
}

func judgeSpaced(words []int64) string { return judgeStrings.Trim(judgeFmt.Sprint(words), "[]") }

func judgeRunChild(request []int64) (status judgeSyscall.WaitStatus, seconds float64) {
	if judgeForm == "program" {
		judgeSyscall.Ftruncate(0, 0)
		judgeSyscall.Pwrite(0, []byte(judgeSpaced(request[judgeInputIn:])+"\n"), 0)
		judgeSyscall.Seek(0, 0, 0)
	}
	environment := append([]string{"JUDGE_REQUEST=" + judgeSpaced(request), "GOTRACEBACK=none", "GOMAXPROCS=1"}, judgeOs.Environ()...)
	child, err := judgeSyscall.ForkExec(judgeOs.Args[0], judgeOs.Args, &judgeSyscall.ProcAttr{Env: environment, Files: []uintptr{0, 1, 2, 3, 4, 5}})
	if err != nil {
		panic(err)
	}
	var usage judgeSyscall.Rusage
	judgeSyscall.Wait4(child, &status, 0, &usage)
	return status, float64(usage.Utime.Nano()+usage.Stime.Nano()) / 1e9
}

func judgeServe() {
	judgeSyscall.Write(judgeRecords, []byte(".\n"))
	for request := judgeReadCase(judgeInputIn); request != nil; request = judgeReadCase(judgeInputIn) {
		if request[judgeNumberIn] == judgeUnload {
			continue
		}
		switch status, seconds := judgeRunChild(request); {
		case status.Signal() == judgeSyscall.SIGKILL:
			judgeRecord{kind: judgeGaveUp}.send()
		case judgeForm == "program" && status == 0:
			judgeTextRecord(seconds).send()
		case judgeForm == "program" || status.ExitStatus() != judgeUnloadedStatus: // a function sends its own answers
			judgeRecord{kind: judgeCrashed}.send()
		}
	}
	judgeOs.Exit(0)
}
