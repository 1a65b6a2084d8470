// Package play is what a game is, apart from how it is shown.
package play
