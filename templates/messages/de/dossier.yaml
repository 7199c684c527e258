dossier:
  version: Version
  unversioned: "Nicht freigegeben: nur der Digest kennzeichnet diesen Stand"
  released: "{0}, freigegeben am {1}."
  supersedes: "Sie ersetzt {0}."
  as-of: Stand
  check: Status prüfen
  check-copy: "{0} in der neuesten Ausgabe dieser Website"
  class: Risikoklasse laut Anbieter
  since: "Seit {0}."
  current: "Die aktuelle Version ist {0}."
  languages: Sprachen
  language:
    en: English
    de: Deutsch
    fr: Français
  essentials: Vor dem Einsatz
  does: Was er tut
  granted: Werkzeuge, die seine Skills ohne Rückfrage nutzen dürfen
  skill: Skill
  state: Status
  edition: "Dies ist Ausgabe {0} der Dokumente, vom {1}."
  "on":
    deprecated: "Abgekündigt am {0}."
    withdrawn: "Zurückgezogen am {0}."
  tools:
    one: Ein Werkzeug, unten beschrieben.
    many: "{0} Werkzeuge, unten aufgeführt."
    risky: "Mit hohem oder kritischem Risiko: {0}."
    unrated: "Ohne Angabe des Risikos: {0}."
    closed: "In dieser Ausgabe zurückgehalten: {0}."
  varies: Die Werkzeuge können je nach Bereich, Sprache, Mandant oder Kanal abweichen. Fragen Sie den Anbieter, was für Sie gilt.
  news: Was sich geändert hat und was zu tun ist
  must:
    unreleased: Dieser Stand ist nicht freigegeben, daher sind keine Änderungen verzeichnet. Lesen Sie vor dem Einsatz die ganze Anleitung.
    initial: Dies ist die erste Version. Lesen Sie vor dem Einsatz die ganze Anleitung, benennen Sie die Aufsichtspersonen und erproben Sie das Anhalten.
    major: "Dies ist eine große Änderung gegenüber {0}: Sie kann Befugnisse des Agenten oder Ihre Annahmen berühren. Prüfen Sie vor dem Wechsel jede große Änderung, testen Sie Ihre Anbindungen und unterrichten Sie die Aufsichtspersonen."
    minor: "Dies ist eine kleinere Änderung gegenüber {0}: Der Agent kann sich anders verhalten. Lesen Sie die Änderungen, informieren Sie die Aufsichtspersonen und beobachten Sie die ersten Ergebnisse."
    patch: "Dies ist eine Korrektur zu {0}. Lesen Sie die Änderungen und vermerken Sie die neue Version und den Digest in Ihren Unterlagen."
    deprecated: Diese Version ist abgekündigt. Beginnen Sie nichts Neues damit und planen Sie den Wechsel auf eine aktuelle.
    withdrawn: Diese Version ist zurückgezogen. Setzen Sie sie nicht mehr ein, informieren Sie die Aufsichtspersonen und prüfen Sie, was sie bei Ihnen getan hat.
    skipped: "Version {0} wurde zurückgezogen. Wenn Sie von einer früheren kommen, lesen Sie auch die Änderungen in {0}."
  change:
    from: "Von „{0}“ zu „{1}“"
    what: Was
    how: Wie
    class: Klasse
    added: Hinzugefügt
    removed: Entfernt
    changed: Geändert
    now: "Jetzt: {0}"
  coverage: Was dieses Dokument abdeckt
  item: Punkt
  topic: Gegenstand
  answer: Antwort
  status:
    configured: Aus der Konfiguration
    stated: Angabe des Anbieters
    not-applicable: Nicht zutreffend
    withheld: Zurückgehalten
    missing: Fehlt
  unanswered: Der Anbieter hat diesen Punkt nicht beantwortet.
  touched: Der Anbieter hat diesen Punkt nicht beantwortet. Die folgenden Angaben berühren ihn nur.
  beyond: "Der Anbieter hat diesen Punkt nicht beantwortet. Die folgenden Angaben umfassen nicht {0}."
  lacks: "Dieser Punkt ist nicht vollständig beantwortet. Es fehlt: {0}."
  lack:
    version: eine freigegebene Version
    changes: ein Verzeichnis der Änderungen
    releases: eine Freigabe dieses Stands
    approvals: eine Genehmigung
    rollouts: ein Eintrag zur Einführung
    tests: ein gültiges Ergebnis für jede Testsuite
    findings: ein Verzeichnis der Befunde
    instructions: eine vollständige Betriebsanleitung
  all-withheld: Was diesen Punkt beantworten würde, ist in dieser Ausgabe zurückgehalten. Fragen Sie den Anbieter danach.
  restricted: "Dies ist ganz oder teilweise {0}."
  some-withheld: Ein Teil ist in dieser Ausgabe zurückgehalten.
  to-fill: "So schließen Sie die Lücke:"
  fix:
    fields: "Setzen Sie {0} im Manifest von `{1}`."
    prose: "Antworten Sie in `{0}` unter der Überschrift `{1}`."
    or-prose: "Oder antworten Sie in `{0}` unter der Überschrift `{1}`."
    manifest: "Legen Sie eine `configuration.yaml` an, deren `source` diese Agentendatei nennt."
    version: Geben Sie diesen Stand frei.
    changes: Geben Sie einen Stand frei, der einen anderen ersetzt.
    releases: Geben Sie diesen Stand frei.
    approvals: Lassen Sie diesen Stand genehmigen und geben Sie ihn frei.
    rollouts: "Verzeichnen Sie die Einführung mit `proofleaf bind`."
    tests: "Deklarieren Sie `suites` und führen Sie jede mit `proofleaf evaluate` aus."
    findings: "Verzeichnen Sie Befunde mit `proofleaf evaluate`."
    instructions: Schließen Sie die Lücken der Betriebsanleitung.
  provider: Angabe des Anbieters
  provider-on: "Angabe des Anbieters: {0}"
  more: Weitere Angaben des Anbieters
  see: "Siehe {0}, {1}"
  pair: "{0}: {1}"
  elsewhere: Siehe Übersicht
  instructions: "Ein eigenes Dokument; {0} von {1} Punkten sind beantwortet oder zurückgehalten"
  budget:
    label: Grenzen je Lauf
    steps: "{0} Schritte"
    tokens: "{0} Token"
    cost: "Kosten von {0} {1}"
    seconds: "{0} Sekunden"
  history:
    changes: Änderungen in dieser Version
    releases: Freigaben
    approvals: Wer diese Version genehmigt hat
    rollouts: Einführungen aller Versionen
    tests: Testergebnisse
    findings: Offene Befunde
    more: "Und {0} weitere im Verlauf."
  test:
    findings: Es gibt offene Befunde.
    suite: Testsuite
    verdict: Ergebnis
    metrics: Gemessen
    none: Keine Tests verzeichnet
    untested: Nicht getestet
    stale: Veraltet
    other: "Zuletzt am {0} an einem anderen Stand ausgeführt. Für diesen zählt das nicht."
    expired: "Am {0} bestanden, aber das Ergebnis ist am {1} abgelaufen."
    valid: "Ausgeführt am {0}, gültig bis {1}."
    run: "Ausgeführt am {0}."
    asserted: "Importiert: Nur die Signatur bürgt dafür, was getestet wurde."
    bound: "(Soll {0} {1})"
  caveat: "Dieses Dokument ordnet die Aufzeichnungen des Anbieters in eigenen Worten zu: {0} (Liste {1}, Version {2}). Es ist kein rechtliches Urteil: Dass ein Punkt beantwortet ist, heißt nicht, dass die Antwort genügt. Jede Beschriftung verweist auf ihre Quelle in den versiegelten Dokumenten."
  untranslated: Angaben aus dem Manifest und den Einträgen sind nicht übersetzt. Sie stehen so, wie der Anbieter sie geschrieben hat.
  perhaps-empty: womöglich leer
