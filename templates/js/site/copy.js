// A button to copy each digest and each block of code.
{
  // The clipboard is closed to pages served over plain HTTP. There the text is selected instead.
  const copy = async (source) => {
    try {
      await navigator.clipboard.writeText(source.textContent.replace(/\n$/, ""));
      return say("copied");
    } catch {
      getSelection().selectAllChildren(source);
      return say("copy-failed");
    }
  };

  const copyButton = (source) => {
    const button = make("button", { type: "button", class: "copy", "aria-live": "polite" }, say("copy"));
    button.addEventListener("click", async () => {
      button.textContent = await copy(source);
      setTimeout(() => (button.textContent = say("copy")), 2000);
    });
    return button;
  };

  whenReady(() => {
    for (const digest of all(".seal .digest")) digest.after(copyButton(digest));
    for (const code of all("pre > code")) {
      const pre = code.parentElement;
      const frame = make("div", { class: "code" });
      pre.replaceWith(frame);
      frame.append(pre, copyButton(code));
    }
  });
}
