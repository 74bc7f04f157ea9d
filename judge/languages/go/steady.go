// Built in for a debugger. gdb loses a goroutine that moves to another thread or whose stack is moved, and a
// step then runs the program to its end.
package main

import (
	judgeRuntime "runtime"
	judgeDebug "runtime/debug"
)

func judgeGrowStack(depth int) byte {
	var frame [1 << 15]byte
	if depth > 0 {
		frame[depth] = judgeGrowStack(depth - 1)
	}
	return frame[depth]
}

func init() {
	judgeRuntime.LockOSThread()
	judgeDebug.SetGCPercent(-1) // a collection would shrink the stack again
	judgeGrowStack(256)
}
