start:
  title: Hier beginnen
  lede: "Eine Mappe von {0}. Sie funktioniert offline, sobald die ganze Zip-Datei entpackt ist."
  for: Für
  purpose: Zweck
  holds: Inhalt
  partial: Das ist eine Auswahl für diese Mappe. Ob es Weiteres gibt, sagt sie nicht.
  revealed: Für diese Mappe offengelegt
  revealed-why: Diese Teile sind in anderen Exemplaren für diese Zielgruppe zurückgehalten. Die Digests sind dieselben; es ist also das, was damals versiegelt wurde.
  ask:
    harm: Welche Werkzeuge können Schaden anrichten?
    approved: Wer hat genehmigt, was in Produktion ist?
    changed: Was hat sich geändert?
    untested: Was ist ungetestet?
    withheld: Was wurde zurückgehalten, und warum?
  see:
    harm: Ausgelassen sind nur Werkzeuge, die der Anbieter als niedrig einstuft.
    skills: Die Tabelle der Skills zeigt, was jeder ungefragt nutzen darf.
  unrecorded: Keine Genehmigung, Freigabe oder Änderung ist verzeichnet
  document: Dokument
  gaps: Fehlende Punkte
  of: "{0} von {1}"
  print: Druck
  skill: Skill
  grants: Darf ungefragt nutzen
  parts: Teile
  more: "und {0} weitere"
  each: Alle zurückgehaltenen Teile, und wer sie sehen darf
  follow-up: Um einen beim Anbieter anzufragen, nennen Sie Dokument und Zeiger aus redactions.csv.
  tables: Tabellen zum Weiterarbeiten
  table:
    coverage: Jeder Punkt der Betriebsanleitung und der Dossiers, und wie er beantwortet ist.
    evidence: Jedes Testergebnis, mit Messwerten, Schwellen und offenen Befunden.
    redactions: Jeder zurückgehaltene Teil, mit Grund, Zeiger und Hash.
  check: Diese Mappe prüfen
  check-how: Beschaffen Sie den Digest der Mappe oder den öffentlichen Schlüssel des Anbieters auf einem anderen Weg als die Mappe, und führen Sie einen dieser Befehle aus.
  check-here: Oder prüfen Sie sie in diesem Browser.
  glossary: Begriffe
  agents: Agenten und ihre Dokumente
glossary:
  above: {term: "„… und höhere Stufen“", means: "Jede Zielgruppe sieht alles, was die Stufen darunter sehen. Von unten: Öffentlichkeit, Betreiber, Prüfer, Aufsicht, Eigentümer."}
  owner: {term: "Eigentümer", means: "Der Anbieter selbst, der die Quelldateien besitzt."}
  deployer: {term: "Betreiber", means: "Eine Organisation, die einen Agenten einsetzt."}
  tenant: {term: "Mandant", means: "Einer der Kunden oder Bereiche, die sich eine Umgebung teilen. Ein Rollout gilt für einen von ihnen oder für alle."}
  canary: {term: "Canary", means: "Ein Probe-Rollout, bei dem eine Version nur einen Teil des Verkehrs erhält."}
  hold: {term: "Löschsperre", means: "Solange sie gilt, wird nichts gelöscht, was sie umfasst."}
  digest: {term: "Digest", means: "Ein Fingerabdruck eines Dokuments samt der zurückgehaltenen Teile. Er ist in jedem Exemplar derselbe."}
