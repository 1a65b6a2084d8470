package packed

import "reflect"

// Footprint estimates the bytes that some values keep alive, beyond those that
// they share with another.
func Footprint(other any, values ...any) int64 {
	seen := visited{}
	seen.behind(reflect.ValueOf(other))
	return seen.behind(reflect.ValueOf(values))
}

type visited map[uintptr]bool

// behind returns the bytes that a value points to, and that have not been counted.
func (seen visited) behind(v reflect.Value) (bytes int64) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.String, reflect.Map:
		if v.IsZero() || seen[v.Pointer()] {
			return 0
		}
		seen[v.Pointer()] = true
	}
	switch v.Kind() {
	case reflect.String:
		return int64(v.Len())
	case reflect.Pointer, reflect.Interface:
		if !v.IsNil() {
			return int64(v.Elem().Type().Size()) + seen.behind(v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			bytes += seen.behind(v.Field(i))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			bytes += 2*int64(key.Type().Size()+value.Type().Size()) + seen.behind(key) + seen.behind(value)
		}
	case reflect.Slice:
		bytes = int64(v.Cap()) * int64(v.Type().Elem().Size())
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			bytes += seen.behind(v.Index(i))
		}
	}
	return bytes
}
