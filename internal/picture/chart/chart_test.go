package chart_test

import (
	"errors"
	"io"
	"math"
	"slices"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
	"github.com/knightwalk/knightwalk/internal/picture/chart"
	"github.com/knightwalk/knightwalk/internal/picture/scene"
	"github.com/knightwalk/knightwalk/internal/picture/view"
	"github.com/knightwalk/knightwalk/internal/tool/ruletest"
)

func TestASeriesLosesNoPeak(t *testing.T) {
	const count, peak, pit = 3_000_001, 1_234_567, 2_999_999
	var series chart.Series
	for i := range int64(count) {
		series.Add([]engine.Term{{Value: map[bool]int64{true: 900}[i == peak] - map[bool]int64{true: 7}[i == pit]}})
	}
	if series.Count != count || len(series.Buckets) > 2048 || series.Buckets[peak/series.Width].High != 900 || series.Buckets[pit/series.Width].Low != -7 {
		t.Errorf("%d terms in %d buckets, scale %v", series.Count, len(series.Buckets), series.Scale(false))
	}
	if got := series.PositionAt(series.Across(peak)); got != peak {
		t.Errorf("the peak's place leads to term %d", got)
	}
}

func TestScales(t *testing.T) {
	for _, c := range []struct {
		scale chart.Scale
		value int64
		want  float64
	}{
		{chart.Scale{Low: 10, High: 20}, 15, 0.5},
		{chart.Scale{Low: 1, High: 100, Log: true}, 10, 0.5},
		{chart.Scale{Low: 1, High: 100, Log: true}, -1, 0},
		{chart.Scale{Low: -9, High: 9, Log: true}, 0, 0.5},
		{chart.Scale{Low: math.MaxInt64 - 1, High: math.MaxInt64}, math.MaxInt64, 0.5},
	} {
		if got := c.scale.At(c.value); math.Abs(got-c.want) > 1e-9 || math.IsNaN(got) {
			t.Errorf("%+v puts %d at %g, want %g", c.scale, c.value, got, c.want)
		}
	}
	if got := (chart.Scale{Low: 3, High: 47}).Ticks(5); !slices.Equal(got, []int64{10, 20, 30, 40}) {
		t.Errorf("ticks %v", got)
	}
}

func sweep(t *testing.T, text string) *chart.Table {
	t.Helper()
	rule := ruletest.Parse(t, text)
	table := chart.NewTable(rule)
	walks, err := engine.NewSweep(rule, engine.Options{})
	for err == nil {
		var results []engine.Result
		results, err = walks.Next()
		for _, result := range results {
			table.AddPacked(chart.RowOf(result).Append(nil))
		}
	}
	if !errors.Is(err, io.EOF) {
		t.Fatal(err)
	}
	return table
}

func TestTheKnightsShortestAndLongestWalks(t *testing.T) {
	table := sweep(t, "for a in 1..20000; start a")
	if got := [2]string{table.Setting(table.Shortest.Index), table.Setting(table.Longest.Index)}; got != [2]string{"a = 76", "a = 11509"} {
		t.Errorf("got %v", got)
	}
}

func TestEndsAreCountedAndUnknownWalksAreNot(t *testing.T) {
	table := sweep(t, "A307422; for a in 1..12; limit 100000") // 1378, 66, 561, 406, 2701, -1, 78, 15, 561, 78, 120, 1378
	if got := table.Ends(); len(got) != 8 || !slices.Equal(got[:4], []chart.End{{78, 2}, {561, 2}, {1378, 2}, {15, 1}}) || table.Unknown != 1 {
		t.Errorf("ends %v, %d unknown", got, table.Unknown)
	}
}

func TestMapsPutEachWalkWhereItBelongs(t *testing.T) {
	size := view.Vec{X: 600, Y: 400}
	for _, c := range []struct {
		rule       string
		from, to   int
		rightwards bool
		upwards    bool
	}{
		{"for a in 1..9; start a", 0, 2, true, true}, // 3 is above and right of 1
		{"for b in 0..1, a in 0..1; start (a, b)", 0, 1, true, false},
		{"for a in 2..9; block a", 0, 5, false, false},                   // 7 is below and left of 2
		{"for a in 2..4, b in 1..a - 1; piece (a, b)", 0, 2, true, true}, // (3, 2) from (2, 1)
		{"for a in 1..3; piece (1, a); limit 9999", 1, 2, true, true},    // 3723 squares from 2016
	} {
		table := sweep(t, c.rule)
		picture := chart.NewMap(table)
		marks := picture.Scene(size, scene.ThemeFor(true)).Marks
		if step := marks[c.to].At.Sub(marks[c.from].At); step.X > 0 != c.rightwards || step.Y < 0 != c.upwards {
			t.Errorf("%s: walk %d is %v from walk %d", c.rule, c.to, step, c.from)
		}
		for i, mark := range marks {
			row, _, ok := picture.At(mark.At)
			if !ok || row.Index != int64(i) || (mark.Glyph == chart.UnknownGlyph) != (row.Term == -1) || !(view.Rect{Max: size}).Holds(mark.At) {
				t.Errorf("%s: spot %d, %+v, finds %+v", c.rule, i, mark, row)
			}
		}
	}
}
