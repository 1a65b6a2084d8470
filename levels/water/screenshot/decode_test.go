package screenshot

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"puzzlescope/levels/water/screenshot/screenshottest"
)

func TestEXIFOrientationIsObeyed(t *testing.T) {
	upright, err := png.Decode(bytes.NewReader(screenshottest.Draw(small, plain, 0)))
	if err != nil {
		t.Fatal(err)
	}
	for orientation, store := range map[byte]func(image.Image) *image.NRGBA{2: imaging.FlipH, 3: imaging.Rotate180, 6: imaging.Rotate90} {
		var file bytes.Buffer
		if err := jpeg.Encode(&file, store(upright), nil); err != nil {
			t.Fatal(err)
		}
		exif := []byte("\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00")
		reading, err := Read(slices.Concat(file.Bytes()[:2], exif, []byte{orientation, 0, 0, 0, 0, 0, 0}, file.Bytes()[2:]))
		if got := reading.describe(); err != nil || got != describe(small, false) {
			t.Errorf("orientation %d: got %s, %v", orientation, got, err)
		}
	}
}

func TestLossyWebPKeepsItsColours(t *testing.T) {
	// A square of #e12d32, as libwebp saves it at quality 90.
	data, _ := base64.StdEncoding.DecodeString("UklGRj4AAABXRUJQVlA4IDIAAADQAQCdASoIAAgAAMASJaACdLoB+AADsAD+8ql//TSPGkeNI+Yt/+89H3no+89H/eWAAA==")
	picture, err := decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := picture.at(4, 4); got.contrast(rgbOf(0xe12d32)) > 3 {
		t.Errorf("got %v", got)
	}
}
