package secret

import (
	"encoding/binary"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// automaton says how far a match of a rule can reach from one of its keywords. It is a deterministic automaton, built
// as it is used, for the part of the rule's program that starts at a keyword. It accepts more than the rule and never
// less: it takes \b, ^ and $ to hold, and all bytes outside ASCII to be alike.
type automaton struct {
	prog *syntax.Prog
	// atKeywords is whether every match holds a keyword. If not, the automaton stands for the whole program.
	atKeywords bool
	lead       [256]bool // bytes that a match can hold before its first keyword
	start      *state

	mu     sync.Mutex
	states map[string]*state
	seen   []bool
}

// maxStates bounds a rule's memory. Beyond it, the rule runs on whole files.
const maxStates = 4096

// nonASCII stands for every byte from 0x80 up.
const nonASCII = utf8.RuneSelf

type state struct {
	accepts bool
	pcs     []uint32 // instructions that wait for a byte
	next    [nonASCII + 1]atomic.Pointer[state]
}

func newAutomaton(expr string, keywords []string) *automaton {
	prog := compile(expr)
	a := &automaton{prog: prog, states: map[string]*state{}, seen: make([]bool, len(prog.Inst))}
	entries, ok := a.entries(keywords)
	if a.atKeywords = ok; !ok {
		entries, a.lead = []uint32{uint32(prog.Start)}, [256]bool{}
	}
	a.start = a.state(entries)
	return a
}

func compile(expr string) *syntax.Prog {
	tree, err := syntax.Parse(expr, syntax.Perl)
	if err != nil {
		panic("secret: " + err.Error())
	}
	prog, err := syntax.Compile(tree.Simplify())
	if err != nil {
		panic("secret: " + err.Error())
	}
	return prog
}

// entries walks the program up to the instructions from which it must read a keyword, and notes the bytes on the way.
// It fails if the walk reaches the end, since a match then needs no keyword.
func (a *automaton) entries(keywords []string) (entries []uint32, ok bool) {
	visited := make([]bool, len(a.prog.Inst))
	var last []rune
	for todo := []uint32{uint32(a.prog.Start)}; len(todo) > 0; {
		pcs, accepts := a.closure(todo)
		if accepts {
			return nil, false
		}
		todo = nil
		for _, pc := range pcs {
			if visited[pc] {
				continue
			}
			visited[pc] = true
			inst := &a.prog.Inst[pc]
			if a.mustSpell(inst, keywords) {
				entries = append(entries, pc)
				continue
			}
			todo = append(todo, inst.Out)
			// The copies of a repeated class come in a row.
			if len(last) < 2 || !slices.Equal(last, inst.Rune) {
				a.addLead(inst)
			}
			last = inst.Rune
		}
	}
	return entries, true
}

func (a *automaton) addLead(inst *syntax.Inst) {
	for b := range a.lead {
		a.lead[b] = a.lead[b] || reads(inst, byte(b))
	}
}

// mustSpell reports whether every path from inst starts with one of the words, ignoring ASCII case.
func (a *automaton) mustSpell(inst *syntax.Inst, words []string) bool {
	for _, b := range literalBytes(inst) {
		var rests []string
		for _, word := range words {
			if rest, ok := strings.CutPrefix(word, string(lower(b))); ok {
				rests = append(rests, rest)
			}
		}
		if len(rests) == 0 || !slices.Contains(rests, "") && !a.allSpell(inst.Out, rests) {
			return false
		}
	}
	return true
}

func (a *automaton) allSpell(pc uint32, words []string) bool {
	pcs, accepts := a.closure([]uint32{pc})
	return !accepts && !slices.ContainsFunc(pcs, func(pc uint32) bool { return !a.mustSpell(&a.prog.Inst[pc], words) })
}

// literalBytes lists what inst reads, case aside, if that is a few ASCII characters. If not, it gives a byte that is
// in no keyword.
func literalBytes(inst *syntax.Inst) []byte {
	const few = 8
	var list []byte
	for i := 0; i < len(inst.Rune); i += 2 {
		for r := inst.Rune[i]; r <= inst.Rune[min(i+1, len(inst.Rune)-1)]; r++ {
			if r >= nonASCII || len(list) == few {
				return []byte{0}
			}
			list = append(list, byte(r))
		}
	}
	return list
}

// reads reports whether inst can consume b, or a character that b is part of.
func reads(inst *syntax.Inst, b byte) bool {
	if b < nonASCII {
		return inst.MatchRune(rune(b))
	}
	// Ignoring case, K and S also match the Kelvin sign and the long s.
	return inst.Rune[len(inst.Rune)-1] >= nonASCII || inst.MatchRune('\u212a') || inst.MatchRune('\u017f')
}

// closure follows todo, which it overwrites, to the instructions that read a character.
func (a *automaton) closure(todo []uint32) (pcs []uint32, accepts bool) {
	clear(a.seen)
	for len(todo) > 0 {
		pc := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if a.seen[pc] {
			continue
		}
		a.seen[pc] = true
		switch inst := &a.prog.Inst[pc]; inst.Op {
		case syntax.InstAlt, syntax.InstAltMatch:
			todo = append(todo, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstEmptyWidth, syntax.InstNop:
			todo = append(todo, inst.Out)
		case syntax.InstMatch:
			accepts = true
		case syntax.InstRune, syntax.InstRune1, syntax.InstRuneAny, syntax.InstRuneAnyNotNL:
			pcs = append(pcs, pc)
		}
	}
	slices.Sort(pcs)
	return pcs, accepts
}

// state returns the state for a set of instructions, or nil if there is no room for it.
func (a *automaton) state(from []uint32) *state {
	pcs, accepts := a.closure(from)
	key := make([]byte, 0, 4*len(pcs)+1)
	for _, pc := range pcs {
		key = binary.LittleEndian.AppendUint32(key, pc)
	}
	if accepts {
		key = append(key, 0)
	}
	s := a.states[string(key)]
	if s == nil && len(a.states) < maxStates {
		s = &state{accepts: accepts, pcs: pcs}
		a.states[string(key)] = s
	}
	return s
}

// step works out the transition from s on b.
func (a *automaton) step(s *state, b byte) *state {
	a.mu.Lock()
	defer a.mu.Unlock()
	outs := make([]uint32, 0, 2*len(s.pcs))
	for _, pc := range s.pcs {
		if inst := &a.prog.Inst[pc]; reads(inst, b) {
			outs = append(outs, inst.Out)
			if b == nonASCII {
				outs = append(outs, pc) // the character may have more bytes
			}
		}
	}
	next := a.state(outs)
	s.next[b].Store(next)
	return next
}

// longest returns the length of the longest prefix of text that is accepted, and how many bytes it read to know.
// It fails when the automaton is full.
func (a *automaton) longest(text []byte) (length, read int, ok bool) {
	s := a.start
	for read < len(text) && len(s.pcs) > 0 {
		b := min(text[read], nonASCII)
		next := s.next[b].Load()
		if next == nil {
			if next = a.step(s, b); next == nil {
				return 0, read, false
			}
		}
		read++
		if s = next; s.accepts {
			length = read
		}
	}
	return length, read, true
}
