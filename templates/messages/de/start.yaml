start:
  title: Hier beginnen
  lede: "Eine Mappe von {0}. Sie funktioniert offline, sobald die ganze Zip-Datei entpackt ist."
  for: Für
  purpose: Zweck
  holds: Inhalt
  partial: Das ist eine Auswahl für diese Mappe. Ob es Weiteres gibt, sagt sie nicht.
  revealed: Für diese Mappe offengelegt
  revealed-why: Diese Teile sind in anderen Exemplaren für diese Zielgruppe zurückgehalten. Die Digests sind dieselben; es ist also das, was damals versiegelt wurde.
  where: Fünf Fragen, und wo die Antworten stehen
  ask:
    harm: Welche Werkzeuge können Schaden anrichten?
    approved: Wer hat genehmigt, was in Produktion ist?
    changed: Was hat sich geändert?
    untested: Was ist ungetestet?
    withheld: Was wurde zurückgehalten, und warum?
  see:
    harm: Jeder Agent unten nennt seine Werkzeuge mit hohem, kritischem oder nicht bewertetem Risiko, und wer sie bestätigt.
    skills: Die Tabelle der Skills zeigt, was jeder ungefragt nutzen darf.
    approved: Jeder Agent hat eine Karte für jede geltende Version, mit Umgebung und Genehmigenden. Sein Verlauf enthält jede Freigabe und jeden Rollout.
    changed: Jede Karte nennt die schwersten Änderungen seit der Vorversion und führt zu allen.
    untested: "Jede Karte zeigt den Stand jeder Testsuite, und was die Tests auslassen. Alle Ergebnisse:"
    withheld: "Die Seiten markieren jeden zurückgehaltenen Teil an seiner Stelle. Die Gründe stehen unter:"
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
