# The titles of fields, by their English title in the schemas. One that is not here shows in English.
title:
  A base: Eine Basiskonfiguration
  A change: Eine Änderung
  A classification: Eine Einstufung
  A constraint: Eine Vorgabe
  A dependency: Eine Abhängigkeit
  A feature: Eine Funktion
  A file: Eine Datei
  A finding: Ein Befund
  A gate: Ein Haltepunkt
  A handoff: Eine Übergabe
  A metric: Eine Kennzahl
  A name: Ein Name
  A package: Ein Paket
  A principal: Ein Akteur
  A resource: Eine Ressource
  A passage: Eine Passage
  A scope: Eine Berechtigung
  A server: Ein Server
  A skill: Ein Skill
  A standard: Eine Norm
  A store: Ein Speicher
  A suite: Eine Testsuite
  A threshold: Ein Schwellenwert
  A tool: Ein Werkzeug
  A variant: Eine Variante
  Accepted by: Akzeptiert von
  Accountable deployer: Verantwortlicher Betreiber
  Action: Aktion
  Activity: Vorgang
  Address: Anschrift
  Adversarial test: Angriffstest
  Advertised skills: Angebotene Skills
  Advisory parameters: Unverbindliche Parameter
  Agent configuration: Agentenkonfiguration
  Also shown: Außerdem angezeigt
  An advertised skill: Ein angebotener Skill
  An argument: Ein Argument
  An author: Ein Verfasser
  An endpoint: Ein Endpunkt
  An instruction block: Ein Anweisungsblock
  An overlay: Eine Überlagerung
  Annotation: Anmerkung
  Answers: Antwort auf
  Approval: Genehmigung
  Approvals: Genehmigungen
  Approvals needed: Nötige Genehmigungen
  Arguments: Argumente
  At least: Mindestens
  At most: Höchstens
  Attack classes covered: Abgedeckte Angriffsarten
  Attack classes excluded: Ausgenommene Angriffsarten
  Attestation: Bescheinigung
  Audience policy: Zielgruppenrichtlinie
  Authored: Fertiggestellt
  Authorised representative: Bevollmächtigter
  Authority: Rang
  Authors: Verfasser
  Automatic inclusion: Automatische Einbindung
  Awaits: Wartet auf
  Base: Basis
  Bases: Konfigurationen, die er erweitert
  Basis: Grundlage
  Basis of retention: Grundlage der Aufbewahrung
  Basis of trust: Vertrauensgrundlage
  Binding: Zuweisung
  Builder: Build-System
  Bundled files: Beigefügte Dateien
  Can deny: Kann ablehnen
  Capability: Leistungsfähigkeit
  Card version: Kartenversion
  Cases: Testfälle
  Changes: Änderungen
  Channel: Kanal
  Class: Klasse
  Class of change: Änderungsklasse
  Closes: Beendet
  Collection: Sammlung
  Command: Befehl
  Compatibility: Kompatibilität
  Competence: Kompetenz
  Confidentiality: Vertraulichkeit
  Conflicts of equal authority: Konflikte bei gleichem Rang
  Constraint: Vorgabe
  Constraints: Vorgaben
  Contact: Kontakt
  Content: Inhalt
  Context and memory: Kontext und Gedächtnis
  Control: Maßnahme
  Cost: Kosten
  Credential handles: Verweise auf Zugangsdaten
  Currency: Währung
  Decided by: Entschieden von
  Decision: Entscheidung
  Default: Vorgabe
  Denied tools: Gesperrte Werkzeuge
  Dependencies: Abhängigkeiten
  Deprecated features in use: Genutzte abgekündigte Funktionen
  Derived from: Abgeleitet von
  Description: Beschreibung
  Destructive: Zerstörend
  Digest attribute: Digest-Attribut
  Discovery card: Agentenkarte
  Disposed of: Ausgesondert
  Disposition: Erledigung
  Documentation: Dokumentation
  Duties apply from: Pflichten gelten ab
  Duty: Aufgabe
  Edition: Ausgabe
  Endpoints: Endpunkte
  Enforced by: Durchgesetzt durch
  Engine: Vorlagensprache
  Envelope: Umschlag
  Environment: Umgebung
  Environments: Umgebungen
  Errors: Fehler
  Escaping: Maskierung
  Evaluation: Bewertung
  Evidence: Nachweise
  Evidence accepted: Anerkannte Nachweise
  Examples: Beispiele
  Existing card: Vorhandene Karte
  Extended card: Erweiterte Karte
  Failed: Nicht bestanden
  Failed condition: Nicht erfüllte Bedingung
  Feature: Funktion
  Field: Feld
  File: Datei
  Finding: Befund
  From: Von
  Frozen packages: Kopien der genutzten Pakete
  Gates: Haltepunkte
  Generation: Generierung
  Hand-over: Übergabe
  Handoffs: Übergaben
  Harness: Testwerkzeug
  Heads: Neueste Einträge
  Hold: Löschsperre
  How to stop it: So wird er angehalten
  Human oversight: Menschliche Aufsicht
  Icon: Symbol
  Id: Kennung
  Identifier: Kennung
  Impact: Auswirkung
  In force from: In Kraft ab
  Incident: Vorfall
  Incident contact: Kontakt bei Vorfällen
  Inherited fields: Geerbte Felder
  Input: Eingabe
  Input media types: Medientypen der Eingabe
  Input schema: Eingabeschema
  Input schema digest: Digest des Eingabeschemas
  Instruction capture: Erfassung der Anweisungen
  Instructions: Anweisungen
  Instructions and files: Anweisungen und Dateien
  Intended users: Vorgesehene Nutzer
  Interface revisions: Schnittstellenstände
  Inventory entry: Inventareintrag
  Jurisdiction: Rechtsraum
  Keys: Schlüssel
  Kind: Art
  Known conflicts: Bekannte Widersprüche
  Label: Bezeichnung
  Language: Sprache
  Ledger record: Registereintrag
  Licence: Lizenz
  Lifetime and maintenance: Lebensdauer und Wartung
  Limit: Obergrenze
  Limitations: Grenzen
  Locale: Sprachraum
  Logging: Protokollierung
  MCP configuration files: MCP-Konfigurationsdateien
  Machine-generated parts: Maschinell erzeugte Teile
  Marking: Kennzeichnung
  Media types: Medientypen
  Memory: Gedächtnis
  Met: Erfüllt
  Metadata: Metadaten
  Metric: Kennzahl
  Metrics: Kennzahlen
  Model: Modell
  Model build: Modellstand
  Model provider: Modellanbieter
  Most output tokens: Höchstzahl der Ausgabe-Token
  Mutability: Änderbarkeit
  Name of the package: Name des Pakets
  Namespaced name: Name mit Namensraum
  Needs confirmation: Bestätigung nötig
  Note: Notiz
  Notice for end users: Hinweis für Endnutzer
  Notice of deprecation: Abkündigungsfrist
  Notice to deployers: Hinweis an Betreiber
  On behalf of: Im Auftrag von
  On injection: Bei eingeschleusten Anweisungen
  Only asserted: Nur behauptet
  Open findings: Offene Befunde
  Open-world: Erreicht externe Systeme
  Operation: Betrieb
  Other frontmatter: Weitere Kopfdaten
  Other keys: Weitere Schlüssel
  Other names: Weitere Namen
  Out-of-scope requests: Zweckfremde Anfragen
  Output: Ausgabe
  Output inspection: Ausgabeprüfung
  Output media types: Medientypen der Ausgabe
  Output schema: Ausgabeschema
  Output schema digest: Digest des Ausgabeschemas
  Outside the digest: Nicht im Digest
  Overlays: Abweichungen je Geltungsbereich
  Owner: Eigentümer
  Ownership: Verantwortung
  Package: Paket
  Packet: Auftrag
  Parents: Vorgänger
  Passed: Bestanden
  Path: Pfad
  Policy: Richtlinie
  Policy record: Richtlinieneintrag
  Pre-approved tools: Vorab erlaubte Werkzeuge
  Predicate type: Prädikattyp
  Preferred models: Bevorzugte Modelle
  Prefix: Präfix
  Principal: Akteur
  Principals: Akteure
  Priorities: Prioritäten
  Production environments: Produktivumgebungen
  Prohibited uses: Untersagte Verwendungen
  Promotion criteria: Kriterien für die Ausweitung
  Prompt leakage: Bekanntwerden des Prompts
  Proposal: Vorschlag
  Protocol binding: Protokollbindung
  Protocol version: Protokollversion
  Provenance: Herkunft
  Provider: Anbieter
  Provider claims conformance: Anbieter erklärt Konformität
  Published: Veröffentlicht
  Purpose: Zweckbestimmung
  Push notifications: Push-Benachrichtigungen
  Rationale: Begründung
  Read-only: Nur lesend
  Reason: Grund
  Recorded: Erfasst
  Recorded in: Festgehalten in
  Redaction: Schwärzung
  Reference: Referenz
  Regime: Regelwerk
  Regulatory classification: Regulatorische Einstufung
  Release: Freigabe
  Released: Freigegeben
  Removal: Wegfall
  Required: Erforderlich
  Residual risk: Restrisiko
  Resolved build: Aufgelöster Stand
  Resource: Ressource
  Resources: Ressourcen
  Resources needed: Benötigte Ressourcen
  Retained until: Aufbewahrt bis
  Retention period: Aufbewahrungsfrist
  Review by: Zu prüfen bis
  Reviewer: Prüfende Rolle
  Rights: Rechte
  Risk: Risiko
  Risk class: Risikoklasse
  Role: Rolle
  Rollback target: Rückfallversion
  Rules checked: Geprüfte Regeln
  Run: Lauf
  Run records kept for: Aufbewahrung der Protokolle
  Runtime: Laufzeitumgebung
  Safety notices: Sicherheitshinweise
  Schema dialect: Schemadialekt
  Scope: Geltungsbereich
  Scopes: Berechtigungen
  Seconds: Sekunden
  Security requirements: Sicherheitsanforderungen
  Security schemes: Anmeldeverfahren
  Seed: Startwert
  Sees whole inputs: Sieht alle Eingaben
  Servers: Server
  Settings: Einstellungen
  Severity: Schweregrad
  Since: Seit
  Skipped: Übersprungen
  Source file: Quelldatei
  Speed: Geschwindigkeit
  Stable: Beständig
  Standard: Norm
  Standards mapped to: Zugeordnete Normen
  Started: Begonnen
  State: Zustand
  Steps: Schritte
  Stop: Halt
  Stop sequences: Stoppsequenzen
  Stopping takes: Dauer bis zum Halt
  Store: Speicher
  Strategy: Strategie
  Suite: Testsuite
  Suite version: Version der Testsuite
  Suites: Testsuiten
  Summary: Zusammenfassung
  Supersedes: Ersetzt
  Supplier: Lieferant
  Supplier's claims: Angaben des Lieferanten
  Tags: Schlagwörter
  Temperature: Temperatur
  Template: Vorlage
  Tenant: Mandant
  Test again when: Erneut testen bei
  Test suites: Testsuiten
  Thresholds: Schwellenwerte
  Time: Zeitpunkt
  Title: Titel
  To: An
  Tokens: Token
  Tool: Werkzeug
  Tool access: Werkzeugzugriff
  Tool catalogue: Werkzeugkatalog
  Tools: Werkzeuge
  Total: Gesamt
  Traffic share (%): Anteil der Anfragen (%)
  Transition: Zustandswechsel
  Type: Typ
  Unknown key: Schlüssel eines nicht geführten Unterzeichners
  Untrusted channels: Nicht vertrauenswürdige Kanäle
  Untrusted content: Nicht vertrauenswürdige Inhalte
  User may override: Vom Nutzer aufhebbar
  Valid for (days): Gültig für (Tage)
  Valid until: Gültig bis
  Value: Wert
  Variants: Varianten
  Verdict: Ergebnis
  Visibility: Sichtbarkeit
  Way forward: Was die Ablehnung aufheben würde
  What changed: Was sich geändert hat
  What is published: Was veröffentlicht wird
  When: Wann
  When a budget runs out: Wenn ein Budget erschöpft ist
  When its tools change: Wenn sich seine Werkzeuge ändern
  When output is invalid: Bei ungültiger Ausgabe
  Why: Grund
  Why it is granted: Grund der Freigabe
  Work began: Arbeit begonnen
