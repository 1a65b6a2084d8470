package screenshot

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	_ "image/jpeg"
	_ "image/png"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp"

	"puzzlescope/i18n"
)

// MaxBytes is the size of the largest file that [Read] takes.
const MaxBytes = 30 << 20

const (
	maxPixels = 50_000_000
	// workingPixels is enough to leave a tube some 40 pixels wide.
	workingPixels = 1_000_000
)

// format names the kind of picture that data starts as, or returns "".
func format(data []byte) string {
	at := func(offset int, signature string) bool {
		return len(data) > offset && bytes.HasPrefix(data[offset:], []byte(signature))
	}
	switch {
	case at(0, "\x89PNG"):
		return "PNG"
	case at(0, "\xff\xd8\xff"):
		return "JPEG"
	case at(0, "RIFF") && at(8, "WEBP"):
		return "WebP"
	case at(4, "ftypavi"):
		return "AVIF"
	case at(4, "ftyphe"), at(4, "ftypmif1"), at(4, "ftypmsf1"):
		return "HEIC"
	case at(0, "GIF87a"), at(0, "GIF89a"):
		return "GIF"
	case at(0, "II*\x00"), at(0, "MM\x00*"):
		return "TIFF"
	case at(0, "BM") && at(6, "\x00\x00\x00\x00"):
		return "BMP"
	}
	return ""
}

// Is reports whether data starts as a picture does, even one of a kind that
// [Read] will refuse by name. The first 16 bytes decide.
func Is(data []byte) bool { return format(data) != "" }

// Memory estimates the most bytes that [Read] holds for a picture, from its header.
func Memory(data []byte) int64 {
	const working = 40 // bytes a pixel, in copies, edges and patches
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	pixels, depth := int64(size.Width)*int64(size.Height), int64(4)
	switch {
	case err != nil || pixels > maxPixels || len(data) > MaxBytes:
		return 0 // it is refused unread
	case format(data) == "JPEG": // if progressive, it keeps every coefficient, and if turned, a copy
		depth = 19
	case size.ColorModel == color.RGBA64Model || size.ColorModel == color.NRGBA64Model:
		depth = 8
	}
	return int64(len(data)) + depth*pixels + working*min(pixels, workingPixels)
}

// decode returns a picture at the size that it is worked on.
func decode(data []byte) (*raster, error) {
	kind := format(data)
	switch {
	case kind == "":
		return nil, i18n.Errorf("this is not a PNG, JPEG or WebP picture")
	case kind == "HEIC":
		return nil, i18n.Errorf("HEIC pictures cannot be read; on an iPhone, save this one to Files, hold it, and choose Quick Actions, Convert Image, PNG")
	case kind == "WebP" && animated(data):
		return nil, i18n.Errorf("this WebP picture is an animation; take a still screenshot of the level")
	case kind != "PNG" && kind != "JPEG" && kind != "WebP":
		return nil, i18n.Errorf("%s pictures cannot be read; save this one as PNG or JPEG", kind)
	case len(data) > MaxBytes:
		return nil, i18n.Errorf("the picture is larger than %d MiB", MaxBytes>>20)
	}
	damaged := func(err error) error {
		return i18n.Errorf("the %s picture is damaged or incomplete: %v", kind, err)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	if int64(size.Width)*int64(size.Height) > maxPixels {
		return nil, i18n.Errorf("the picture has %d by %d pixels, and the most is %d megapixels", size.Width, size.Height, maxPixels/1_000_000)
	}
	picture, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, damaged(err)
	}
	if kind == "WebP" {
		widenRange(picture)
	}
	return rasterOf(picture), nil
}

// animated reads the flag in a WebP file's extended header.
func animated(data []byte) bool {
	const flags, animation = 20, 1 << 1
	return len(data) > flags && string(data[12:16]) == "VP8X" && data[flags]&animation != 0
}

// widenRange mends a lossy WebP picture. Its samples have video's range, with
// black at 16 and white at 235, and the decoder hands them on as JPEG's.
func widenRange(picture image.Image) {
	var planes *image.YCbCr
	switch p := picture.(type) {
	case *image.YCbCr:
		planes = p
	case *image.NYCbCrA:
		planes = &p.YCbCr
	default:
		return
	}
	widen := func(plane []uint8, from, to, span int) {
		for i, v := range plane {
			plane[i] = uint8(min(max(to+(int(v)-from)*255/span, 0), 255))
		}
	}
	widen(planes.Y, 16, 0, 219)
	widen(planes.Cb, 128, 128, 224)
	widen(planes.Cr, 128, 128, 224)
}

// rasterOf converts a row at a time, so a large picture is never held twice.
func rasterOf(picture image.Image) *raster {
	bounds := picture.Bounds()
	factor := 1
	for (bounds.Dx()/factor)*(bounds.Dy()/factor) > workingPixels {
		factor++
	}
	line := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	row := make([]rgb, bounds.Dx())
	return shrink(bounds.Dx(), bounds.Dy(), factor, func(y int) []rgb {
		draw.Draw(line, line.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range row {
			row[x] = rgb(line.Pix[4*x:])
		}
		return row
	})
}
