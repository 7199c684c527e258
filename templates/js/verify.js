"use strict";
// The verifier's page: where the files come from, and how the result is told.
whenReady(() => {
  const part = (name) => document.getElementById("_--" + name);
  const progress = document.querySelector(".verifier progress");
  const mostProblems = 50;

  const served = {
    async read(path) {
      const steps = path.split("/");
      if (steps.some((step) => ["", ".", ".."].includes(step))) return null;
      try {
        const response = await fetch(steps.map(encodeURIComponent).join("/"), { cache: "no-store" });
        if (!response.ok && response.status !== 404) throw new Error("HTTP " + response.status);
        return response.ok ? await response.arrayBuffer() : null;
      } catch (error) {
        throw new Unreachable(`${path}: ${error.message}`);
      }
    },
  };

  function folder(list) {
    const files = new Map([...list].map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]));
    return { paths: [...files.keys()], read: async (path) => files.get(path)?.arrayBuffer() };
  }

  function verdict(kind, detail, ...report) {
    part("verdict").replaceChildren(make("p", { class: "notice verdict " + kind }, make("b", {}, say("verify." + kind)), " ", detail));
    part("report").replaceChildren(...report);
  }

  function failed({ problems }) {
    const lines = problems.slice(0, mostProblems).map(([kind, ...about]) => say("verify." + kind, ...about));
    if (problems.length > mostProblems) lines.push(say("verify.more", problems.length - mostProblems));
    verdict("failed", say("verify.failed-detail", problems.length), make("ul", { class: "problems" }, ...lines.map((line) => make("li", {}, line))));
  }

  function passed({ files, documents, withheld, revisions, source }) {
    const list = make("ul");
    for (const { name, digest } of revisions) list.append(make("li", {}, name, " ", make("code", { class: "digest" }, digest)));
    verdict("passed", say("verify.passed-detail", files.length, documents, withheld.size),
      source.paths ? "" : make("p", { class: "hint" }, say("verify.unlisted-unknown")),
      make("details", { class: "sealed" }, make("summary", {}, say("verify.documents")), list));
  }

  function setBusy(busy) {
    progress.hidden = !busy;
    for (const button of all(".actions button")) button.disabled = busy;
  }

  async function check(source) {
    if (!crypto.subtle) return verdict("unable", say("verify.insecure"));
    verdict("working", "");
    setBusy(true);
    try {
      const integrity = new Integrity(source, (done, total) => (progress.value = done / total));
      if (!(await integrity.run())) verdict("unable", say("verify.no-manifest"));
      else if (integrity.problems.length) failed(integrity);
      else passed(integrity);
    } catch (error) {
      verdict("unable", error.message);
    }
    setBusy(false);
  }

  if (location.protocol === "file:") { // where a page may not read the files beside it
    part("served").hidden = true;
    part("pick").classList.add("primary");
  }
  part("served").addEventListener("click", () => check(served));
  part("pick").addEventListener("click", () => part("folder").click());
  part("folder").addEventListener("change", async ({ target }) => {
    await check(folder(target.files));
    target.value = "";
  });
  document.querySelector(".verifier").hidden = false;
});
