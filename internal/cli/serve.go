package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"puzzlescope/i18n"
	"puzzlescope/internal/classroom"
	"puzzlescope/internal/roster"
	"puzzlescope/internal/server"
	"puzzlescope/internal/store"
	"puzzlescope/levels/flagset"
	"puzzlescope/levels/source"
	"puzzlescope/tui/host"
)

type serveFlags struct {
	config               server.Config
	listen, passwordFile string
	lessons              string
	roster, encoding     string
	logJSON              bool
	pages                pageFlags
}

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "serve", GroupID: groupHost, Args: takes(0, 0),
		Short: a.lang.T("Serve the game over SSH"),
		Example: a.examples(
			example{"Try it on this machine", "serve"},
			example{"Open it to the room, with yourself as the teacher", "serve --listen :2222 --teacher ~/.ssh/id_ed25519.pub"},
			example{"Let phones follow and vote too", "serve --listen :2222 --teacher ~/.ssh/id_ed25519.pub --http :8080"},
			example{"Give each student one identity, for marks and votes", "serve --listen :2222 --teacher ~/.ssh/id_ed25519.pub --roster class.csv"},
		),
	}
	f, flags := new(serveFlags), cmd.Flags()
	flags.StringVar(&f.listen, "listen", "localhost:2222", a.lang.T("`address` to listen on; :2222 is open to the room"))
	flags.StringVar(&f.config.Teachers, "teacher", "", a.lang.T("`file` of the teachers' public keys"))
	flags.StringVar(&f.config.AuthorizedKeys, "authorized-keys", "", a.lang.T("`file` of the public keys that may connect"))
	flags.StringVar(&f.config.Password, "password", "", a.lang.T("class password, asked of everyone whose key is not listed"))
	flags.StringVar(&f.passwordFile, "password-file", "", a.lang.T("`file` whose first line is the class password"))
	flags.StringVar(&f.lessons, "lessons", "", a.lang.T("`folder` of your own lesson files, to offer beside the built-in ones"))
	flags.StringVar(&f.roster, "roster", "", a.lang.T("CSV `file` of names and student IDs; each student then signs in with a code"))
	flags.StringVar(&f.encoding, "encoding", "", a.lang.T("the encoding of a file that is not UTF-8, such as gbk or windows-1252"))
	f.pages.add(cmd, a.lang)
	limits := &f.config.Limits
	flags.Var(flagset.Count(&limits.Players), "max-players", a.lang.T("most players at once; by default 300"))
	flags.Var(flagset.Bytes(&limits.Memory), "max-memory", a.lang.T("memory for the whole server; by default 1GiB"))
	flags.Var(flagset.Duration(&limits.Search), "timeout", a.lang.T("most time for one search; by default 10s"))
	flags.Var(flagset.Duration(&limits.Idle), "idle", a.lang.T("time without input after which a player is disconnected; by default 1h"))
	flags.BoolVar(&f.logJSON, "log-json", false, a.lang.T("write the log as JSON"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		// An unset shell variable must not quietly leave the class open to all.
		for _, name := range []string{"listen", "teacher", "authorized-keys", "password", "password-file", "lessons", "roster", "http", "public-url", "tls-cert", "tls-key"} {
			if flag := flags.Lookup(name); flag.Changed && flag.Value.String() == "" {
				return i18n.Errorf("--%s needs a value", name)
			}
		}
		return a.serve(cmd.Context(), f)
	}
	return cmd
}

