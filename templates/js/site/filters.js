// The catalogue's filters.
whenReady(() => {
  const filters = document.querySelector(".filters");
  if (!filters) return;
  const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const entries = all(".entries > li").map((element) => ({
    element,
    text: fold(element.textContent),
    facts: { ...element.closest(".shelf").dataset, ...element.dataset },
  }));

  function apply() {
    const words = fold(filters.querySelector("input").value).split(/\s+/).filter(Boolean);
    const choices = all("select", filters).filter((select) => select.value);
    for (const { element, text, facts } of entries) {
      element.hidden = !words.every((word) => text.includes(word)) || !choices.every(({ name, value }) => facts[name] === value);
    }
    for (const shelf of all(".shelf")) shelf.hidden = !shelf.querySelector("li:not([hidden])");
    for (const heading of all("h2[data-kind]")) {
      heading.hidden = !document.querySelector(`.shelf[data-kind="${heading.dataset.kind}"]:not([hidden])`);
    }
    report(entries.filter(({ element }) => !element.hidden).length);
  }

  function report(shown) {
    const message = shown ? say("matches", shown, entries.length) : say("no-match");
    filters.querySelector("[role=status]").textContent = shown === entries.length ? "" : message;
  }

  filters.addEventListener("input", apply);
  addEventListener("pageshow", apply); // going back restores what was typed
});
