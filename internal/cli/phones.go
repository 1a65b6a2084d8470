package cli

import (
	"context"
	"crypto/tls"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/internal/classroom"
	"puzzlescope/internal/server"
	"puzzlescope/internal/store"
	"puzzlescope/internal/web"
	"puzzlescope/levels"
	"puzzlescope/levels/catalog"
	"puzzlescope/levels/guide"
	"puzzlescope/levels/keymap"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/notice"
	"puzzlescope/levels/play"
	"puzzlescope/levels/route"
)

// nearby is what a bare --phone stands for: a free port on the local network.
const nearby = "auto"

// guideWithPhone opens the guide with its page, or without a terminal serves the page alone.
func (a *app) guideWithPhone(ctx context.Context, address string, args []string, read *levels.ReadOptions) error {
	start := route.Start{Screen: route.Guide{Phone: true}}
	switch {
	case a.Machine == nil && address != nearby:
		return i18n.Errorf("on a server, --phone takes no address")
	case a.Machine == nil:
		return a.openLevel(ctx, start, args, read)
	case address == "":
		return i18n.Errorf("--%s needs a value", "phone")
	case address == nearby && len(args) > 0 && isAddress(args[0]):
		return i18n.Errorf("write the address with an equals sign: --phone=%s", args[0])
	case address == nearby:
		address = ""
	}
	phones := &web.OnDemand{Address: address}
	defer phones.Close()
	if err := phones.Start(); err != nil {
		return i18n.Errorf("%v; give an address, as in --phone=192.168.1.5:8080", err)
	}
	if a.phones = phones; a.Play != nil {
		return a.openLevel(ctx, start, args, read)
	}
	return a.serveGuide(ctx, args, read)
}

func isAddress(arg string) bool {
	host, port, _ := strings.Cut(arg, ":")
	_, err := netip.ParseAddr(host)
	return port != "" && strings.Trim(port, "0123456789") == "" && (err == nil || host == "" || host == "localhost")
}

// serveGuide runs a guide that has only its page, until ctx ends.
func (a *app) serveGuide(ctx context.Context, args []string, read *levels.ReadOptions) (err error) {
	saved := store.Open(store.Dir(a.Getenv))
	defer func() {
		if failure := saved.Close(); failure != nil && err == nil {
			err = i18n.Errorf("some progress was not saved: %v", failure)
		}
	}()
	progress := saved.Player(store.Local)
	<-progress.Loaded()
	g := guide.New(progress, func(l levels.Level) { play.CountHelp(progress, catalog.ID(l)) })
	g.Lang = a.lang
	var reply notice.Notice
	if len(args) > 0 {
		l, notes, err := a.find(args[0], read)
		if err == nil {
			l, err = a.confirmed(args[0], l)
		}
		if part, cause, partial := lookup.Partial(err); partial {
			l, notes = part, []i18n.Phrase{cause}
		} else if err != nil {
			return err
		}
		reply = g.Receive(l, notes...)
	}
	link := guide.NewLink(g)
	link.Publish(g, reply)
	address, err := a.phones.Guide(ctx, link, a.Budget)
	if err != nil {
		return err
	}
	a.say("Open this on your phone, and keep it to yourself. Ctrl+C stops.")
	a.print(address)
	link.Own(ctx, g)
	return nil
}

// pageFlags are serve's flags for the pages.
type pageFlags struct{ listen, public, cert, key string }

func (f *pageFlags) add(cmd *cobra.Command, lang i18n.Lang) {
	flags := cmd.Flags()
	flags.StringVar(&f.listen, "http", "", lang.T("`address` on which to serve the pages for phones, such as :8080"))
	flags.StringVar(&f.public, "public-url", "", lang.T("the `URL` by which phones reach those pages, if not that address"))
	flags.StringVar(&f.cert, "tls-cert", "", lang.T("PEM `file` of a certificate, with which the pages use HTTPS"))
	flags.StringVar(&f.key, "tls-key", "", lang.T("PEM `file` of that certificate's private key"))
}

// config checks the flags, before anything listens.
func (f *pageFlags) config(class server.Config) (web.Config, error) {
	config := web.Config{Password: class.Password, Browsers: 2 * class.Limits.Players, Uploads: class.Limits.Memory / 16, Log: class.Log}
	switch {
	case f.listen == "" && *f != (pageFlags{}):
		return config, i18n.Errorf("--public-url, --tls-cert and --tls-key need --http")
	case (f.cert == "") != (f.key == ""):
		return config, i18n.Errorf("give both --tls-cert and --tls-key, or neither")
	case f.cert != "":
		certificate, err := tls.LoadX509KeyPair(f.cert, f.key)
		if err != nil {
			return config, i18n.Errorf("cannot use --tls-cert and --tls-key: %v", err)
		}
		config.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	}
	if f.public == "" {
		return config, nil
	}
	base, err := url.Parse(f.public)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" || strings.ContainsAny(f.public, "@?#") {
		return config, i18n.Errorf("--public-url must be like https://class.example.edu, or http://10.0.0.5:8080/path")
	}
	config.Base = base
	return config, nil
}

// servePages opens a class's door for phones, and says how they find it.
func (a *app) servePages(address string, config web.Config, room *classroom.Room, open bool) (*web.Server, error) {
	listener, base, err := web.Listen(address)
	if err != nil {
		return nil, i18n.Errorf("%v; give --http another address, such as :8081", err)
	}
	if config.TLS != nil {
		base.Scheme = "https"
	}
	if config.Room = room; config.Base == nil {
		config.Base = base
	}
	pages := web.Start(listener, config)
	config.Log.Info("serving pages", "address", listener.Addr().String())
	a.say("Phones follow and vote at this address. To show it as a QR code, the teacher presses %s, then %s.", keymap.Class, keymap.Phone)
	shown := pages.Class()
	if !open && a.Width == 0 { // it stands in for the password, and this may be a log
		shown = config.Base.JoinPath("...").String()
	}
	a.print("\n    " + a.textTheme().Strong.Render(shown) + "\n")
	if ip, err := netip.ParseAddr(config.Base.Hostname()); err == nil && ip.IsLoopback() {
		a.say("No phone can reach that address. To open it to the room, give --http :%s", config.Base.Port())
	}
	if !open && !room.HasRoster() {
		a.say("Whoever has that address can follow and vote, with no password or key.")
	}
	if room.HasRoster() && config.Base.Scheme != "https" {
		a.say("A code that is typed on a phone crosses the network unencrypted. To prevent that, add --tls-cert and --tls-key")
	}
	fmt.Fprintln(a.Out)
	return pages, nil
}
