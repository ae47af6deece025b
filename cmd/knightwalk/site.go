package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/knightwalk/knightwalk/internal/snapshot"
)

const indexFile = "index.html"

// hashedName matches a file whose name changes with its content: app.0123456789ab.wasm.
var hashedName = regexp.MustCompile(`\.[0-9a-f]{12}\.[^/]+$`)

// A site serves the page's files from memory, by their paths.
type site map[string]*siteFile

type siteFile struct {
	contentType, cacheControl string
	plain, gzipped            func() body // each made once, when first asked for
}

// A body is one encoding of a file.
type body struct {
	data []byte
	etag string
}

func newBody(data []byte) body {
	digest := sha256.Sum256(data)
	return body{data, fmt.Sprintf(`"%x"`, digest[:12])}
}

func newSite(page fs.FS) (site, error) {
	s := site{}
	err := fs.WalkDir(page, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") {
			return err
		}
		data, err := fs.ReadFile(page, name)
		s["/"+name] = newSiteFile(name, data)
		if folder, file := path.Split(name); file == indexFile {
			s["/"+folder] = s["/"+name]
		}
		return err
	})
	return s, err
}

func newSiteFile(name string, data []byte) *siteFile {
	f := &siteFile{
		contentType:  contentType(name, data),
		cacheControl: "no-cache",
		plain:        sync.OnceValue(func() body { return newBody(data) }),
		gzipped:      sync.OnceValue(func() body { return newBody(compress(data)) }),
	}
	if hashedName.MatchString(name) {
		f.cacheControl = "public, max-age=31536000, immutable"
	}
	return f
}

// contentType does not leave to the system's table the types that browsers are strict about.
func contentType(name string, data []byte) string {
	switch ext := path.Ext(name); ext {
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".wasm":
		return "application/wasm"
	case ".webmanifest":
		return "application/manifest+json"
	default:
		return cmp.Or(mime.TypeByExtension(ext), http.DetectContentType(data))
	}
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a bytes.Buffer never fails
	_ = w.Close()
	return packed.Bytes()
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		header.Set("Allow", "GET, HEAD")
		http.Error(w, "the page can only be read", http.StatusMethodNotAllowed)
		return
	}
	f, ok := s[r.URL.Path]
	// Some programs encode a link's "#", which makes its fragment part of the path.
	if page, fragment, _ := strings.Cut(r.RequestURI, "%23"); !ok && s[page] != nil {
		if _, err := snapshot.Parse("#" + fragment); !errors.Is(err, snapshot.ErrNoLink) {
			header.Set("Location", page+"#"+fragment) // http.Redirect would clean the rule as if it were a path
			w.WriteHeader(http.StatusFound)
			return
		}
	}
	if !ok {
		http.NotFound(w, r)
		return
	}
	encode := f.plain
	if acceptsGzip(r) && r.Header.Get("Range") == "" {
		encode = f.gzipped
		header.Set("Content-Encoding", "gzip")
	}
	b := encode()
	header.Set("Content-Length", strconv.Itoa(len(b.data))) // ServeContent leaves it out of an encoded body
	header.Set("Content-Type", f.contentType)
	header.Set("Cache-Control", f.cacheControl)
	header.Set("ETag", b.etag)
	header.Set("Vary", "Accept-Encoding")
	header.Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(b.data))
}

func acceptsGzip(r *http.Request) bool {
	for item := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if coding, params, _ := mime.ParseMediaType(item); coding == "gzip" {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}
