package arith

// A Cache holds one walk's sieves. The zero value is ready.
type Cache struct{}
