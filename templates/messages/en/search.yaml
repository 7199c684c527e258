search:
  open: Search
script:
  search:
    label: Search this site
    hint: Find names, descriptions, fields and text. Withheld parts are not searched.
    results: Results
    one: "{0} result"
    other: "{0} results"
    none: "Nothing found for “{0}”. Try fewer or shorter words."
    failed: The search index could not be loaded. Reload the page, or check that this copy of the site is complete.
    more: Show more
    close: Close
    select: select
    open: open
    leave: close
    kind: {agent: Agent, skill: Skill, file: File, document: Document}
