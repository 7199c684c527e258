// Light or dark: the system decides, until the reader does.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const key = "proofleaf-colours";
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // storage is switched off, so the choice lasts for this page
    }
  };
  const chosen = withStorage((storage) => storage.getItem(key));
  if (chosen) root.dataset.theme = chosen;

  whenReady(() => {
    const button = make("button", { type: "button", class: "switch", "aria-label": say("dark"), title: say("dark") });
    const show = () => button.setAttribute("aria-pressed", isDark());
    button.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      if (isDark() === system.matches) delete root.dataset.theme;
      withStorage((storage) => (root.dataset.theme ? storage.setItem(key, root.dataset.theme) : storage.removeItem(key)));
      show();
    });
    system.addEventListener("change", show);
    show();
    document.querySelector(".controls")?.append(button);
  });
}
