package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func testPage() fstest.MapFS {
	return fstest.MapFS{
		".keep":                 {},
		"index.html":            {Data: []byte("<!doctype html>")},
		"sw.js":                 {Data: []byte("// offline")},
		"manifest.webmanifest":  {Data: []byte("{}")},
		"app.0123456789ab.wasm": {Data: []byte(strings.Repeat("\x00asm", 1000))},
	}
}

// serve runs the command until the test ends, and returns the address that it printed.
func serve(t *testing.T) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	done := make(chan int, 1)
	go func() {
		done <- execute(ctx, []string{"serve", "--addr", "127.0.0.1:0"}, &console{out: out, errOut: io.Discard, page: testPage()})
		_ = out.Close()
	}()
	t.Cleanup(func() {
		stop()
		if status := <-done; status != exitDone {
			t.Errorf("serve ended with status %d", status)
		}
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(line)
}

func TestServe(t *testing.T) {
	address := serve(t)
	for _, tc := range []struct{ path, file, contentType, cache string }{
		{"?utm=1", "index.html", "text/html; charset=utf-8", "no-cache"},
		{"sw.js", "sw.js", "text/javascript; charset=utf-8", "no-cache"},
		{"manifest.webmanifest", "manifest.webmanifest", "application/manifest+json", "no-cache"},
		{"app.0123456789ab.wasm", "app.0123456789ab.wasm", "application/wasm", "public, max-age=31536000, immutable"},
	} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, address+tc.path, nil)
		r, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		data, err := io.ReadAll(r.Body)
		_ = r.Body.Close()
		if err != nil || !r.Uncompressed || string(data) != string(testPage()[tc.file].Data) ||
			r.Header.Get("Content-Type") != tc.contentType || r.Header.Get("Cache-Control") != tc.cache {
			t.Errorf("/%s: %v, sent compressed %v, %v", tc.path, err, r.Uncompressed, r.Header)
		}
	}
}

func TestSiteAnswers(t *testing.T) {
	s, err := newSite(testPage())
	if err != nil {
		t.Fatal(err)
	}
	ask := func(method, path, header, value string) *httptest.ResponseRecorder {
		w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), method, path, nil)
		r.Header.Set(header, value)
		s.ServeHTTP(w, r)
		return w
	}
	etag := ask("GET", "/", "Accept", "*/*").Header().Get("ETag")
	for _, tc := range []struct{ method, path, header, value, want string }{
		{"GET", "/", "Accept-Encoding", "br, GZIP;q=0.5", "200 gzip"},
		{"GET", "/", "Accept-Encoding", "gzip;q=0", "200 "},
		{"GET", "/index.html", "If-None-Match", etag, "304 "},
		{"GET", "/.keep", "Accept", "*/*", "404 "},
		{"GET", "/missing.js", "Accept", "*/*", "404 "},
		{"POST", "/", "Accept", "*/*", "405 "},
	} {
		w := ask(tc.method, tc.path, tc.header, tc.value)
		if got := fmt.Sprint(w.Code, " ", w.Header().Get("Content-Encoding")); got != tc.want {
			t.Errorf("%+v: got %q", tc, got)
		}
	}
	for path, want := range map[string]string{
		"/%23" + dodgeLink[1:] + "?utm_source=x": "302 /" + dodgeLink + "?utm_source=x",
		"/index.html%23rule%3Dleast%20n/2/":      "302 /index.html#rule%3Dleast%20n/2/",
		"/%23top":                                "404 ",
		"/missing%23rule=":                       "404 ",
	} {
		if w := ask("GET", path, "Accept", "*/*"); fmt.Sprint(w.Code, " ", w.Header().Get("Location")) != want {
			t.Errorf("%s: got %d, %v", path, w.Code, w.Header())
		}
	}
}

func TestTakenPort(t *testing.T) {
	taken := strings.Trim(strings.TrimPrefix(serve(t), "http:"), "/")
	for address, want := range map[string]string{taken: "already in use", "8080": "a host and a port"} {
		var errOut strings.Builder
		status := execute(t.Context(), []string{"serve", "--addr", address}, &console{out: io.Discard, errOut: &errOut, page: testPage()})
		if status != exitError || !strings.Contains(errOut.String(), want) {
			t.Errorf("--addr %s: status %d, %s", address, status, &errOut)
		}
	}
	spare, err := listen(t.Context(), taken, sparePorts)
	if err != nil {
		t.Fatal(err)
	}
	if err := spare.Close(); err != nil || spare.Addr().String() == taken {
		t.Errorf("the spare port is %s: %v", spare.Addr(), err)
	}
}
