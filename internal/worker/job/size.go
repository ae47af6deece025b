package job

import (
	"fmt"
	"strconv"
	"strings"
)

// A Size is a width and a height in pixels. A Height of 0 is left open.
type Size struct{ Width, Height int }

// UnmarshalText reads "2000" or "2000x1400".
func (s *Size) UnmarshalText(text []byte) error {
	sides := strings.Split(strings.NewReplacer("×", "x", "X", "x", " ", "").Replace(string(text)), "x")
	var read [2]int
	for i, side := range sides {
		n, err := strconv.Atoi(side)
		if err != nil || n < 1 || len(sides) > len(read) {
			return fmt.Errorf("a size is a number of pixels, such as 2000 or 2000x1400, not %q", text)
		}
		read[i] = n
	}
	*s = Size{read[0], read[1]}
	return nil
}