func (a *app) serve(ctx context.Context, f *serveFlags) (err error) {
	config := f.config
	config.Dir, config.Run, config.Lang = store.Dir(a.Getenv), a.runRemote, a.lang
	config.Limits, config.Tidy = config.Limits.WithDefaults(), a.Machine.Tidy
	config.Log = slog.New(slog.NewTextHandler(a.Err, nil))
	if f.logJSON {
		config.Log = slog.New(slog.NewJSONHandler(a.Err, nil))
	}
	if f.passwordFile != "" && config.Password != "" {
		return i18n.Errorf("choose one of --password and --password-file")
	} else if f.passwordFile != "" {
		config.Password, err = a.readPassword(f.passwordFile)
		if err != nil {
			return err
		}
	}
	if f.roster != "" {
		config.Roster = &roster.Roster{Path: f.roster, Encoding: f.encoding, Dir: config.Dir}
		students, err := config.Roster.Students()
		if err != nil {
			return err
		}
		a.print(a.lang.N(len(students), "The roster has %d student.", "The roster has %d students.", len(students)))
		a.say("To hand out their codes, run: puzzlescope codes %s --output codes.csv", printable(f.roster))
	}
	if f.lessons != "" {
		if err := a.offerLessons(ctx, f.lessons); err != nil {
			return err
		}
	}
	pages, err := f.pages.config(config)
	if err != nil {
		return err
	}
	s, err := server.New(config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", f.listen)
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	if err != nil {
		return i18n.Errorf("cannot listen on %s (%v); give --listen another address, such as localhost:2223", brief(f.listen), err)
	}
	defer listener.Close()
	room := classroom.Open(config.Class())
	defer func() { err = cmp.Or(room.Close(), err) }()
	var phones host.Phones
	if f.pages.listen != "" {
		served, err := a.servePages(f.pages.listen, pages, room, config.Password == "" && config.AuthorizedKeys == "")
		if err != nil {
			return err
		}
		defer served.Close()
		phones = served
	}
	a.announce(listener.Addr().(*net.TCPAddr), s.Fingerprint(), config)
	a.Machine.Serving(config.Limits.Memory)
	return s.Serve(ctx, listener, room, phones)
}

func (a *app) readPassword(path string) (string, error) {
	file, err := a.Machine.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	text, err := source.ReadText(file, "")
	if err != nil {
		return "", i18n.Errorf("%s: %v##level", brief(path), err)
	}
	line, _, _ := strings.Cut(text, "\n")
	line = strings.TrimSpace(line)
	if line == "" {
		return "", i18n.Errorf("%s has no password on its first line", brief(path))
	}
	return line, nil
}

// announce prints the command with which students connect.
func (a *app) announce(address *net.TCPAddr, fingerprint string, config server.Config) {
	t, port := a.textTheme(), ""
	if address.Port != 22 {
		port = "-p " + strconv.Itoa(address.Port) + " "
	}
	user := a.lang.T("NAME##placeholder")
	if config.Roster == nil {
		a.say("Students connect with this, giving their own name:")
	} else {
		user = a.lang.T("CODE##placeholder")
		a.say("Students connect with this, giving their own code:")
	}
	fmt.Fprintln(a.Out)
	for _, host := range hostsOf(address.IP) {
		a.print("    " + t.Strong.Render("ssh "+port+user+"@"+host))
	}
	fmt.Fprintln(a.Out)
	a.say("The first time, ssh asks them to confirm this fingerprint:")
	a.print("\n    " + fingerprint + "\n")
	if address.IP.IsLoopback() {
		a.say("Only this machine can connect. To open it to the room, add --listen :%d", address.Port)
	} else if config.Password == "" && config.AuthorizedKeys == "" && config.Roster == nil {
		a.say("Anyone who can reach this machine can play. To ask for a password, add --password-file FILE")
	}
	if config.Teachers == "" {
		a.say("There is no teacher. To be one, add --teacher ~/.ssh/id_ed25519.pub")
	} else if config.Roster == nil {
		a.say("Votes are counted by key, or by name and address, so one person can have several. For one each, add --roster FILE")
	}
	a.say("Progress is kept in %s. Ctrl+C saves everyone and stops.", config.Dir)
}

// hostsOf lists the names by which a listening address may be reached.
func hostsOf(ip net.IP) []string {
	if !ip.IsUnspecified() && !ip.Equal(net.IPv4(127, 0, 0, 1)) {
		return []string{ip.String()}
	}
	var hosts []string
	if ip.IsUnspecified() {
		addresses, _ := net.InterfaceAddrs() // without them, localhost still works
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				hosts = append(hosts, network.IP.String())
			}
		}
	}
	if len(hosts) == 0 {
		return []string{"localhost"}
	}
	return hosts
}
