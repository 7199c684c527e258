package cache

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"sync"

	"github.com/proofleaf/proofleaf/internal/seal"
)

// A log is a file of records, each a key, the size and checksum of its value, and the value.
// One record's key names the binary that wrote the file, and its value is the file's size after the first build.
type log struct {
	file      *os.File
	writer    seal.Hash
	firstSize int64

	mu      sync.Mutex
	records map[seal.Hash]record
	size    int64
}

type record struct {
	at        int64 // of the value
	size, sum uint32
}

const headerSize = len(seal.Hash{}) + 4 + 4

func openLog(path string, writer seal.Hash) (*log, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	l := &log{file: file, writer: writer, records: map[seal.Hash]record{}}
	l.index()
	if size, ok := l.get(writer); ok {
		l.firstSize, _ = binary.Varint(size)
	} else {
		l.empty()
		l.put(writer, func(b []byte) []byte { return b })
	}
	return l, nil
}

// index cuts off a record that a killed build left unfinished, since the rest of its value could later pass for records.
func (l *log) index() {
	info, err := l.file.Stat()
	for header := make([]byte, headerSize); err == nil; {
		_, err = l.file.ReadAt(header, l.size)
		r := record{at: l.size + int64(headerSize), size: binary.LittleEndian.Uint32(header[32:]), sum: binary.LittleEndian.Uint32(header[36:])}
		if err != nil || r.at+int64(r.size) > info.Size() {
			if l.size < info.Size() {
				_ = l.file.Truncate(l.size)
			}
			return
		}
		l.records[seal.Hash(header)], l.size = r, r.at+int64(r.size)
	}
}

func checksum(key seal.Hash, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key[:]), crc32.IEEETable, value)
}

func (l *log) get(key seal.Hash) ([]byte, bool) {
	l.mu.Lock()
	r, ok := l.records[key]
	l.mu.Unlock()
	if !ok {
		return nil, false
	}
	value := make([]byte, r.size)
	_, err := l.file.ReadAt(value, r.at)
	return value, err == nil && checksum(key, value) == r.sum
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (l *log) put(key seal.Hash, add func([]byte) []byte) {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	b := add(append(append((*buffer)[:0], key[:]...), make([]byte, 8)...))
	*buffer = b
	r := record{size: uint32(len(b) - headerSize), sum: checksum(key, b[headerSize:])}
	binary.LittleEndian.PutUint32(b[32:], r.size)
	binary.LittleEndian.PutUint32(b[36:], r.sum)
	l.mu.Lock()
	at := l.size
	r.at, l.size = at+int64(headerSize), at+int64(len(b))
	l.records[key] = r
	l.mu.Unlock()
	_, _ = l.file.WriteAt(b, at) // what is not written fails its checksum
}

func (l *log) empty() {
	if l.size > 0 {
		_ = l.file.Truncate(0)
	}
	l.records, l.size = map[seal.Hash]record{}, 0
}

// close empties a log that has outgrown its first build, which bounds its size at the cost of one slower build.
func (l *log) close() {
	const slack = 4 << 20
	if l.firstSize == 0 {
		l.put(l.writer, func(b []byte) []byte { return binary.AppendVarint(b, l.size) })
	} else if l.size > 2*l.firstSize+slack {
		l.empty()
	}
	_ = l.file.Close()
}
