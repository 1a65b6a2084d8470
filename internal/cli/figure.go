package cli

import (
	"cmp"
	"context"
	"math"

	"github.com/spf13/cobra"

	"puzzlescope/engine"
	"puzzlescope/engine/statemap"
	"puzzlescope/engine/timeline"
	"puzzlescope/i18n"
	"puzzlescope/levels"
	"puzzlescope/levels/explain"
	"puzzlescope/levels/lookup"
	"puzzlescope/levels/puzzles"
	"puzzlescope/levels/route"
	"puzzlescope/tui/board"
	"puzzlescope/tui/figure"
	"puzzlescope/tui/host"
)

// figureStyle is for white slides, unless --theme asks for dark ones.
func (a *app) figureStyle(l levels.Level) figure.Style {
	title := cmp.Or(a.lang.Either(l.Name, l.Chinese), a.lang.T(puzzles.KindOf(l.Start).Title))
	return figure.Style{Lang: a.lang, Dark: a.flags.Background == host.Dark, Title: title}
}

// figureFlags ask for a figure in place of a screen.
type figureFlags struct {
	*app
	// svg is the file to draw in, or empty.
	svg   string
	force bool
}

func (a *app) figureFlags(cmd *cobra.Command, usage string) *figureFlags {
	f := &figureFlags{app: a}
	cmd.Flags().StringVar(&f.svg, "svg", "", usage)
	cmd.Flags().BoolVar(&f.force, "force", false, a.lang.T("let an export overwrite a file"))
	return f
}

// drawer draws a search of a level as SVG.
type drawer func(context.Context, levels.Level, engine.Options) ([]byte, error)

// drawFigure writes the figure of the level that the arguments name.
func (l *figureFlags) drawFigure(cmd *cobra.Command, args []string, read *levels.ReadOptions, how *searchFlags, draw drawer) error {
	if err := takes(1, 1)(cmd, args); err != nil {
		return err
	}
	if l.svg != "-" && l.Machine == nil {
		return i18n.Errorf("files cannot be written here; use --svg - for standard output")
	}
	level, err := l.level(args[0], read)
	if err != nil {
		return err
	}
	return l.search(cmd.Context(), how, func(ctx context.Context, o engine.Options) error {
		drawing, err := draw(ctx, level, o)
		if err != nil {
			return err
		}
		return l.writeTo(ctx, l.svg, l.force, contents(drawing))
	})
}

// drawMoment writes the moment that the flags name.
func (l *labFlags) drawMoment(cmd *cobra.Command, args []string) error {
	return l.drawFigure(cmd, args, l.read, l.how, func(ctx context.Context, level levels.Level, o engine.Options) ([]byte, error) {
		return l.figure(ctx, level, o, cmd.Flags().Changed("at"))
	})
}

func (l *labFlags) figure(ctx context.Context, level levels.Level, o engine.Options, searched bool) ([]byte, error) {
	start, style := lookup.Searched(level), l.figureStyle(level)
	if o.Algorithm == engine.Auto {
		o.Algorithm = engine.BFS
	}
	var detail timeline.Detail
	switch view := l.moment().View; {
	case view == route.LayersView, view == route.BoardsView, view == route.RoundsView:
	case engine.Sites(start) > 0 && (view == route.MapView || view == ""):
		detail.Part = timeline.SitesPart
	case view == route.MapView:
		m, err := l.layOut(ctx, start, o)
		if err != nil {
			return nil, err
		}
		if !searched && o.Algorithm == engine.BFS {
			return style.Map(m, nil), nil
		}
		detail = timeline.Detail{Part: timeline.MapPart, Map: m}
	case view == route.HeuristicView:
		return surveyFigure(ctx, start, o, style)
	case view == route.TreeView, view == "":
		detail.Part = timeline.TreePart
	default:
		l.note("only the map, the layers, the heuristic and the tree have a figure; this is the tree")
		detail.Part = timeline.TreePart
	}
	line, err := timeline.New(start, o)
	if err != nil {
		return nil, err
	}
	// The first moment of a search makes a dull figure.
	place := l.moment().At
	if !searched && place == (timeline.Place{}) {
		place.Stride = timeline.ToEnd
	}
	frame, _ := line.Seek(ctx, timeline.At(place), detail, math.MaxInt64/2, o.MaxMemory/2)
	switch {
	case frame == nil:
		return nil, refusal{i18n.Errorf("stopped before the search came to that moment; try an earlier --at, or a larger --timeout")}
	case frame.Final() && !frame.Done():
		l.note("the search is drawn as far as the lab can follow it, to event %s", number(frame.N))
	}
	style.Title = facts(style.Title, l.lang.T(explain.Algorithm(o.Algorithm)))
	if frame.Sites != nil {
		return style.Ground(board.Painting{Frame: frame, Score: l.moment().Score, NoPath: place.Stride == timeline.ByLayer}), nil
	}
	return style.Frame(frame), nil
}

func surveyFigure(ctx context.Context, start engine.Position, o engine.Options, style figure.Style) ([]byte, error) {
	survey, err := timeline.NewSurvey(ctx, start, o)
	switch {
	case err != nil:
		return nil, err
	case survey.Stop != "":
		return nil, refusal{i18n.Errorf("the plot needs every state, and the walk stopped at %s: %s", number(survey.States), limitName(survey.Stop))}
	case len(survey.Counts) == 0:
		return nil, i18n.Errorf("no state leads to a goal, so there is no distance to compare h with")
	}
	style.Title = facts(style.Title, "h = "+string(survey.Heuristic))
	return style.Survey(survey), nil
}

// layOut builds a map, and says if it is only a part.
func (a *app) layOut(ctx context.Context, start engine.Position, o engine.Options) (*statemap.Map, error) {
	m, err := statemap.Build(ctx, start, o)
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, refusal{err}
	case err == nil && m.Stop != "":
		a.note("the map shows %s: %s", explain.Extent(a.lang, m), limitName(m.Stop))
	}
	return m, err
}
