site:
  title: Agenten und Skills
  skip: Zum Inhalt springen
  menu: Website
  contents: Auf dieser Seite
  pages: Seiten
  page: "Seite {0}"
  copy: "Exemplar für {0}"
  private: Nicht veröffentlichen.
  preview: Vorschau
  drafts: Alles hier ist ein Entwurf.
  as-of: "Stand: {0}"
  manifest: Manifest
  made: Erstellt mit Proofleaf
kind: {agent: Agenten, skill: Skills}
state: {draft: Entwurf, unreleased: Ohne Freigabe, released: Freigegeben, deprecated: Abgekündigt, withdrawn: Zurückgezogen}
catalogue:
  title: Katalog
  agents: {one: "{0} Agent", other: "{0} Agenten"}
  skills: {one: "{0} Skill", other: "{0} Skills"}
  filters: Filter
  filter: Filtern
  filter-page: Diese Seite filtern
  hint: Name oder Beschreibung
  kind: Art
  collection: Sammlung
  state: Zustand
  any: Alle
  empty: Hier ist noch nichts veröffentlicht
  empty-reader: Für diese Zielgruppe ist kein Agent und kein Skill veröffentlicht. Wenn Sie etwas erwartet haben, fragen Sie die Stelle, von der Sie diese Website haben.
  empty-owner: Legen Sie einen Ordner mit einer SKILL.md oder configuration.yaml an und bauen Sie erneut.
revision:
  version: "Version {0}"
  working: Arbeitsstand
  released: "Freigegeben am {0}"
  all: Alle Versionen
  digest: Digest
  package-digest: Digest des Pakets
  disclosure: Versiegeltes JSON
  overview: Überblick
  leads: Dieser Digest bezeichnet
notice:
  draft: Dies ist ein Entwurf. Er kann sich bis zur Freigabe ändern.
  released: Dies ist nicht die neueste Freigabe.
  deprecated: Diese Version ist abgekündigt. Planen Sie den Umstieg.
  withdrawn: Diese Version ist zurückgezogen. Verwenden Sie sie nicht.
  current: "Zu Version {0}"
field: {withheld: Zurückgehalten, missing: Nicht angegeben, none: Keine, unlisted: Keine aufgeführt, "true": Ja, "false": Nein}
reason:
  instruction-text: Anweisungstext
  trade-secret: Geschäftsgeheimnis
  security: Sicherheit
  personal-data: Personenbezogene Daten
  third-party: Informationen Dritter
  outside-scope: Nicht für diese Zielgruppe bestimmt
reserved:
  deployer: Betreibern und höheren Stufen vorbehalten
  auditor: Prüfern und höheren Stufen vorbehalten
  regulator: der Aufsicht und höheren Stufen vorbehalten
  owner: dem Eigentümer vorbehalten
  others: dieser Zielgruppe nicht gezeigt
duration:
  Y: {one: "{0} Jahr", other: "{0} Jahre"}
  M: {one: "{0} Monat", other: "{0} Monate"}
  W: {one: "{0} Woche", other: "{0} Wochen"}
  D: {one: "{0} Tag", other: "{0} Tage"}
skill: {files: Dateien, details: Einzelheiten}
file:
  frontmatter: Kopfdaten
  source: Quelltext
  txt: öffnet als reiner Text
  bin: herunterladen
  untitled: Datei ohne Namen
  back: "Alle Dateien von {0}"
agent:
  meeting: Wenn Sie mit diesem Agenten zu tun haben
  is-ai: "{0} ist ein KI-System, kein Mensch. Es kann Fehler machen."
  contact: "So erreichen Sie den Anbieter: {0}"
  use: Verwendung und Anbieter
  reach: Worauf er zugreifen kann
  all-tools: Dieser Agent darf alle Werkzeuge seiner Laufzeitumgebung nutzen, ob hier aufgeführt oder nicht, außer gesperrten.
  tool: Werkzeug
  risk: Risiko
  confirmation: Ein Mensch bestätigt
  more: Mehr
  oversight: Aufsicht und Kontrolle
  limitations: Grenzen
  instructions: Was dem Modell gesagt wird
  details: Weitere Angaben
  stop: Anhalten und Vorfälle melden
  model: Modell, Eingabe und Ausgabe
  governance: Verantwortung und Nachweise
  composition: Worauf er aufbaut, und wie er variiert
redactions:
  menu: Zurückgehalten
  title: Was zurückgehalten wird
  total: {one: "{0} Teil wird in diesem Exemplar zurückgehalten.", other: "{0} Teile werden in diesem Exemplar zurückgehalten."}
  lede: An der Stelle jedes Teils steht ein Hash, sodass jeder Digest prüfbar bleibt.
  nothing: Von den Agenten und Skills in diesem Exemplar wird nichts zurückgehalten.
  scope: Diese Seite behandelt die Agenten und Skills in diesem Exemplar. Was vor der Zielgruppe ganz verborgen ist, wird nicht aufgeführt.
  machine: "Die maschinenlesbare Liste, mit Zeigern und Hashes:"
  documentation: "{0}: Dokumentation"
  history: "{0}: Verlauf"
  alike: {one: "{0} Dokument", other: "Gleich in {0} Dokumenten"}
  which: Welche Dokumente
  what: Was
  why: Warum
  who: Für wen
  times: {one: einmal, other: "{0}-mal"}
  key: So lesen Sie die Seiten
  means-withheld: Das Feld ist im Digest versiegelt, wird dieser Zielgruppe aber nicht gezeigt.
  means-none: Das Feld wird gezeigt und ist leer.
  means-missing: Das Feld wurde nicht ausgefüllt.
  policy: Einträge zur Genehmigungsrichtlinie (JSON)
  blank: Womöglich leer
  perhaps-empty: "{0} (womöglich leer)"
  means-blank: Das Feld wird versiegelt und damit zurückgehalten, ob etwas darin steht oder nicht. Dass es aufgeführt ist, heißt nicht, dass es etwas enthält.
findings:
  title: Befunde
  lede: Was die Prüfungen in den Quelldateien gefunden haben. Nur das Exemplar des Eigentümers hat diese Seite.
  nothing: Die Prüfungen haben nichts zu beanstanden.
  errors: {one: "{0} Fehler", other: "{0} Fehler"}
  warnings: {one: "{0} Warnung", other: "{0} Warnungen"}
  here: {one: "{0} Befund in diesem Paket", other: "{0} Befunde in diesem Paket"}
  fix: "Abhilfe:"
script:
  copy: Kopieren
  copied: Kopiert
  copy-failed: Bitte von Hand kopieren
  dark: Dunkle Farben
  matches: "{0} von {1} angezeigt"
  no-match: Nichts passt zu diesen Filtern.
  section-link: Link zu diesem Abschnitt
  alert: {note: Hinweis, tip: Tipp, important: Wichtig, warning: Warnung, caution: Vorsicht}
  task: {done: Erledigt, open: Offen}
