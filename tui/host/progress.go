package host

import (
	"time"

	"puzzlescope/levels/play"
)

// Progress is what is remembered about one player. No method waits for a disk,
// so all may be called from Update, and from any goroutine.
type Progress interface {
	play.Store

	// Loaded is closed once the stored records have been read, or could not be.
	// Until then the other methods know only what was written since the start.
	Loaded() <-chan struct{}
	// Trouble says why nothing is being saved, or is nil while all is well.
	Trouble() error
	// Notice is something that the player should hear once although saving
	// works, such as that a damaged database was set aside. It is usually nil.
	Notice() error

	// Setting returns a stored setting, or "".
	Setting(name string) string
	SetSetting(name, value string)

	// OwnLevels lists the levels that the player made, the oldest first.
	OwnLevels() []OwnLevel
	SaveOwnLevel(OwnLevel)
	DeleteOwnLevel(id string)

	// Draft returns the editor's unfinished work of some name, or "".
	Draft(name string) string
	// SaveDraft keeps a draft, or with no text forgets it. Old ones may be dropped.
	SaveDraft(name, text string)
}

// OwnLevel is a level that the player made or brought.
type OwnLevel struct {
	// ID is the level's board ID, and Name its title.
	ID, Name string
	// Text is the level as a level file.
	Text string
	// At is when it was saved. SaveOwnLevel fills it in if it is zero.
	At time.Time
}
