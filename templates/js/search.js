// Reads the index that internal/search writes. The search dialog loads this file when it first opens.
"use strict";

// searchLoaded is what each file of the index calls.
function searchLoaded(content) {
  document.currentScript.content = content;
}

const searchIndex = (() => {
  // Words are found as in internal/search/scan.go.
  const longest = 64;
  const unspaced = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u9fff\uac00-\ud7a3\ufa0e-\ufa29\u{20000}-\u{3ffff}]/u;
  const dropped = /[^\p{L}\p{N}\p{M}]|(?=\p{Mn})[\0-\u08ff\ufe00-\ufe0f\u{e0100}-\u{10ffff}]/gu;
  const plain = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", ħ: "h", ı: "i", ς: "σ" };
  const folds = new Map();

  function fold(character) {
    if (!folds.has(character)) {
      const letters = [...character.normalize("NFKD").replace(dropped, "")].map(c => c.toLowerCase());
      folds.set(character, letters.map(c => plain[c] ?? c).join("").normalize("NFC"));
    }
    return folds.get(character);
  }

  // split returns the words of a text, and where they stand. Scripts without spaces give characters and pairs of them.
  function split(text) {
    const found = [];
    for (const { 0: run, index } of text.matchAll(/[\p{L}\p{N}\p{M}]+/gu)) {
      if (/[^\0-\x7f]/.test(run)) splitRun(run, index, found);
      else found.push({ word: run.slice(0, longest).toLowerCase(), start: index, end: index + run.length });
    }
    return found;
  }

  function splitRun(run, offset, found) {
    let open, last, size;
    for (const { 0: character, index } of run.matchAll(/[ｦ-ﾝ][ﾞﾟ]|./gu)) {
      const start = offset + index, end = start + character.length;
      for (const letter of fold(character)) {
        if (unspaced.test(letter)) {
          const single = { word: letter, start, end, unspaced: true, paired: !!last };
          found.push(single);
          if (last) found.push({ word: last.word + letter, start: last.start, end, unspaced: true });
          if (last) last.paired = true;
          [open, last] = [null, single];
          continue;
        }
        if (!open) [size, last] = [0, null], found.push(open = { word: "", start });
        if (size++ < longest) open.word += letter;
      }
      if (open) open.end = end;
    }
  }

  // parse returns the terms that a page must all have, and the word that stands for a whole name.
  function parse(query) {
    const text = query.normalize("NFC"), words = split(text);
    const terms = words.filter(w => !w.paired).map(({ word, end, unspaced }) => ({
      word,
      open: !unspaced && (end === text.length || word.length > 2),
      singular: /^[a-z]{3,}s$/.test(word) ? word.slice(0, -1) : word,
    }));
    // Only text that has a term as it is spelled, or a letter to fold, is worth splitting.
    const likely = new RegExp([...terms.map(term => term.singular), "[\\x80-\\u1fff\\u2070-\\u218f\\u2460-\\u24ff\\u2700-\\uffff]"].join("|"), "gi");
    return { text, terms, likely, name: "=" + words.map(w => w.word).join("-") };
  }

  // likeness returns how much a word counts for a term, from 0 to 1.
  function likeness(term, word) {
    if (word === term.word) return 1;
    if (word === term.singular || term.open && word === term.word + "s") return 0.85;
    return term.open && word.startsWith(term.word) ? 0.65 : 0;
  }

  const files = new Map();

  // load reads a file of the index once. After a failure the next search tries again.
  function load(name, prepare = content => content) {
    if (!files.has(name)) {
      const loading = loadScript(`search/${name}.js`).then(script => prepare(script.content));
      loading.catch(() => files.delete(name));
      files.set(name, loading);
    }
    return files.get(name);
  }

  function prepareHead({ words, parts, continued }) {
    const chunks = [];
    let size = 0;
    parts.forEach((batch, b) => batch.forEach((count, n) => {
      chunks.push({ name: `text-${b}-${n}`, first: size });
      size += count;
    }));
    const pageOf = Uint32Array.from({ length: size }, (_, part) => part);
    for (const part of continued) pageOf[part] = pageOf[part - 1];
    return { words, chunks, pageOf, pages: size - continued.length };
  }

  const loadHead = () => load("index", prepareHead), loadTitles = () => load("titles");

  // sortsAfter compares by code point, as Go does. JavaScript's own order differs beyond U+FFFF.
  function sortsAfter(a, b) {
    let i = 0;
    while (i < a.length && a[i] === b[i]) i++;
    return (a.codePointAt(i) ?? -1) > (b.codePointAt(i) ?? -1);
  }

  function shardsFor(head, term) {
    const holding = word => head.words.findLastIndex(first => !sortsAfter(first, word));
    const from = Math.max(0, holding(term.word));
    // One or two letters start too many words to load them all, and the next key narrows them.
    const to = term.open ? Math.min(holding(term.word + "\u{10ffff}"), term.word.length < 3 ? from + 1 : Infinity) : from;
    const numbers = new Set([holding(term.singular), ...Array.from({ length: to - from + 1 }, (_, i) => from + i)]);
    return [...numbers].filter(n => head.words[n] !== undefined);
  }

  // weigh returns a term's weight in each part that has it.
  async function weigh(head, term) {
    const weights = new Map();
    for (const shard of await Promise.all(shardsFor(head, term).map(n => load(`words-${n}`, text => text.split(" "))))) {
      for (let i = 0; i < shard.length; i += 2) {
        const share = likeness(term, shard[i]);
        if (share) readPostings(shard[i + 1], (part, weight) => weights.set(part, Math.max(share * weight, weights.get(part) ?? 0)));
      }
    }
    return weights;
  }

  function readPostings(postings, visit) {
    const digitZero = 93, weightZero = 40;
    for (let i = 0, part = 0, skipped = 0; i < postings.length; i++) {
      const code = postings.charCodeAt(i);
      if (code >= digitZero) {
        skipped = skipped * 32 + code - digitZero;
      } else {
        visit(part + skipped, code - weightZero);
        part += skipped + 1;
        skipped = 0;
      }
    }
  }

  // rank returns the pages that have every term, by their first part. Each names the part that suits best.
  function rank(head, weighed) {
    const hits = new Map(), partScores = new Map();
    for (const weights of weighed) {
      const best = new Map();
      for (const [part, weight] of weights) best.set(head.pageOf[part], Math.max(weight, best.get(head.pageOf[part]) ?? 0));
      const rarity = Math.log(1 + (head.pages - best.size + 0.5) / (best.size + 0.5));
      for (const [part, weight] of weights) partScores.set(part, (partScores.get(part) ?? 0) + rarity * weight);
      for (const [page, weight] of best) {
        if (!hits.has(page)) hits.set(page, { page, terms: 0, score: 0, together: 0 });
        hits.get(page).terms++;
        hits.get(page).score += rarity * weight;
      }
    }
    for (const [part, together] of partScores) {
      const hit = hits.get(head.pageOf[part]);
      if (together > hit.together) Object.assign(hit, { part, together });
    }
    for (const [page, hit] of hits) {
      if (hit.terms < weighed.length) hits.delete(page);
      hit.score += hit.together;
    }
    return hits;
  }

  // find returns a parsed query with its hits, best first.
  async function find(text) {
    const query = parse(text), head = await loadHead(), name = { word: query.name, singular: query.name };
    const [named, ...weighed] = await Promise.all([name, ...query.terms].map(term => weigh(head, term)));
    const hits = rank(head, weighed);
    for (const [page, weight] of named) hits.set(page, { score: 0, ...hits.get(page), page, part: page, named: weight });
    query.hits = [...hits.values()].sort((a, b) => (b.named ?? 0) - (a.named ?? 0) || b.score - a.score || a.page - b.page);
    return query;
  }

  // mark returns where a text has the query's terms.
  function mark(query, text) {
    const marks = [];
    for (let found, to = 0; query.likely.lastIndex = to, found = query.likely.exec(text);) {
      let from = to = found.index;
      while (text[from - 1] > " ") from--;
      while (text[to] > " ") to++;
      for (const { word, start, end } of split(text.slice(from, to))) {
        query.terms.forEach((term, i) => {
          const share = likeness(term, word);
          if (share) marks.push({ start: from + start, end: from + end, term: i, share });
        });
      }
    }
    return marks.sort((a, b) => a.start - b.start);
  }

  // worth counts each term once, by its best mark.
  function worth(marks) {
    const shares = [];
    for (const { term, share } of marks) shares[term] = Math.max(share, shares[term] ?? 0);
    return shares.reduce((sum, share) => sum + share, 0);
  }

  const reach = 110, lead = 48, excerptLength = 260; // in characters

  // densest returns the marks of the stretch that has the most terms, the closest together.
  function densest(marks) {
    let best = [], most = 0;
    for (let from = 0, to = 0; from < marks.length; from++) {
      while (to < marks.length && marks[to].start < marks[from].start + reach) to++;
      const stretch = marks.slice(from, to), next = stretch[1];
      const score = worth(stretch) + (next && next.term === stretch[0].term + 1 && next.start <= stretch[0].end + 1 ? 0.1 : 0);
      if (score > most) [best, most] = [stretch, score];
    }
    return best;
  }

  // excerpt starts at the line or sentence of a match if that is near, or else at a word.
  function excerpt(text, at = 0) {
    const from = Math.max(0, at - (text.length - at < lead ? 2 * lead : lead)), before = text.slice(from, at);
    const sentence = before.match(/^.*(\n|[.!?] |。)/s), cut = !sentence && from > lead / 2;
    const start = sentence ? from + sentence[0].length : cut ? from + before.indexOf(" ") + 1 : 0;
    const shown = text.slice(start, start + excerptLength).trim().replace(/^\p{Cs}|\p{Cs}$/gu, "");
    return (cut ? "… " : "") + joinLines(shown) + (start + excerptLength < text.length ? "…" : "");
  }

  // joinLines keeps blocks apart. A withheld passage leaves an empty line, so the text around it does not run together.
  function joinLines(text) {
    return text.split(/\s*\n\s*\n\s*/).map(block => block.replace(/(\S)[ \t]*\n\s*(?=(\S))/gu, (_, end, start) =>
      end + (/[.,:;!?。、]/.test(end) || /\p{Ll}/u.test(start) && /\p{L}/u.test(end) ? " " : " · "))).join(" … ");
  }

  // rate finds the terms in a section. Its summary is the best place on a page whose title has the rest.
  function rate(query, [anchor, label, heading, text], inTitle, isSummary) {
    const marks = densest(mark(query, text)), inHeading = mark(query, label + " " + heading);
    const own = [...marks, ...inHeading], telling = own.filter(m => !inTitle.some(t => t.term === m.term));
    const score = isSummary
      ? worth([...marks, ...inTitle]) * 3.5
      : worth(own) * 2 + worth(telling) + worth(inHeading) * (text ? 0.2 : -0.2) + worth(marks) * 0.2;
    return { anchor, label, heading, text, own, score, at: isSummary && !telling.length ? 0 : marks[0]?.start };
  }

  // bestPlaces returns the best section, and a second if that has terms which the result would not show.
  function bestPlaces(query, sections, inTitle, hasSummary) {
    const rated = sections.map((section, i) => ({ i, ...rate(query, section, inTitle, hasSummary && i === 0) })).sort((a, b) => b.score - a.score);
    const shown = new Set([...inTitle, ...rated[0]?.own ?? []].map(m => m.term));
    return [rated[0], rated.find(section => section.own.some(m => !shown.has(m.term)))].filter(Boolean);
  }

  // whereabouts names a section by its heading or, if it is a field, by the fields and the item that it is in.
  function whereabouts({ label, heading }, titles) {
    const [outer, ...inner] = label.split("\n").map(title => titles[title] ?? title);
    return [outer, heading, ...inner].filter(Boolean).join(" › ");
  }

  // describe returns what a result shows: the page, and excerpts of it.
  async function describe(query, hit) {
    const chunk = (await loadHead()).chunks.findLast(chunk => chunk.first <= hit.part);
    const [parts, titles] = await Promise.all([load(chunk.name), loadTitles()]);
    const [path, kind, title, within, sections] = parts[hit.part - chunk.first];
    const hasSummary = hit.part === hit.page && (kind === "skill" || kind === "agent");
    const best = bestPlaces(query, hit.named ? sections.slice(0, 1) : sections, mark(query, title + " " + within), hasSummary);
    const places = best.toSorted((a, b) => a.i - b.i).map(section => ({ where: whereabouts(section, titles), text: excerpt(section.text, section.at) }));
    return { href: path + (best[0]?.anchor ? "#" + encodeURIComponent(best[0].anchor) : ""), kind, title, within, places };
  }

  // results describes some of the hits. Of names that fold alike, the one that was typed comes first.
  async function results(query, from, count) {
    const described = await Promise.all(query.hits.slice(from, from + count).map(hit => describe(query, hit)));
    const typed = result => result.title === query.text.trim() && !result.within && !result.href.includes("#");
    return described.sort((a, b) => typed(b) - typed(a));
  }

  return { split, warm: () => Promise.all([loadHead(), loadTitles()]), find, results, mark };
})();
