package host

// Lessons is a teacher's own lesson files. Its methods wait for a disk.
type Lessons interface {
	// Names lists the files, in order.
	Names() []string
	Read(name string) ([]byte, error)
}
