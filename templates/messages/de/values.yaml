value:
  public: Öffentlich
  deployer: Betreiber
  auditor: Prüfer
  regulator: Aufsicht
  owner: Eigentümer
  internal: Intern
  confidential: Vertraulich
  agent: Agent
  instructions: Anweisungen
  template: Vorlage
  tool-grants: Werkzeugfreigaben
  stored-prompt: Gespeicherter Prompt
  fixed: Fest
  operator-editable: Vom Betreiber änderbar
  composed: Je Anfrage zusammengesetzt
  system: System
  developer: Entwickler
  user: Nutzer
  assistant: Assistent
  reference: Referenz
  platform: Plattform
  guideline: Leitlinie
  none: Keine
  ignore: Ignorieren
  flag: Markieren
  refuse: Ablehnen
  escalate: Eskalieren
  stop: Anhalten
  listed: Nur die aufgeführten Werkzeuge
  all: Alle Werkzeuge der Laufzeitumgebung
  pinned: Festgeschrieben
  live: Laufend aktuell
  low: Niedrig
  medium: Mittel
  high: Hoch
  critical: Kritisch
  this-server: Dieser Server
  all-servers: Alle Server
  run: Lauf
  conversation: Gespräch
  project: Projekt
  tenant: Mandant
  global: Global
  prompt: Prompt
  application: Anwendung
  policy-engine: Regel-Engine
  output-inspection: Ausgabeprüfung
  functional: Funktional
  adversarial: Angriffstest
  person: Person
  software: Software
  dataset: Datensatz
  model: Modell
  library: Bibliothek
  service: Dienst
  "off": Aus
  hashed: Als Hash
  full: Vollständig
  pass: Bestanden
  fail: Nicht bestanden
  approved: Genehmigt
  rejected: Abgelehnt
  bind: Ausrollen
  rollback: Zurücksetzen
  disable: Abschalten
  canary: Canary
  staged: Gestuft
  place: Verhängen
  lift: Aufheben
  proposed: Vorgeschlagen
  enacted: In Kraft
  propose: Vorschlagen
  approve: Genehmigen
  publish: Veröffentlichen
  operate: Betreiben
  dispose: Aussondern
  administer: Verwalten
  released: Freigegeben
  working-tree: Arbeitsstand
  initial: Erstfassung
  major: Groß
  minor: Klein
  patch: Korrektur
  terminal: Endgültig
  retryable: Erneuter Versuch möglich
  human_decision: Ein Mensch muss entscheiden
  deprecated: Abgekündigt
  withdrawn: Zurückgezogen
