verify:
  menu: Prüfen
  title: Diese Website prüfen
  lede: Prüfen Sie, dass keine Datei verändert wurde und dass Gezeigtes und Zurückgehaltenes zusammen jeden Digest ergeben.
  convenience: Ein Prüfprogramm, das mit der Website kommt, ist eine Hilfe, kein Beweis. Wer die Website ändern kann, kann auch diese Seite ändern.
  independent: Unabhängig prüfen
  command: "Beziehen Sie Proofleaf aus einer Quelle, der Sie vertrauen, und führen Sie es für den Ordner aus, der die manifest.json dieser Website enthält:"
  trust: "Um auch den Herausgeber festzustellen, geben Sie dessen öffentlichen Schlüssel an, den Sie auf anderem Weg erhalten haben:"
  here: In diesem Browser prüfen
  checks: Dabei werden der Hash jeder Datei, der Digest jedes versiegelten Dokuments und die Liste des Zurückgehaltenen neu berechnet. Signaturen, Verlauf und Genehmigungen werden nicht geprüft.
  no-script: Die Prüfung im Browser braucht JavaScript. Der Befehl unten nicht.
  served: Diese Website prüfen
  pick: Einen Ordner prüfen …
  local: Wählen Sie für eine Kopie auf Ihrem Rechner den Ordner mit der manifest.json. Der Browser spricht vielleicht vom Hochladen, doch nichts verlässt Ihren Rechner.
  progress: Fortschritt
script:
  verify:
    working: Prüfung läuft …
    passed: Stimmig, aber nicht authentifiziert
    passed-detail: "Dateien: {0}. Versiegelte Dokumente: {1}. Zurückgehaltene Teile: {2}. Alles stimmt mit dem Manifest überein. Wer es herausgegeben hat, zeigt das nicht."
    failed: Prüfung fehlgeschlagen
    failed-detail: "Verlassen Sie sich nicht auf dieses Exemplar. Gefundene Probleme: {0}."
    unable: Prüfung nicht möglich
    insecure: Dieser Browser bietet seine Hashfunktionen nur über HTTPS, auf localhost und für lokale Dateien an.
    unlisted-unknown: Ein Browser kann die Dateien eines Servers nicht auflisten. Hinzugefügte Dateien findet daher nur die Prüfung eines Ordners.
    more: "… und {0} weitere"
    documents: Namen und Digests aus den versiegelten Dokumenten
    no-manifest: Hier ist keine manifest.json lesbar. Wählen Sie den Ordner, der sie enthält.
    malformed: "{0} ist fehlerhaft aufgebaut: {1}"
    missing: "{0} fehlt"
    changed: "{0} wurde verändert: Der Hash ist nicht der im Manifest"
    unlisted: "{0} steht nicht im Manifest"
    audience: "{0} ist für eine andere Zielgruppe"
    digest: "{0}: Der Inhalt ergibt nicht den Digest {1}"
    blob-name: "{0} hat nicht den Hash aus seinem Namen"
    blob-missing: "{0}: Der Inhalt von {1} fehlt"
    blob-unused: "{0} gehört zu keinem Dokument"
    undeclared: "{0}: {1} wird zurückgehalten, steht aber nicht in redactions.json"
    phantom: "redactions.json nennt {0} von {1}, das nicht zurückgehalten wird"
