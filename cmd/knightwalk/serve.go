package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"
)

const (
	defaultAddress = "127.0.0.1:8080"
	sparePorts     = 20 // tried after the default one
)

type serveCommand struct {
	Addr string `placeholder:"HOST:PORT" help:"Where to listen; port 0 takes any free one (default: ${address}, or the next free port)."`
}

func (*serveCommand) Help() string {
	return `The page is static files: every walk is computed in the browser.

	knightwalk serve
	knightwalk serve --addr 127.0.0.1:0`
}

func (cmd *serveCommand) Run(ctx context.Context, c *console) error {
	if _, err := fs.Stat(c.page, indexFile); err != nil {
		return errors.New(`this program was built without the page; clone the repository and run "make build", then "bin/knightwalk serve"`)
	}
	handler, err := newSite(c.page)
	if err != nil {
		return err
	}
	address, spare := cmd.Addr, 0
	if address == "" {
		address, spare = defaultAddress, sparePorts
	}
	listener, err := listen(ctx, address, spare)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(c.out, pageAddress(listener.Addr())); err != nil {
		return errors.Join(err, listener.Close())
	}
	c.note("open that address in a browser; Ctrl-C stops the server")
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// listen opens the address or, if its port is taken, one of the spare ports after it.
func listen(ctx context.Context, address string, spare int) (net.Listener, error) {
	host, portText, _ := net.SplitHostPort(address)
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return nil, fmt.Errorf("--addr must be a host and a port, such as %s, not %q", defaultAddress, address)
	}
	for next := range spare + 1 {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(int(port)+next)))
		if !errors.Is(err, syscall.EADDRINUSE) {
			return listener, err
		}
	}
	return nil, fmt.Errorf("%s is already in use; choose another port with --addr, or port 0 for any free one", address)
}

func pageAddress(listening net.Addr) string {
	if tcp, ok := listening.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", tcp.Port)
	}
	return fmt.Sprintf("http://%s/", listening)
}
