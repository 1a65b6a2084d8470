package host

import (
	"context"

	"puzzlescope/levels/guide"
)

// Phones serves the pages by which a phone joins in. Each address holds a secret.
type Phones interface {
	// Guide gives a guide a page until ctx ends, and returns its address. Screenshots
	// are read within the budget. The error is fit to show to the player.
	Guide(ctx context.Context, link *guide.Link, budget Budget) (string, error)
	// Class returns the address of the class's page, which only a teacher may be shown.
	Class() string
}
