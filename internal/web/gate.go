package web

import (
	"net"
	"net/http"
	"sync"
)

// gate caps connections. A whole hall may share one address, so the cap on an address
// leaves room for every browser, with one connection for events and two for the rest.
type gate struct {
	perAddress, total int

	mu    sync.Mutex
	open  int
	count map[string]int // by address
}

func newGate(browsers int) *gate {
	return &gate{perAddress: 3 * browsers, total: 4 * browsers, count: map[string]int{}}
}

// note is an [http.Server.ConnState].
func (g *gate) note(conn net.Conn, state http.ConnState) {
	address := hostOf(conn.RemoteAddr().String())
	g.mu.Lock()
	defer g.mu.Unlock()
	switch state {
	case http.StateNew:
		g.open++
		g.count[address]++
		if g.open > g.total || g.count[address] > g.perAddress {
			_ = conn.Close() // it is then reported closed, like any other
		}
	case http.StateClosed:
		g.open--
		if g.count[address]--; g.count[address] == 0 {
			delete(g.count, address)
		}
	}
}

func hostOf(address string) string {
	host, _, _ := net.SplitHostPort(address)
	return host
}
