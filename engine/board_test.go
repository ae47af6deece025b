package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/knightwalk/knightwalk/engine"
)

// Point and Box are aliases, so what an internal package adds to them would be exported unseen.
func TestAliasesExportOnlyWhatIsDocumented(t *testing.T) {
	for alias, want := range map[reflect.Type][]string{
		reflect.TypeFor[engine.Point](): {"X", "Y", "Add", "Sub"},
		reflect.TypeFor[engine.Box]():   {"Min", "Max"},
	} {
		var got []string
		for field := range alias.Fields() {
			got = append(got, field.Name)
		}
		for method := range reflect.PointerTo(alias).Methods() {
			got = append(got, method.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v exports %v, want %v", alias, got, want)
		}
	}
}
