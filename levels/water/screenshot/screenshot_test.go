package screenshot

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"puzzlescope/levels/water/screenshot/screenshottest"
)

// spell writes tubes with their colours lettered in the order that they appear.
func spell(tubes []string) string {
	letters := map[rune]rune{'?': '?', '/': '/'}
	return strings.Map(func(r rune) rune {
		if letters[r] == 0 {
			letters[r] = rune('A' + len(letters) - 2)
		}
		return letters[r]
	}, strings.Join(tubes, "/"))
}

func describe(l screenshottest.Level, balls bool) string {
	return fmt.Sprint(spell(l.Tubes), l.Capacities, l.Rows, balls)
}

func (r Reading) describe() string {
	l := screenshottest.Level{Rows: r.Rows}
	for _, t := range r.Tubes {
		var units []rune
		for _, u := range t.Units {
			units = append(units, '@'+rune(u.Colour)) // Hidden is a question mark
		}
		l.Tubes, l.Capacities = append(l.Tubes, string(units)), append(l.Capacities, t.Capacity)
	}
	return describe(l, r.Kind != Water)
}

var plain, small = screenshottest.Flat(), screenshottest.Small()

func TestMadeUpGamesAreReadOrRefusedButNeverMisread(t *testing.T) {
	t.Parallel()
	games, refused := 16, 0
	if testing.Short() {
		games = 4
	}
	for seed := range games {
		r := rand.New(rand.NewPCG(uint64(seed), 1))
		look, level := screenshottest.RandomLook(r), screenshottest.RandomLevel(r)
		reading, err := Read(screenshottest.Draw(level, look, []int{0, 90, 75, 55}[seed%4]))
		if got, want := reading.describe(), describe(level, look.Balls); err != nil {
			t.Logf("seed %d: %v", seed, err)
			refused++
		} else if got != want {
			t.Errorf("seed %d, %+v:\n got %s\nwant %s", seed, look, got, want)
		}
	}
	if refused > games/16 {
		t.Errorf("%d of %d were refused", refused, games)
	}
}

func expect(t *testing.T, level screenshottest.Level, look screenshottest.Look, kind Kind) {
	t.Helper()
	reading, err := Read(screenshottest.Draw(level, look, 0))
	if got, want := reading.describe(), describe(level, kind != Water); err != nil || got != want || reading.Kind != kind {
		t.Errorf("got %s of kind %d, %v\nwant %s", got, reading.Kind, err, want)
	}
}

func TestHardLooksOfBalls(t *testing.T) {
	type change = func(*screenshottest.Level, *screenshottest.Look)
	for name, change := range map[string]change{
		"lifted":         func(l *screenshottest.Level, _ *screenshottest.Look) { l.Lifted = 2 },
		"white on white": func(_ *screenshottest.Level, l *screenshottest.Look) { l.Light, l.Rims = true, true },
		"faint glass":    func(_ *screenshottest.Level, l *screenshottest.Look) { l.Fade = 0.94 },
		"tall glass":     func(_ *screenshottest.Level, l *screenshottest.Look) { l.Headroom = 2.2 },
		"spotted":        func(_ *screenshottest.Level, l *screenshottest.Look) { l.Spots = true },
		"no glass": func(l *screenshottest.Level, look *screenshottest.Look) {
			l.Tubes, look.Wall = []string{"ABC", "BCD", "CDA", "DAB", "AB", "CD"}, 0
		},
		"no tube full": func(l *screenshottest.Level, _ *screenshottest.Look) {
			l.Tubes = []string{"AB", "BC", "CA", "AC", "BA", "CB"}
		},
	} {
		t.Run(name, func(t *testing.T) {
			level, look := screenshottest.Small(), plain
			look.Balls, look.Unit = true, 1.05
			change(&level, &look)
			expect(t, level, look, Balls)
		})
	}
}

func TestEmptyTubesThatAreNotDrawnAreNotGuessed(t *testing.T) {
	look := plain
	look.Balls, look.Unit, look.Wall = true, 1.05, 0
	if _, err := Read(screenshottest.Draw(small, look, 0)); err == nil || !strings.Contains(err.Error(), "no tubes are drawn") {
		t.Errorf("got %v", err)
	}
}

func TestHoopsAndNuts(t *testing.T) {
	played := screenshottest.Small()
	played.Tubes = []string{"ABCA", "BCD", "CDAD", "DA", "BC", "B"}
	for _, nuts := range []bool{false, true} {
		look := screenshottest.Look{Width: 60, Unit: 0.4, Spacing: 1.8, Curve: 0.2, Gloss: 0.3, Hoops: true, Nuts: nuts}
		expect(t, small, look, Hoops)
		expect(t, played, look, Hoops)
	}
}

func TestATiltLeavesTubesEqual(t *testing.T) {
	level := screenshottest.Small()
	level.Rows = []int{6}
	for _, degrees := range []float64{-4, -1, 0.5, 2} {
		look := plain
		look.Tilt = degrees
		expect(t, level, look, Water)
	}
}

