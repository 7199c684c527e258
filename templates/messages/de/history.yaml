history:
  title: Verlauf
  record: "Eintrag {0}"
  stranger: ein unbekannter Schlüssel
  only-for: "für {0}"
  signer: "durch {0}"
  retracted: "Zurückgenommen am {0}"
  pending: Vorgeschlagen, noch nicht freigegeben
  approved-by: Genehmigt von
  disposed: Gelöscht
  tombstone: "Der Inhalt dieser Version wurde am {0} gelöscht. Ihre Einträge bleiben erhalten."
  rollouts: Rollouts
  environment: Umgebung
  how: Wie
  from: Von
  until: Bis
  by: Durch
  in-force: In Kraft
  no-end: Kein Ende in diesem Exemplar
  share: "{0}, {1} % des Verkehrs"
  action:
    bind: Voller Rollout
    rollback: Per Rollback wiederhergestellt
    disable: Abgeschaltet
    place: Löschsperre verhängt
    lift: Löschsperre aufgehoben
today:
  title: "Stand am {0}"
  unreleased: Dieses Exemplar enthält keine Freigabe.
  unsure: Ein zurückgehaltener Eintrag kann geändert haben, was wo läuft.
  where: Welche Version wo läuft
  nothing: Laut den Einträgen ist in keiner Umgebung eine Version in Kraft.
  newest: Neueste Freigabe
  runs: "In Kraft in {0}"
  tenant: Ob ein Rollout für einen Mandanten (einen Kunden oder Bereich) oder für alle gilt, ist zurückgehalten.
  harm: Werkzeuge, die schaden können
  harmless: Der Anbieter stuft das Risiko jedes Werkzeugs als niedrig ein.
  changed: Was sich geändert hat
  first: Dies ist die erste Freigabe.
  all-changes: "Alle Änderungen seit {0}"
  findings:
    one: "{0} offener Befund"
    other: "{0} offene Befunde"
  no-evaluation: Dieses Exemplar zeigt keinen Funktionstest.
  no-adversarial-test: Dieses Exemplar zeigt keinen Angriffstest.
  excluded: "In {0} ausgelassen: {1}."
  limitations: Die Grenzen, die der Anbieter nennt, können weiteres Ungetestetes enthalten.
  excluded-withheld: "Was {0} gegebenenfalls auslässt, ist zurückgehalten."
timeline:
  title: Zeitleiste
  label: Zeitleiste der Freigaben und Rollouts. Die Tabellen darunter sagen dasselbe.
  caption: Das Neueste zuerst, nicht maßstäblich. Die Tabellen darunter sagen dasselbe.
  partial: Zurückgehaltene Rollouts sind nicht eingezeichnet.
  earlier:
    one: "Sie enthalten auch {0} früheren Schritt."
    other: "Sie enthalten auch {0} frühere Schritte."
  releases: Freigaben
  now: Jetzt
  share: "{0} %"
  restored: Rollback
  legend: Ein gestrichelter Kasten ist ein Canary oder gestufter Rollout, der nur den genannten Anteil des Verkehrs erhielt.
stop:
  title: Abgelehnte Anfragen
  lede: Das Register hat diese Anfragen mangels Befugnis, Nachweis oder Umgebung abgelehnt und nennt jede einen Stopp. Keine hat einen laufenden Agenten angehalten. Eine Ablehnung zeigt, dass eine Kontrolle gewirkt hat. Ein späterer Eintrag beantwortet sie, ohne sie umzuschreiben.
  correct: Wie vorgesehen abgelehnt
  asked: Anfrage
  answer: Antwort
  unanswered: Kein Eintrag dieses Exemplars beantwortet sie.
  reason:
    MISSING_AUTHORITY: Die Befugnis fehlte
    STALE_PACKET: Eine Genehmigung oder ein Ergebnis war veraltet
    SCOPE_CONFLICT: Die Anfrage ging über ihre Genehmigung hinaus
    UNVERIFIED_ASSUMPTION: Etwas war angenommen, nicht belegt
    CONTEXT_MISMATCH: Der Kontext passte nicht
    WRONG_TOOL_OR_MODE: Werkzeug oder Modus waren falsch
    ENVIRONMENT_BLOCKED: Die Umgebung ließ es nicht zu
    RELIABILITY_LIMIT_REACHED: Eine Zuverlässigkeitsgrenze war erreicht
    HUMAN_DECISION_REQUIRED: Ein Mensch musste entscheiden
