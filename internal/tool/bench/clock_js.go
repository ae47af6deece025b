package main

import (
	"syscall/js"
	"time"
)

// processorTime is what Node has used so far, on all cores.
func processorTime() time.Duration {
	usage := js.Global().Get("process").Call("cpuUsage")
	return time.Duration(usage.Get("user").Float()+usage.Get("system").Float()) * time.Microsecond
}
