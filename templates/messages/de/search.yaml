search:
  open: Suchen
script:
  search:
    label: Diese Website durchsuchen
    hint: Findet Namen, Beschreibungen, Felder und Text. Zurückgehaltenes wird nicht durchsucht.
    results: Treffer
    one: "{0} Treffer"
    other: "{0} Treffer"
    none: "Keine Treffer für „{0}“. Versuchen Sie es mit weniger oder kürzeren Wörtern."
    failed: Der Suchindex ließ sich nicht laden. Laden Sie die Seite neu oder prüfen Sie, ob diese Kopie der Website vollständig ist.
    more: Mehr anzeigen
    close: Schließen
    select: auswählen
    open: öffnen
    leave: schließen
    kind: {agent: Agent, skill: Skill, file: Datei, document: Dokument}
