// What the other scripts share. All of js/site/ is joined into one file, which runs before the body is parsed.
document.documentElement.classList.add("js");

// say returns a message from under "script", with {0}, {1}… replaced.
function say(key, ...args) {
  return messages[key].replace(/\{(\d)\}/g, (_, i) => args[i]);
}

// make returns an element. Strings among its children stay text.
function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

function whenReady(run) {
  document.addEventListener("DOMContentLoaded", run);
}
