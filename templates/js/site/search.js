// loadScript runs a script of the site. Unlike fetch, that works from a disk.
function loadScript(path) {
  return new Promise((resolve, reject) => {
    const script = make("script", { src: document.documentElement.dataset.root + path });
    script.onload = () => resolve(script);
    script.onerror = () => reject(new Error(`cannot load ${path}`));
    document.head.append(script);
  });
}

// The search dialog: a combobox whose options are links.
whenReady(() => {
  const opener = document.querySelector(".search-open");
  if (!opener) return;
  const pageSize = 6; // each result costs a file
  let dialog, input, list, status, more, engine, query;
  let active = -1, busy = Promise.resolve();

  function build() {
    input = make("input", {
      type: "text", role: "combobox", "aria-label": say("search.label"), placeholder: say("search.label"), "aria-controls": "_--results",
      "aria-expanded": "false", "aria-autocomplete": "list", autocomplete: "off", autocapitalize: "off", spellcheck: "false", enterkeyhint: "go",
    });
    list = make("div", { id: "_--results", role: "listbox", "aria-label": say("search.results"), hidden: "" });
    status = make("p", { role: "status" }, say("search.hint"));
    more = make("button", { type: "button", class: "search-more", hidden: "" }, say("search.more"));
    const close = make("button", { type: "button" }, say("search.close"));
    const keys = [["↑ ↓", "select"], ["↵", "open"], ["Esc", "leave"]].map(([key, word]) => make("span", {}, make("kbd", {}, key), say("search." + word)));
    dialog = make("dialog", { class: "search", "aria-label": say("search.label") },
      make("div", { class: "search-field" }, input, close), list,
      make("div", { class: "search-foot" }, status, more, make("p", { class: "search-keys", "aria-hidden": "true" }, ...keys)));
    document.body.append(dialog);
    listen(close);
  }

  function listen(close) {
    input.oninput = () => inTurn(search);
    input.onkeydown = steer;
    close.onclick = () => dialog.close();
    more.onclick = () => { input.focus(); inTurn(() => moveTo(list.children.length)); };
    dialog.onmousedown = event => { if (event.target === dialog) dialog.close(); };
    list.onclick = event => { if (event.target.closest("a") && !(event.ctrlKey || event.metaKey || event.shiftKey)) dialog.close(); };
    list.onmousemove = event => { if (event.movementX || event.movementY) select([...list.children].indexOf(event.target.closest("a"))); };
    list.onscroll = () => inTurn(() => list.scrollTop > 0 && list.scrollHeight - list.scrollTop - list.clientHeight < 40 && extend());
  }

  function open() {
    if (!dialog) build();
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
    inTurn(async () => (await loadEngine()).warm());
  }

  async function loadEngine() {
    engine ??= await loadScript("assets/search.js").then(() => searchIndex);
    return engine;
  }

  // inTurn runs tasks in order, so that Enter opens a result of all that was typed before it.
  function inTurn(task) {
    busy = busy.then(task).catch(error => {
      console.error(error);
      show(null, [], say("search.failed"));
    });
  }

  async function search() {
    const text = input.value;
    if (text === query?.typed) return;
    if (!text.trim()) return show(null, [], say("search.hint"));
    const found = await (await loadEngine()).find(text);
    if (text !== input.value) return; // a later task has the new text
    show({ ...found, typed: text }, await engine.results(found, 0, pageSize), count(found.hits.length, text.trim()));
  }

  function count(n, text) {
    if (n === 0) return say("search.none", text);
    return say(n === 1 ? "search.one" : "search.other", n.toLocaleString(document.documentElement.lang));
  }

  function show(found, results, message) {
    query = found;
    list.replaceChildren();
    append(results);
    list.hidden = results.length === 0;
    list.scrollTop = 0;
    input.setAttribute("aria-expanded", !list.hidden);
    input.removeAttribute("aria-activedescendant");
    active = -1;
    select(0);
    status.textContent = message;
    dialog.dataset.answered = found?.typed ?? "";
  }

  function append(results) {
    for (const result of results) list.append(option(result, list.children.length));
    more.hidden = !query || list.children.length === query.hits.length;
  }

  async function extend() {
    if (!more.hidden) append(await engine.results(query, list.children.length, pageSize));
  }

  function option({ href, kind, title, within, places }, i) {
    const name = make("span", { class: "search-title" }, make("b", {}, ...marked(title)));
    if (within) name.append(" ", make(kind === "file" ? "code" : "span", { class: "search-within" }, ...marked(within)));
    const excerpts = places.flatMap(({ where, text }) =>
      [" ", make("span", { class: "search-place" }, ...marked(where)), " ", make("span", { class: "search-text" }, ...marked(text))]);
    return make("a", { id: `_--result-${i}`, role: "option", "aria-selected": "false", tabindex: "-1", href: document.documentElement.dataset.root + href },
      name, " ", make("span", { class: "search-kind" }, say("search.kind." + kind)), ...excerpts);
  }

  // marked highlights the query in a text. Characters that could hide or reorder it are spelled out.
  function marked(raw) {
    const text = raw.replace(/(?![\t\n\r\u200c\u200d])[\p{Cc}\p{Cf}]/gu, c => `⟨U+${c.codePointAt(0).toString(16).toUpperCase().padStart(4, "0")}⟩`);
    const nodes = [];
    let done = 0;
    for (const { start, end } of engine.mark(query, text)) {
      if (nodes.length === 0 || text.slice(done, start).trim()) nodes.push(text.slice(done, done = start), make("mark"));
      if (end > done) nodes.at(-1).append(text.slice(done, done = end));
    }
    return [...nodes, text.slice(done)];
  }

  function select(i) {
    if (!list.children[i]) return;
    list.children[active]?.setAttribute("aria-selected", "false");
    list.children[active = i].setAttribute("aria-selected", "true");
    input.setAttribute("aria-activedescendant", list.children[i].id);
  }

  async function moveTo(i) {
    if (i === list.children.length) await extend();
    select(i);
    list.children[active]?.scrollIntoView({ block: "nearest" });
  }

  function steer(event) {
    const action = { ArrowDown: () => moveTo(active + 1), ArrowUp: () => moveTo(active - 1), Enter: () => list.children[active]?.click() }[event.key];
    if (!action || event.isComposing || event.keyCode === 229) return; // an input method needs these keys itself
    event.preventDefault();
    inTurn(action);
  }

  opener.onclick = open;
  document.addEventListener("keydown", event => {
    const command = event.ctrlKey || event.metaKey;
    if (command ? event.key !== "k" : event.key !== "/" || event.target.closest("input, textarea, select")) return;
    event.preventDefault();
    open();
  });
});
