package web

import (
	"context"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"

	"puzzlescope/i18n"
	"puzzlescope/levels/guide"
	"puzzlescope/tui/host"
)

// Listen opens an address, and returns how a phone reaches it. With no address it takes
// a free port on the local network alone.
func Listen(address string) (net.Listener, *url.URL, error) {
	nearby, found := choose(adapters())
	if address == "" && !found {
		return nil, nil, i18n.Errorf("this computer is on no network that a phone could share")
	} else if address == "" {
		address = netip.AddrPortFrom(nearby, 0).String()
	}
	listener, err := net.Listen("tcp", address)
	if failure, ok := err.(*net.OpError); ok {
		return nil, nil, i18n.Errorf("cannot listen on %s (%v)", address, failure.Err)
	} else if err != nil {
		return nil, nil, err
	}
	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	ip := bound.Addr().Unmap()
	if ip.IsUnspecified() && found {
		ip = nearby
	} else if ip.IsUnspecified() {
		ip = netip.AddrFrom4([4]byte{127, 0, 0, 1})
	}
	return listener, &url.URL{Scheme: "http", Host: netip.AddrPortFrom(ip, bound.Port()).String()}, nil
}

// adapter is one address of a network interface.
type adapter struct {
	name  string
	flags net.Flags
	ip    netip.Addr
}

func adapters() (all []adapter) {
	interfaces, _ := net.Interfaces() // with none, there is none to choose
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				all = append(all, adapter{strings.ToLower(i.Name), i.Flags, prefix.Addr()})
			}
		}
	}
	return all
}

// choose returns the address that a phone on the same Wi-Fi is likeliest to reach.
func choose(all []adapter) (netip.Addr, bool) {
	const working = net.FlagUp | net.FlagRunning
	all = slices.DeleteFunc(all, func(a adapter) bool { return a.flags&working != working || !a.ip.Is4() || !a.ip.IsGlobalUnicast() })
	if len(all) == 0 {
		return netip.Addr{}, false
	}
	return slices.MinFunc(all, func(a, b adapter) int { return a.remoteness() - b.remoteness() }).ip, true
}

func (a adapter) remoteness() int {
	named := func(prefixes string) bool {
		return slices.ContainsFunc(strings.Fields(prefixes), func(prefix string) bool { return strings.HasPrefix(a.name, prefix) })
	}
	switch {
	case a.flags&net.FlagPointToPoint != 0 || named("docker br- bridge veth virbr vmnet vmware vbox virtualbox lxc lxd cni podman tun tap utun wg tailscale zt"):
		return 3 // a tunnel, or a network of containers or virtual machines
	case !a.ip.IsPrivate():
		return 2
	case !named("wl wi-fi en0"):
		return 1
	}
	return 0
}

// OnDemand is the [host.Phones] of a game on this machine. It listens only once a guide
// asks for its page.
type OnDemand struct {
	// Address is for [Listen].
	Address string

	mu     sync.Mutex
	server *Server
}

// Start begins listening, unless it has already.
func (o *OnDemand) Start() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.server != nil {
		return nil
	}
	listener, base, err := Listen(o.Address)
	if err == nil {
		o.server = Start(listener, Config{Base: base})
	}
	return err
}

// Guide implements [host.Phones].
func (o *OnDemand) Guide(ctx context.Context, link *guide.Link, budget host.Budget) (string, error) {
	if err := o.Start(); err != nil {
		return "", err
	}
	return o.server.Guide(ctx, link, budget)
}

// Class implements [host.Phones]. There is none.
func (o *OnDemand) Class() string { return "" }

// Close stops listening.
func (o *OnDemand) Close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.server != nil {
		o.server.Close()
	}
}