records:
  title: Einträge
  lede: Jeder Eintrag des Registers, der älteste zuerst. Ein zurückgehaltener behält seinen Platz.
  sealed: Die versiegelten Einträge (JSON)
  count:
    one: "Diese Seite beruht auf {0} Eintrag."
    other: "Diese Seite beruht auf {0} Einträgen."
  withheld:
    one: "{0} ist in diesem Exemplar zurückgehalten."
    other: "{0} sind in diesem Exemplar zurückgehalten."
  all: Alle Einträge ansehen
  fields: Felder
  reference: "{0} (Eintrag {1})"
  blanks: Zurückgehaltene Felder, die leer sein können, sind unten ausgelassen
  blanks-why: Ein Eintrag versiegelt sie, ob ausgefüllt oder nicht. Dieses Exemplar kann daher nicht sagen, welche Einträge eines haben.
record:
  adversarial-test: Angriffstest
  annotation: Vermerk
  approval: Entscheidung
  attestation: Bescheinigung
  binding: Rollout
  disposition: Gelöscht
  documentation: Dokumentation
  edition: Neue Fassung
  evaluation: Funktionstest
  hand-over: Übergabe
  hold: Löschsperre
  proposal: Vorschlag
  release: Freigabe
  stop: Abgelehnte Anfrage
  transition: Statuswechsel
changes:
  title: Änderungen
  heading: "Änderungen seit {0}"
  since: "Seit {0}"
  earlier: Verglichen mit
  why: Warum
  partly: Verglichen wird nur, was dieses Exemplar von beiden Versionen zeigt. Auch zurückgehaltene Teile können sich geändert haben.
  none: Kein Feld weicht ab.
  perhaps-more: Auch zurückgehaltene Teile können sich geändert haben.
  of: "Was sich in {0} geändert hat"
  reordered: Die Elemente stehen in anderer Reihenfolge.
  no-earlier: Dieses Exemplar kann nicht zeigen, was hier zuvor stand.
  within: Ein Teil davon ist zurückgehalten, daher kann dieses Exemplar die Änderung nicht zeigen.
  no-lines: Es gibt keine Textzeilen zum Vergleichen.
  before: Vorher
  after: Nachher
  lines: "{0} Zeilen zeigen"
  withdrawn: "Version {0} wurde zurückgezogen; womöglich kommen Sie von einer früheren."
  leapt: "In {0} hat {2} die Version {1} abgelöst; die Änderungen dazwischen zählen also mit."
  between: "Änderungen von {0} zu {1}"
  earlier-releases: Frühere Freigaben
evidence:
  title: Testnachweise
  unknown: In diesem Exemplar nicht ersichtlich
  asserted: Nur behauptet
  expired: "Ausgeführt am {0}. Das Ergebnis ist am {1} abgelaufen und zählt nicht mehr."
  cases: "{0} von {1} Fällen bestanden."
  accepted: "Akzeptiert von {0} am {1}."
  unbounded: (kein Schwellenwert)
  missed: Nicht erfüllt
map:
  label: "Karte dessen, was {0} erreichen kann. Die Liste darunter sagt dasselbe."
  as-text: Die Karte als Liste
  agent: Agent
  server: Server
  servers: Server
  tool: Ein Werkzeug
  tools: Werkzeuge
  skills: Skills
  handoffs: Übergaben
  grants: "Darf {0} nutzen"
  several: "{0} Werkzeuge"
  unrated: Risiko nicht angegeben
  risk:
    low: Geringes Risiko
    medium: Mittleres Risiko
    high: Hohes Risiko
    critical: Kritisches Risiko
    withheld: Risiko zurückgehalten
  gate: Ein Mensch bestätigt
  gate-of: "Bestätigt durch: {0}"
  ungated: Keine Bestätigung ausgewiesen
setback:
  title: Rückzüge, Rollbacks, Sperren und Vermerke
  ended: "Damit außer Betrieb: {0}."
  in: "{0} in {1}"
  perhaps-more: Zurückgehaltene Einträge können weitere enthalten.
  all: {one: "Im Verlauf ansehen", other: "Alle {0} im Verlauf ansehen"}
