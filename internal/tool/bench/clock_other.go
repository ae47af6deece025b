//go:build !unix && !js

package main

import "time"

// processorTime is only the time of day here, so the machine must be quiet.
func processorTime() time.Duration { return wallTime() }
