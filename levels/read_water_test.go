package levels_test

import (
	"strings"
	"testing"

	"puzzlescope/levels"
)

// Three boards, each written in many ways below.
const (
	rgb     = "3: red green blue/green blue red/blue red green/-/-"
	letters = "3: r g b/g b r/b r g/-/-"
	partial = "3: red green/green blue red/blue red green/blue/-"
	digits  = "3: 1 2 3/2 3 1/3 1 2/-/-"

	rgbLines = "red green blue\ngreen blue red\nblue red green\n-\n-\n"
)

func TestWaterSeparators(t *testing.T) {
	levels.Sweep(t)
	for _, sep := range []string{" ", "   ", "\t", ",", ", ", " , ", ";", "; ", ",\t", "，", "、", "；", "\u3000", "\u00a0", " | "} {
		for _, wrap := range []string{"%s", "  %s  ", "[%s]", "[ %s ],", "{%s}", "(%s);", "（%s）", "【%s】", `"%s"`, "“%s”", "'%s',", "%s" + sep, "%s # a remark, (really) / 1"} {
			for _, label := range []string{"", "Tube N: ", "N. ", "N) ", "N:", "试管N：", "bottle #N:\t", "Röhre N: "} {
				for _, title := range []string{"", "# typed in\n\n", "Level 40 (hard)\n", "第七关\n\n"} {
					text := title
					for i, tube := range strings.Split("red green blue/green blue red/blue red green/-/empty", "/") {
						text += strings.Replace(label, "N", string(rune('1'+i)), 1) + strings.Replace(wrap, "%s", strings.ReplaceAll(tube, " ", sep), 1) + "\r\n"
					}
					if got, _ := describe(text, levels.ReadOptions{}); got != rgb {
						t.Fatalf("%q\n got %s\nwant %s", text, got, rgb)
					}
				}
			}
		}
	}
}

