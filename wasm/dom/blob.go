//go:build js

package dom

import "syscall/js"

// PostBlob sends a Blob or a File through a worker or its global scope. Its bytes are not copied.
func PostBlob(port, blob js.Value) { port.Call("postMessage", blob) }

// ReadBlob returns what PostBlob sent, or false for a message from Post.
func ReadBlob(event js.Value) (js.Value, bool) {
	data := event.Get("data")
	return data, data.InstanceOf(js.Global().Get("Blob"))
}
