// Small comforts for a long page.
{
  // Markdown is rendered once for all sites, so its few words of our own are translated here.
  const translateMarkdown = () => {
    for (const title of all(".alert > .alert-title")) {
      title.textContent = say("alert." + title.parentElement.className.match(/alert-(\w+)/)[1]);
    }
    for (const box of all(".task input")) box.setAttribute("aria-label", say(box.checked ? "task.done" : "task.open"));
  };

  // The table of contents has the same links, for keyboards and screen readers.
  const linkHeadings = () => {
    for (const heading of all("article :is(h2, h3, h4)[id]")) {
      heading.append(make("a", { class: "permalink", href: "#" + heading.id, title: say("section-link"), "aria-hidden": true, tabindex: -1 }));
    }
  };

  const followReader = () => {
    const links = all(".contents a");
    const headings = links.map((link) => document.getElementById(link.getAttribute("href").slice(1)));
    let current;
    const mark = () => {
      const link = links[headings.findLastIndex((heading) => heading?.getBoundingClientRect().top < 130)];
      if (link === current) return;
      current?.removeAttribute("aria-current");
      link?.setAttribute("aria-current", "location");
      current = link;
    };
    if (links.length) addEventListener("scroll", mark, { passive: true });
  };

  const closeVersions = (event) => {
    for (const open of all(".versions[open]")) {
      if (event.key === "Escape" || (event.type === "click" && !open.contains(event.target))) open.open = false;
    }
  };

  whenReady(() => {
    translateMarkdown();
    linkHeadings();
    followReader();
  });
  addEventListener("click", closeVersions);
  addEventListener("keydown", closeVersions);
  addEventListener("beforeprint", () => {
    const closed = all("article details:not([open])");
    for (const details of closed) details.open = true;
    addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
  });
}
