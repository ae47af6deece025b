//go:build js

package dom

import (
	"encoding/json"
	"fmt"
	"syscall/js"
)

// Post sends a value as JSON through a worker or its global scope, with bulk bytes beside it.
func Post(port js.Value, value any, bulk []byte) {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("dom: cannot encode a %T: %v", value, err))
	}
	bytes := Bytes(bulk)
	port.Call("postMessage", []any{string(text), bytes}, []any{bytes.Get("buffer")})
}

// Read decodes what Post sent into value, and returns the bulk bytes.
func Read(event js.Value, value any) (bulk []byte) {
	data := event.Get("data")
	if err := json.Unmarshal([]byte(data.Index(0).String()), value); err != nil {
		panic(fmt.Sprintf("dom: cannot decode a %T: %v", value, err))
	}
	if size := data.Index(1).Length(); size > 0 {
		bulk = make([]byte, size)
		js.CopyBytesToGo(bulk, data.Index(1))
	}
	return bulk
}

// Bytes copies bytes into a new Uint8Array.
func Bytes(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