func TestWaterForms(t *testing.T) {
	readsAs(t, []form{
		{"no final newline", strings.TrimSpace(rgbLines), rgb, ""},
		{"old Mac line ends", strings.ReplaceAll(rgbLines, "\n", "\r"), rgb, ""},
		{"blank lines between", strings.ReplaceAll(rgbLines, "\n", "\n \t\n\n"), rgb, ""},
		{"blank lines between labels", "T1: cba\n\nT2: bca\n\nT3: abc\n\nT4: ___\n", "3: c b a/b c a/a b c/-", ""},
		{"a last tube of one name", "old rose,red\nred,\n,\nold rose,\n", "2: old_rose red/red/-/old_rose", ""},
		{"headers in any case", "Game: Water Sort\nCAPACITY = 3 # tall\n" + rgbLines, rgb, ""},
		{"headers below", rgbLines + "capacity: 3\n", rgb, ""},
		{"header in a spreadsheet", "capacity: 3,,\nred,green,blue\ngreen,blue,red\nblue,red,green\n,,\n,,\n", rgb, ""},
		{"Chinese header", "容量：4\n" + rgbLines, "4" + rgb[1:], ""},
		{"a stated par", "par: 1\n" + rgbLines, rgb, ""},
		{"a count of empty tubes", "empty: 2\nred green blue\ngreen blue red\nblue red green\n", rgb, ""},
		{"code fence", "```\n" + rgbLines + "```\n", rgb, ""},
		{"heading", "## Today\n#\n" + rgbLines, rgb, ""},
		{"underlined title", "From my phone\n-------------\n" + rgbLines, rgb, "title"},
		{"a title that shares a word", "red alert today\n" + rgbLines, rgb, "title"},
		{"title with a colon", "Level 9:\n" + rgbLines, rgb, "title"},
		{"title with a colon over labels", "Level 9:\nTube 1: r g b\nTube 2: g b r\nTube 3: b r g\nTube 4:\nTube 5:\n", letters, "title"},
		{"title as long as a tube", "my first try\n" + rgbLines, rgb, "title"},
		{"title with a dash and a date", "Daily - 12/25\n" + rgbLines, rgb, "title"},
		{"title over letters", "Level 2\nrgb\ngbr\nbrg\n-\n-\n", letters, "title"},
		{"one word over letters", "Morning\nrgb\ngbr\nbrg\n___\n___\n", letters, "title"},
		{"title over numbers", "Level 12\n1 2 3\n2 3 1\n3 1 2\n0 0 0\n0 0 0\n", digits, "title"},
		{"title and remark", "Level 9\nAuthor: nobody\n" + rgbLines, rgb, "line 2"},
		{"spreadsheet header", "Slot 1,Slot 2,Slot 3\n1,2,3\n2,3,1\n3,1,2\n,,\n,,\n", digits, "title"},
		{"title, header and labels", "Level 9;;;\nTube;bottom;middle;top\nTube 1;red;green;blue\nTube 2;green;blue;red\nTube 3;blue;red;green\nTube 4;;;\nTube 5;;;\n", rgb, "title"},
		{"whole numbers with a point", "1.0,2.0,3.0\n2,3,1\n3,1,2\n0.0,0.0,0.0\n0,0,0\n", digits, "blank"},
		{"JSON in a code fence", "```json\n{\"tubes\":[[\"ｒ\",\"g\"],[\"g\",\"r\"],[]]}\n```\n", "2: r g/g r/-", ""},
		{"numbered headings", "Tube,1,2,3\nTube 1,r,g,b\nTube 2,g,b,r\nTube 3,b,r,g\nTube 4,,,\nTube 5,,,\n", letters, "title"},
		{"headings that run downwards", "top,middle,bottom\nb,g,r\nr,b,g\ng,r,b\n,,\n,,\n", letters, "title"},
		{"numbered column", "no,a,b,c\n1,red,green,blue\n2,green,blue,red\n3,blue,red,green\n4,,,\n5,,,\n", rgb, "first column"},
		{"lettered column", "A,1,2,3\nB,2,3,1\nC,3,1,2\nD,,,\nE,,,\n", digits, "first column"},
		{"bullets", "* r g b\n* g b r\n* b r g\n*\n*\n", letters, "first column"},
		{"labels with dashes", "Tube 1 - r g b\nTube 2 - g b r\nTube 3 - b r g\nTube 4 - empty\nTube 5 -\n", letters, ""},
		{"empty column", ",red,green,blue\n,green,blue,red\n,blue,red,green\n,,,\n,,,\n", rgb, "first column"},
		{"spare columns", "red,green,blue,,\ngreen,blue,red,,\nblue,red,green,,\n,,,,\n,,,,\n", rgb, "--columns"},
		{"Markdown table", "| a | b | c |\n|---|---|---|\n| red | green | blue |\n| green | blue | red |\n| blue | red | green |\n| | | |\n| | | |\n", rgb, "title"},
		{"a solved tube is no title", "pink pink pink\n" + rgbLines, "3: pink pink pink/" + rgb[3:], ""},
		{"labels out of order", "2: g b r\n1: r g b\n3: b r g\n5:\n4:\n", letters, ""},
		{"labels from 0", "0: r g b\n1: g b r\n2: b r g\n3:\n4:\n", letters, "from 1"},
		{"numbers labelled", "1. 1 2 3\n2. 2 3 1\n3. 3 1 2\n4.\n5.\n", digits, ""},
		{"labelled letters", "1.rgb\n2.gbr\n3.brg\n4.---\n5.\n", letters, ""},
		{"digits and dots", "12.\n231\n312\n3..\n...\n", "3: 1 2/2 3 1/3 1 2/3/-", ""},
		{"every cell quoted", `"red","green",""` + "\n" + `"green","blue","red"` + "\n" + `"blue","red","green"` + "\n" + `"blue","",""` + "\n" + `"","",""`, partial, ""},
		{"tabs alone", "red\tgreen\t\ngreen\tblue\tred\nblue\tred\tgreen\nblue\t\t\n\t\t\n", partial, ""},
		{"indented by tabs", "\tred green\n\tgreen blue red\n\tblue red green\n\tblue\n\t-\n", partial, ""},
		{"mixed separators", "red, green blue\ngreen;blue red\nblue red green\n-\n-\n", rgb, ""},
		{"trailing separators", "red,green,\ngreen,blue,red,\nblue,red,green,\nblue,,,\n,,,\n", partial, ""},
		{"blanks in every tube", "a,b,\nb,a,\na,b,\n,,\n", "3: a b/b a/a b/-", "--columns"},
		{"blanks count in the capacity", "a b - -\nb a - -\n- - - -\n", "4: a b/b a/-", "capacity"},
		{"Python", "tubes = [\n  ['red', 'green', 'blue'],\n  ['green', 'blue', 'red'],\n  ['blue', 'red', 'green'],\n  [], [],\n]\n", rgb, ""},
		{"tubes that run over lines", "tubes = [\n[r, g,\n b], [g, b,\n r], [b, r,\n g], [\n], []]\n", letters, ""},
		{"braces on one line", "{{r,g,b},{g,b,r},{b,r,g},{},{}}", letters, ""},
		{"JSON on each line", `["r","g","b"]` + "\n" + `["g","b","r"]` + "\n" + `["b","r","g"]` + "\n[]\n[]\n", letters, ""},
		{"title over JSON", "Level 9\n[\n [\n  \"r\",\n  \"g\",\n  \"b\"\n ],\n [\"g\",\"b\",\"r\"], [\"b\",\"r\",\"g\"], [], []\n]\n", letters, "title"},
		{"a bare blank between brackets", "[r,g,b]\n[g,b,r]\n[b,r,g]\nempty\n[]\n", letters, ""},

		{"names with spaces", "sky blue, wine red\nwine red, sky blue\nempty\n", "2: sky_blue wine_red/wine_red sky_blue/-", ""},
		{"names with spaces and tabs", "Old Rose\tred\nred\told  rose\n-\t-\n", "2: Old_Rose red/red Old_Rose/-", ""},
		{"quoted names", `"old rose" red` + "\n" + `red "old rose"` + "\n-\n", "2: old_rose red/red old_rose/-", ""},
		{"shades without commas", "light blue dark green\ndark green light blue\n-\n", "2: light_blue dark_green/dark_green light_blue/-", ""},
		{"apostrophes", "robin's red\nred robin's\n-\n", "2: robin's red/red robin's/-", ""},
		{"hex", "#ff0000 #00FF00\n#00ff00 #FF0000 # remark\n-\n", "2: #ff0000 #00ff00/#00ff00 #ff0000/-", ""},
		{"Cyrillic", "синий Алый\nалый СИНИЙ\n-\n", "2: синий Алый/Алый синий/-", ""},
		{"accents composed or not", "caf\u00e9 the\nthe cafe\u0301\n-\n", "2: café the/the café/-", ""},
		{"emoji of several runes", "❤️👍🏽🇫🇷\n👍🏽🇫🇷❤\n🇫🇷❤️👍🏽\n-\n", "3: ❤️ 👍🏽 🇫🇷/👍🏽 🇫🇷 ❤️/🇫🇷 ❤️ 👍🏽/-", ""},
		{"joined emoji", "👩‍🚀🍎\n🍎👩‍🚀\n__\n", "2: 👩‍🚀 🍎/🍎 👩‍🚀/-", ""},
		{"Chinese without separators", "红绿空\n绿红绿\n红空空\n空空空\n", "3: 红 绿/绿 红 绿/红/-", ""},
		{"Chinese words without separators", "深蓝红色\n红色深蓝\n空\n", "2: 深蓝 红色/红色 深蓝/-", ""},
		{"letters and a blank word", "rgb\ngbr\nbrg\nempty\nNone\n", letters, ""},
		{"a stray space in letters", "rgb\ng br\nbrg\n-\n-\n", letters, ""},
		{"one word a tube", "capacity: 2\nred\nred\n-\n", "2: red/red/-", ""},
		{"case is ignored", "r G b\ng B r\nb R g\n-\n-\n", letters, ""},
		{"case tells whole tubes apart", "Gg\ngG\n-\n", "2: G g/g G/-", ""},
		{"one colour in two tubes", "ab\nab\naa\n-\n", "2: a b/a b/a a/-", ""},
		{"every blank", "red green air\ngreen blue red\nblue red green\nblue NULL none\n_ . 空\n", partial, ""},

		{"zero is a blank", "1 2 0\n2 1 1\n2 0 0\n0 0 0\n", "3: 1 2/2 1 1/2/-", "blank"},
		{"zero is a blank among words", "red red\n0\n", "2: red red/-", "blank"},
		{"zero is a colour", "1 0 2\n0 2 1\n2 1 0\n-\n", "3: 1 0 2/0 2 1/2 1 0/-", "as a colour"},
		{"zero at the start", "0 2 1\n1 1 2\n0 0 2\n0 0 0\n", "3: 1 2/2 1 1/2/-", "top first"},
		{"n is a blank", "rgn|gbr|brg|bnn|nnn", "3: r g/g b r/b r g/b/-", "blank"},
		{"n is a colour", "rnb|nbr|brn|---", "3: r n b/n b r/b r n/-", "as a colour"},
		{"n is a colour without bars", "rn\nrn\n--\n", "2: r n/r n/-", ""},
		{"bars with a title and a last bar", "Level 5\nrgb|gbr|brg|nnn|nnn|\n", letters, "title"},
		{"slashes", "red green blue / green blue red / blue red green / - / -", rgb, ""},
		{"slashes and letters", "rgb/gbr/brg/-/-/", letters, ""},
		{"slashes round nothing", "rgb/gbr/brg//", letters, ""},
		{"slashes between units", "red/green/blue\ngreen / blue / red\nblue/red/green\n-\n-/-/-\n", rgb, ""},
		{"slashes between labelled units", "Level 2\n1: r/g/b\n2: g/b/r\n3: b/r/g\n4: -\n5: -\n", letters, "title"},
		{"slashes join tubes on two lines", "rgb/gbr/brg\n-/-\n", letters, ""},
		{"CSS colours", "rgb(9,0,0),rgb(0,0,9)\nrgb(0,0,9),rgb(9,0,0)\n-\n", "2: rgb(9,0,0) rgb(0,0,9)/rgb(0,0,9) rgb(9,0,0)/-", ""},
		{"CSS colours with spaces", "[rgb(9, 0, 0) hsl(9 5% 5%)]\n[hsl(9 5% 5%) rgb(9, 0, 0)]\n[]\n", "2: rgb(9,_0,_0) hsl(9_5%_5%)/hsl(9_5%_5%) rgb(9,_0,_0)/-", ""},
		{"semicolons join tubes", "r,g,b;g,b,r;b,r,g;-;-", letters, ""},
		{"spaces join tubes", "rgb gbr brg --- ---", letters, ""},
		{"one tube, if the game is named", "game: water\nc1 c1 c1\n", "3: c1 c1 c1", ""},

		{"top first by header", "order: top-first\nblue green red\nred blue green\ngreen red blue\n-\n-\n", rgb, ""},
		{"top first and padded", "order: top first\ngreen,red,\nred,blue,green\ngreen,red,blue\nblue,,\n,,\n", partial, ""},
		{"top first by blanks", "- green red\nred blue green\ngreen red blue\n- - blue\n-\n", partial, "top first"},
		{"top first by empty cells", ",green,red\nred,blue,green\ngreen,red,blue\n,,blue\n,,\n", partial, "top first"},
		{"top first with trailing separators", ",green,red,\nred,blue,green,\ngreen,red,blue,\n,,blue,\n,,,\n", partial, "top first"},
		{"top first with no full tube", "- b a\n- a b\n- - -\n", "3: a b/b a/-", "top first"},

		{"JSON nulls", `[["red","green",null],["green","blue","red"],["blue","red","green"],["blue","",""],null]`, partial, ""},
		{"empty cells in a snapshot", `{"puzzlescope":1,"capacity":2,"tubes":["a,a",",-",",-"]}`, "2: a a/-/-", ""},
		{"JSON strings", `["rgb","gbr","brg","",""]`, letters, ""},
		{"JSON strings of words", `{"tubes":["red green blue","green blue red","blue red green","-","empty"]}`, rgb, ""},
		{"JSON named tubes", `{"capacity":3,"bottles":{"z":[1,2,3],"y":[2,3,1],"x":[3,1,2],"w":[],"v":[]}}`, digits, ""},
		{"JSON sorted keys", `{"flasks":{"t2":[2,3,1],"t1":[1,2,3],"t3":[3,1,2],"t4":[],"t5":[]}}`, digits, ""},
		{"JSON of only named tubes", `{"A":[1,2,3],"B":[2,3,1],"C":[3,1,2],"D":[],"E":[],"height":3}`, digits, ""},
		{"JSON under another name", `{"tags":["easy"],"beakers":[[1,2,3],[2,3,1],[3,1,2],[],[]],"Tube_Height":"4"}`, "4" + digits[1:], ""},
		{"JSON tubes as objects", `{"level":{"tubes":[{"id":7,"colors":[1,2],"capacity":3},{"id":8,"colors":[2,1]},{"id":9,"colors":[]}]}}`, "3: 1 2/2 1/-", ""},
		{"JSON count of empty tubes", `{"tubes":[[1,2,3],[2,3,1],[3,1,2]],"emptyTubes":2}`, digits, ""},
		{"JSON order", `{"order":"top-first","tubes":[[3,2,1],[1,3,2],[2,1,3],[],[]]}`, digits, ""},
		{"JSON below a comment and a header", "# saved\norder: top-first\n\n  [[3,2,1],[1,3,2],[2,1,3],[],[]]\n", digits, ""},
		{"JSON above a comment", `{"tubes":[[1,2,3],[2,3,1],[3,1,2],[],[]]}` + "\n# the end\n", digits, ""},
		{"title over a JSON object", "Level 9\n" + `{"capacity":3,"tubes":[[1,2,3],[2,3,1],[3,1,2],[],[]]}`, digits, "title"},
	})
}

