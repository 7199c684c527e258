install:
  title: Installieren
  archive: Oder als Zip-Datei herunterladen
  address: Setzen Sie für SITE die Adresse dieser Website ein.
card:
  title: Agentenkarte
  extended: Erweiterte Agentenkarte
  lede: "Was {0} den Programmen mitteilt, die den Agenten über das A2A-Protokoll aufrufen."
  private: Diese Karte ist nicht öffentlich. Der Server des Agenten soll sie nur angemeldeten Aufrufern geben, die dieses Exemplar lesen dürfen.
  address: Adresse der Karte
  json: Die Karte als JSON öffnen
  name: Name
  description: Beschreibung
  version: Version
  provider: Anbieter
  documentation: Dokumentation
  offers: Was er anbietet
  examples: Beispielanfragen
  tags: Schlagwörter
  accepts: Nimmt an
  answers: Antwortet in
  calling: So wird er aufgerufen
  preferred: Der erste Endpunkt ist der bevorzugte.
  tenant: "Mandant {0}"
  streaming: Bietet Streaming
  push: Bietet Push-Nachrichten
  more: Bietet eine erweiterte Karte
  unstated: Nicht auf der Karte
  authentication: Authentifizierung
  open: Die Karte nennt keine Pflicht zur Authentifizierung.
  needs: "Ein Aufrufer braucht:"
  any: "Ein Aufrufer braucht eines davon:"
  scopes: "Berechtigungen:"
  anonymous: Keine Authentifizierung
  key: {header: API-Schlüssel im Header, query: API-Schlüssel im Abfrageparameter, cookie: API-Schlüssel im Cookie}
  certificate: Client-Zertifikat (gegenseitiges TLS)
  authorize: Autorisierung unter
  token: Token von
not-found:
  title: Seite nicht gefunden
  lede: Unter dieser Adresse hat diese Website keine Seite. Vielleicht ist sie vertippt, oder die Seite wird nicht mehr veröffentlicht.
  catalogue: Zum Katalog
  back: Prüfen Sie die Adresse, oder kehren Sie zur vorigen Seite zurück.
