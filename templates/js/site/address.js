// A page that is served knows its site's address, even if the build did not.
whenReady(() => {
  if (!location.protocol.startsWith("http")) return;
  const root = new URL(document.documentElement.dataset.root || ".", location.href);
  // Whatever a shell would act on is escaped, so that no quotes are needed.
  const address = root.origin + root.pathname.replace(/[^\w.~/%-]/g, (c) => "%" + c.charCodeAt(0).toString(16));
  for (const unknown of all("var.address")) unknown.replaceWith(address);
  for (const hint of all(".address-hint")) hint.remove();
});