func TestWaterErrors(t *testing.T) {
	refuses(t, []fault{
		{"typo", "red green blue\ngreen bleu red\nblue red green\n-\n", `"bleu" has 1 (first on line 2), "blue" has 2`},
		{"typo in the first line", "rde green blue\ngreen blue red\nblue red green\n-\n", `"rde"`},
		{"typo under a title", "Level 9\nrgb\ngbx\nbrg\n-\n", `"x" has 1 (first on line 3)`},
		{"typo in a name with a space", "sky blue, red, red\nsky bleu, red, sky blue\n-\n", `"sky bleu"`},
		{"typo in a solved first tube", "pink pink pnik\n" + rgbLines, `"pnik"`},
		{"typo in first letters", "rgby\nrgb\ngbr\nbrg\n-\n", `"y"`},
		{"typo with zeros", "[[1,2,3],[2,3,1],[3,1,9],[0,0,0]]", `"9"`},
		{"a remark below", rgbLines + "good luck\n", `line 6: "good luck" is no tube`},
		{"one tube too long", "red green blue\ngreen blue red red\nblue red green\n-\n", `"red" has 4`},
		{"overfull", "capacity: 2\n\nred green\nred green red\n", "line 4, tube 2: it holds 3"},
		{"overfull in JSON", "{\"capacity\":1,\n\"tubes\":[[1],\n[2,2]]}", "line 3, tube 2"},
		{"floating", "red green blue\ngreen - red\nblue red green\nblue\n", "line 2, tube 2: there is a blank between"},
		{"floating in a spreadsheet", "red,green,blue\ngreen,,red\nblue,red,green\nblue,,\n", "line 2"},
		{"floating in a snapshot", `{"puzzlescope":1,"tubes":["a,,b","c"]}`, "tube 1: there is a blank between"},
		{"floating in letters", "rgb\ng_r\nbrg\nb__\n", "line 2"},
		{"blanks at either end", "- red green\ngreen red -\nred green -\n", "which end is the top"},
		{"blanks against the order", "order: bottom-first\n- a\nb b\n- a\n", "line 2"},
		{"too few hidden units", "? green red\n? red blue\n-\n", "hidden"},
		{"a run of question marks", "?? red\n? red blue\n-\n", `one "?" for each`},
		{"only hidden units", "game: water\n? ?\n? ?\n-\n", "no colours"},
		{"too few capacities", "capacity: 3 3 1\n" + rgbLines, "line 1: 3 capacities are given for 5 tubes"},
		{"a short tube overfull", "capacity: 3 2 3 3 3\n" + rgbLines, "line 3, tube 2: it holds 3, but the capacity is 2"},
		{"a bad capacity among several", "capacity: 3 3 3 0 3\n" + rgbLines, "1 to 16"},
		{"prose", "Dear all,\nplease find nothing here.\nBest wishes\n", "not a form"},
		{"only blanks", "-\n-\n", "empty"},
		{"only comments", "# nothing yet\n\n", "empty"},
		{"only headers", "game: water\ncapacity: 4\n", "empty"},
		{"empty JSON", "[]", "empty"},
		{"misspelt header", "capacty: 4\n" + rgbLines, `did you mean "capacity"`},
		{"two capacities", "capacity: 3\n" + rgbLines + "capacity: 4\n", "line 7"},
		{"bad capacity", "capacity: 17\n" + rgbLines, "1 to 16"},
		{"bad order", "order: sideways\n" + rgbLines, "line 1"},
		{"bad rule", "rule: step\n" + rgbLines, "pour, ball"},
		{"bad game", "game: chess\n" + rgbLines, "water, klotski"},
		{"the other game's header", "game: water\nhero: A\n" + rgbLines, "line 2"},
		{"a newer format", "format: 3\n" + rgbLines, "newer"},
		{"tube too tall", strings.Repeat(strings.Repeat("a ", 17)+"\n", 2), "1 to 16"},
		{"too many tubes", strings.Repeat("a b\n", 130), "128"},
		{"too many colours", manyColours(121), "120"},
		{"cut short after a tube", "[\n[\"a\",\"b\"],\n[\"b\",\"a\"],\n[],", "line 1"},
		{"cut short object", "{\"tubes\": [\n[1,2],\n[2,1]", "line 3"},
		{"broken object", "{\"tubes\": [\n[1,2]\n[2,1]]}", "line 3"},
		{"two levels", `{"tubes":[[1,1],[]]} {"tubes":[[2,2],[]]}`, "a file holds one"},
		{"unrelated JSON", `{"name":"x","count":3}`, "not a form"},
		{"a tube missing from a snapshot", `{"bottleCount":3,"bottles":[[1,2],[2,1]]}`, "bottleCount"},
		{"a capacity missing", `[{"colors":[1,1],"capacity":2},{"colors":[]},{"colors":[],"capacity":3}]`, "tube 2 has no capacity"},
		{"a setting that is not JSON", "{capacity: 4, tubes: [[a, b], [b, a], []]}", "line 1"},
		{"amounts", `[[{"color":"red","amount":2}],[]]`, "line 1"},
	})
}

