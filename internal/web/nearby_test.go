package web

import (
	"net"
	"net/netip"
	"testing"
)

func TestTheDefaultAddressIsTheOneThatAPhoneReaches(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	at := func(name, ip string, flags net.Flags) adapter { return adapter{name, flags, netip.MustParseAddr(ip)} }
	// Each is chosen over all before it.
	usable := []adapter{at("docker0", "172.17.0.1", up), at("eth1", "203.0.113.9", up), at("eth0", "10.0.0.4", up), at("wlan0", "192.168.1.5", up)}
	useless := []adapter{at("lo", "127.0.0.1", up), at("wlan1", "192.168.2.5", net.FlagUp), at("wlan2", "169.254.3.3", up), at("wlan3", "fd00::1", up)}
	if ip, found := choose(append([]adapter{}, useless...)); found {
		t.Error("chose", ip)
	}
	for i, want := range usable {
		all := append(append([]adapter{}, useless...), usable[:i+1]...)
		if got, _ := choose(append(all, at("ppp0", "10.8.0.2", up|net.FlagPointToPoint))); got != want.ip {
			t.Errorf("chose %v, want %v", got, want.ip)
		}
	}
}