func TestATubeThatIsCutOffIsMissed(t *testing.T) {
	level := screenshottest.Small()
	level.Rows = []int{6}
	whole, _ := png.Decode(bytes.NewReader(screenshottest.Draw(level, plain, 0)))
	var file bytes.Buffer
	if err := png.Encode(&file, imaging.CropAnchor(whole, whole.Bounds().Dx()-plain.Width, whole.Bounds().Dy(), imaging.Left)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(file.Bytes()); err == nil || !strings.Contains(err.Error(), "cut off") {
		t.Errorf("got %v", err)
	}
}

func TestSlidingBlocksAreNotTakenForTubes(t *testing.T) {
	const side = 90
	board := imaging.New(6*side, 8*side, color.Gray{30})
	shades := []color.NRGBA{{225, 45, 50, 255}, {45, 100, 230, 255}, {250, 220, 50, 255}}
	for i, b := range [][4]int{{0, 0, 1, 2}, {1, 0, 2, 2}, {3, 0, 1, 2}, {0, 2, 1, 2}, {1, 2, 2, 1}, {3, 2, 1, 2}, {1, 3, 1, 1}, {2, 3, 1, 1}, {0, 4, 1, 1}, {3, 4, 1, 1}} {
		board = imaging.Paste(board, imaging.New(b[2]*side-8, b[3]*side-8, shades[i/2%3]), image.Pt((b[0]+1)*side, (b[1]+1)*side))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, board); err != nil {
		t.Fatal(err)
	}
	if r, err := Read(file.Bytes()); err == nil || !strings.Contains(err.Error(), "sliding blocks") || r.Tubes != nil {
		t.Errorf("got %s, %v", r.describe(), err)
	}
}

func TestTubesOfMixedHeights(t *testing.T) {
	level := screenshottest.Level{Tubes: []string{"ABC", "BCDA", "CDBDC", "DACB", "", ""}, Capacities: []int{3, 4, 5, 4, 4, 1}, Rows: []int{6}}
	reading, err := Read(screenshottest.Draw(level, plain, 80))
	if got, want := reading.describe(), describe(level, false); err != nil || got != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
}

func TestColoursKeepTheirValuesAndGetPlainNames(t *testing.T) {
	reading, err := Read(screenshottest.Draw(small, plain, 0))
	want := []Colour{{"red", 0xe12d32}, {"blue", 0x2d64e6}, {"yellow", 0xfadc32}, {"green", 0x28a046}}
	if err != nil || !slices.Equal(reading.Colours, want) {
		t.Errorf("got %v, %v; want %v", reading.Colours, err, want)
	}
}

func TestLikeShadesGetDifferentNames(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range named([]rgb{{0, 0, 200}, {0, 0, 210}, {0, 0, 220}, {0, 0, 230}, {0, 0, 240}, {0, 0, 250}}) {
		seen[c.Name] = true
	}
	if len(seen) != 6 || !seen["blue"] {
		t.Errorf("names: %v", seen)
	}
}

func TestSenselessReadingsAreRefusedAndKept(t *testing.T) {
	for cause, change := range map[string]func(*screenshottest.Level){
		"covered":               func(l *screenshottest.Level) { l.Covered = 2 },
		"tube 6 carries a sign": func(l *screenshottest.Level) { l.Locked = 6 },
		"3 of yellow":           func(l *screenshottest.Level) { l.Tubes[3] = "DAB" },
		"were not found":        func(l *screenshottest.Level) { l.Tubes, l.Rows = l.Tubes[:4], []int{4} },
	} {
		level := screenshottest.Small()
		change(&level)
		reading, err := Read(screenshottest.Draw(level, plain, 85))
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		if !strings.HasPrefix(reading.describe(), "ABCA/") {
			t.Errorf("%s: what was read is lost: %s", cause, reading.describe())
		}
	}
}

func TestWhatIsNoScreenshotIsRefusedWithTheCause(t *testing.T) {
	encode := func(w, h int) []byte {
		noise, r := image.NewGray(image.Rect(0, 0, w, h)), rand.New(rand.NewPCG(1, 2))
		for i := range noise.Pix {
			noise.Pix[i] = uint8(i%w/2 + r.IntN(40))
		}
		var file bytes.Buffer
		if err := png.Encode(&file, noise); err != nil {
			t.Fatal(err)
		}
		return file.Bytes()
	}
	// Only the header is of a huge picture, so decoding it would fail otherwise.
	huge := encode(1, 1)
	binary.BigEndian.PutUint64(huge[16:], 10000<<32|5001)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, c := range []struct {
		data  []byte
		cause string
	}{
		{encode(300, 400), "no level"},
		{encode(1, 1), "no level"},
		{encode(3000, 1), "no level"},
		{encode(300, 400)[:900], "damaged"},
		{huge, "50 megapixels"},
		{append(encode(1, 1), make([]byte, MaxBytes)...), "30 MiB"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), "Convert Image"},
		{[]byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00"), "animation"},
		{[]byte("RIFF\x04\x00\x00\x00WEBP"), "WebP picture is damaged"},
		{[]byte("red red blue"), "not a PNG"},
	} {
		if _, err := Read(c.data); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("got %v, want %q", err, c.cause)
		}
	}
}

// BenchmarkRead reads 14 tubes at a phone's full resolution.
func BenchmarkRead(b *testing.B) {
	level := screenshottest.Level{
		Tubes:      strings.Split("ABCD/EFGH/IJKL/BCDE/FGHI/JKLA/CDEF/GHIJ/KLAB/DEFG/HIJK/LABC//", "/"),
		Capacities: slices.Repeat([]int{4}, 14), Rows: []int{7, 7},
	}
	look := plain
	look.Width, look.Spacing, look.Gloss, look.Advert, look.Background = 120, 1.35, 0.2, true, screenshottest.Stars
	for name, quality := range map[string]int{"PNG": 0, "JPEG": 85} {
		data := screenshottest.Draw(level, look, quality)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
