"use strict";
(() => {
  const bar = document.getElementById("_--serve");
  const lost = bar.querySelector(".serve-lost");
  let events;

  // A browser keeps only six connections to a host, so a tab out of sight gives its own up.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/_serve/events");
    events.onerror = () => setTimeout(() => { lost.hidden = document.hidden || events.readyState === EventSource.OPEN; }, 1000);
    events.onmessage = ({ data }) => {
      lost.hidden = true;
      if (data !== bar.dataset.moment) location.reload();
    };
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
