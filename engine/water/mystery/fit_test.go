package mystery

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzlescope/engine/water"
)

var fit = flag.Int("fit", 0, "fit the points of the signs on so many shuffles, and print them")

// fitter plays by chance, leaning to the lifts with more points, and follows the gradient of the
// restarts that its games foretell (REINFORCE, with RMSProp).
type fitter struct {
	playout
	random *rand.Rand
	// weights are the points in hundreds, and lean is how a game's choices would have been likelier.
	weights, lean, gradient, scale [signs]float64
}

func (f *fitter) pick(tubes []int) int {
	var counts [water.MaxTubes / 8][signs]int
	var odds [len(counts)]float64
	total := 0.0
	for i, tube := range tubes {
		counts[i] = f.signsOf(tube)
		for sign, n := range counts[i] {
			odds[i] += f.weights[sign] * float64(n) / 100
		}
		odds[i] = math.Exp(odds[i])
		total += odds[i]
	}
	chosen := 0
	for draw := f.random.Float64()*total - odds[0]; draw > 0 && chosen < len(tubes)-1; draw -= odds[chosen] {
		chosen++
	}
	for i := range tubes {
		for sign, n := range counts[i] {
			f.lean[sign] += float64(counts[chosen][sign]-n) / 100 * odds[i] / total
		}
	}
	return tubes[chosen]
}

// attempts learns from up to three attempts at a level, each of which knows what the last uncovered.
func (f *fitter) attempts(truth *water.Position) {
	stock := newStock(truth)
	root, deal := newSilhouette(truth, stock)
	f.deal, f.known = deal, slices.Clone(deal)
	for i, tube := range root.tubes {
		copy(f.known[i][:tube.under], slices.Repeat([]colour{unseen}, int(tube.under)))
	}
	for range 3 {
		known := slices.Clone(f.known)
		var cells []cell
		for i, tube := range root.tubes {
			for height := range int(tube.under) {
				if known[i][height] == unseen {
					cells = append(cells, cell{tube: i, height: height})
				}
			}
		}
		if f.learn(root, known, cells) {
			return
		}
	}
}

func (f *fitter) loss(won bool) float64 {
	if won {
		return 0
	}
	return float64(restartsAfterLoss(f.hidden)) / oneRestart
}

// learn plays some games from one start, and compares each with their mean.
func (f *fitter) learn(from *silhouette, known []units, cells []cell) (won bool) {
	const games = 4
	var leans [games][signs]float64
	var losses [games]float64
	mean := 0.0
	for i := range games {
		f.begin(known, cells, len(from.colours))
		f.lean = [signs]float64{}
		won = f.play(from, f.pick)
		leans[i], losses[i] = f.lean, f.loss(won)
		mean += losses[i] / games
	}
	for i, lean := range leans {
		for sign := range lean {
			f.gradient[sign] += (mean - losses[i]) * lean[sign]
		}
	}
	return won
}

func TestFitPoints(t *testing.T) {
	if *fit == 0 {
		t.Skip("wants -fit")
	}
	f := &fitter{random: rand.New(rand.NewPCG(11, 12))}
	for sign, n := range points {
		f.weights[sign] = float64(n) / 100
	}
	for i := range *fit {
		f.attempts(shuffle(t, f.random, 9+i%4, 4, 4, 4))
		if i%32 < 31 {
			continue
		}
		rate := 0.1 * (1 - float64(i)/float64(*fit))
		for sign, g := range f.gradient {
			f.scale[sign] += (g*g - f.scale[sign]) / float64(min(1+i/32, 50))
			f.weights[sign] += rate * g / math.Sqrt(f.scale[sign]+1e-9)
			f.gradient[sign], points[sign] = 0, int(math.Round(100*f.weights[sign]))
		}
	}
	t.Log(points)
}