// A slip in any one cell leaves colours that do not add up, so no leniency of the
// reader may let it through.
func TestNoSlipIsRead(t *testing.T) {
	levels.Sweep(t)
	for _, names := range []string{"red green blue pink", "R G B A", "1 2 3 4", "红 绿 蓝 黄"} {
		for _, sep := range []string{" ", ",", "\t", ""} {
			for _, around := range [][3]string{{"", "\n", "-"}, {"Level 9\n", "\n", "0"}, {"", "|", "-"}, {"[[", "],[", "]]"}} {
				colours := strings.Fields(names)
				if sep == "" && (colours[0] == "red" || around[0] == "[[") {
					continue
				}
				write := func(at int, slip ...string) string {
					text := around[0]
					for tube, order := range []string{"0000", "1231", "2312", "3123"} {
						var cells []string
						for i, c := range order {
							if 4*tube+i == at {
								cells = append(cells, slip...)
							} else {
								cells = append(cells, colours[c-'0'])
							}
						}
						text += strings.Join(cells, sep) + around[1]
					}
					return text + around[2]
				}
				if got, _ := describe(write(-1), levels.ReadOptions{}); !strings.HasPrefix(got, "4: ") {
					t.Fatalf("%q: %s", write(-1), got)
				}
				for at := range 16 {
					for _, slip := range [][]string{{}, {"x"}, {"-"}, {"x", "z"}, {colours[1], colours[2]}} {
						if got, _ := describe(write(at, slip...), levels.ReadOptions{}); !strings.HasPrefix(got, "error") {
							t.Fatalf("%q was read as %s", write(at, slip...), got)
						}
					}
				}
			}
		}
	}
}

func TestLargestWaterLevel(t *testing.T) {
	l, _, err := levels.Read(strings.NewReader(manyColours(120)+strings.Repeat("-\n", 8)), levels.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	roundTrips(t, l)
}

func manyColours(n int) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.Repeat("k"+string(rune('a'+i/26))+string(rune('a'+i%26))+" ", 16) + "\n")
	}
	return b.String()
}
