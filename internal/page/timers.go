package page

import (
	"time"

	"github.com/knightwalk/knightwalk/internal/worker/remote"
)

const (
	// restSpan is how long all must be still before the address bar is written. Some browsers list every address as a visit.
	restSpan = 400 * time.Millisecond
	// attentionSpan is how long after an action every reply is drawn at once.
	attentionSpan = 400 * time.Millisecond
	// zoomSpan is how long the zoom, or in a game the move, must rest before tiles are cut to match it.
	zoomSpan = 150 * time.Millisecond
)

// A timer is a moment that is awaited, or zero.
type timer struct{ due time.Time }

func (t *timer) running() bool { return !t.due.IsZero() }

func (t *timer) restart(now time.Time, after time.Duration) { t.due = now.Add(after) }

func (t *timer) start(now time.Time, after time.Duration) {
	if !t.running() {
		t.restart(now, after)
	}
}

func (t *timer) fires(now time.Time) bool {
	if !t.running() || now.Before(t.due) {
		return false
	}
	*t = timer{}
	return true
}

// timers share the browser's one alarm.
type timers struct {
	rest, attention, zoom, seek timer
	frame                       timer // a frame that can wait
	watch                       timer // over the workers
	alarm                       timer
}

func (p *Page) setAlarm() {
	t, now := &p.timers, p.browser.Now()
	if p.runs.pool.Busy() {
		t.watch.start(now, remote.WatchEvery)
	}
	first := t.alarm
	for _, other := range [...]timer{t.rest, t.attention, t.zoom, t.seek, t.frame, t.watch} {
		if other.running() && (!first.running() || other.due.Before(first.due)) {
			first = other
		}
	}
	if first != t.alarm {
		t.alarm = first
		p.browser.SetAlarm(first.due.Sub(now))
	}
}

// Alarm takes the call that SetAlarm asked for.
func (p *Page) Alarm() {
	t, now := &p.timers, p.browser.Now()
	t.alarm = timer{}
	t.attention.fires(now)
	if t.rest.fires(now) && !p.stage.moving {
		p.record(inPlace)
	}
	if zoomed, sought, late := t.zoom.fires(now), t.seek.fires(now), t.frame.fires(now); zoomed || sought || late {
		p.stage.stale = true
		p.browser.AskFrame()
	}
	if t.watch.fires(now) && p.runs.pool.Watch() {
		p.update()
	}
	p.setAlarm()
}
