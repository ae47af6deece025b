//go:build js

package main

import (
	"fmt"

	"github.com/knightwalk/knightwalk/assets/guides"
)

// A tour is a guided one, under way if it has stops.
type tour struct {
	stops  []guides.Step
	at     int
	hushed bool // the person has closed this walk's captions
}

func (a *app) bindGuide() {
	a.onClick("tour", a.startTour)
	a.onItem("help", "data-tour", func(id string) {
		a.closeDialog()
		a.perform(id)
		a.startTour()
	})
	a.onClick("caption-back", func() { a.tourTo(a.tour.at - 1) })
	a.onClick("caption-next", func() { a.tourTo(a.tour.at + 1) })
	a.onClick("caption-close", func() {
		a.dismiss()
		a.ID("stage").Call("focus")
	})
}

// guide returns what there is to say about the first rule.
func (a *app) guide() guides.Guide {
	if entry := a.tracks[0].entry; entry != nil && !a.comparing {
		return a.guides[entry.ID]
	}
	return guides.Guide{}
}

func (a *app) startTour() {
	a.tour, a.quiz = tour{stops: a.guide().Steps}, quiz{}
	a.tourTo(0)
	a.show()
	a.ID("caption-next").Call("focus")
}

func (a *app) tourTo(at int) {
	if at >= len(a.tour.stops) {
		a.dismiss()
		a.fit()
		a.ID("stage").Call("focus")
		return
	}
	a.tour.at = max(at, 0)
	stop := a.tour.stops[a.tour.at]
	if a.seek(stop.Move); stop.Whole {
		a.stage.aim(aimTrail, false)
	} else {
		a.stage.aim(aimNear, false)
	}
}

// caption returns the words over the board.
func (a *app) caption() string {
	guide, move := a.guide(), a.player.Move()
	switch {
	case a.pick.tool == placingStart:
		return "Click a square to start there."
	case a.pick.tool == blocking:
		return "Click a square to block it, or a blocked one to free it."
	case a.quiz.on:
		return a.quizCaption()
	case len(a.tour.stops) > 0:
		return a.tour.stops[a.tour.at].Text
	case a.tour.hushed || a.walk() == nil:
		return ""
	case a.player.Lingering():
		return guide.Highlight
	case a.stage.goal != aimTrail: // the person has taken over
		return ""
	}
	for _, caption := range guide.Captions {
		if caption.From <= move && move <= caption.To {
			return caption.Text
		}
	}
	if ending := a.walk().Summary.Ending; ending != nil && a.player.AtEnd() && !a.comparing {
		return ending.Story
	}
	return ""
}

func (a *app) showCaption() {
	text, touring := a.caption(), len(a.tour.stops) > 0 && a.pick.tool == inspecting
	a.ID("caption").Show(text != "")
	a.ID("caption-text").Text(text)
	a.ID("tour").Show(len(a.guide().Steps) > 0)
	a.ID("caption-steps").Show(touring)
	if touring {
		next := "Next"
		if a.tour.at == len(a.tour.stops)-1 {
			next = "Done"
		}
		a.ID("caption-next").Text(next)
		a.ID("caption-count").Text(fmt.Sprintf("%d of %d", a.tour.at+1, len(a.tour.stops)))
	}
	a.showQuiz()
}
