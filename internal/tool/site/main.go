// Command site builds the page: a folder of static files that works from any
// path of any host. Run it from the root of the repository.
package main

import (
	"flag"
	"fmt"
	"os"
)

func main() {
	out := flag.String("o", "web/dist", "the folder to fill; what an earlier build left there is removed")
	address := flag.String("address", "", "where the page will be published; previews of shared links need it")
	flag.Parse()
	if err := build(*out, *address); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func build(out, address string) error {
	s := newSite(address)
	for _, add := range []func() error{s.addPrograms, s.addScripts, s.addStyle, s.addPictures, s.addLicenses, s.addPage} {
		if err := add(); err != nil {
			return err
		}
	}
	return s.write(out)
}
