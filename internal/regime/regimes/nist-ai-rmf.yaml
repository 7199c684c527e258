# The subcategories that a configuration can speak to, and not the whole framework.
format: proofleaf/regime/v1
id: nist-ai-rmf
version: "2023.1"
title: {en: "Dossier extract: NIST AI RMF", de: "Dossierauszug: NIST AI RMF", fr: "Extrait de dossier : NIST AI RMF"}
short: {en: NIST AI RMF}
source: NIST AI 100-1 (AI RMF 1.0), selected subcategories
items:
  - id: nist-govern-1-1
    ref: GOVERN 1.1
    group:
      en: Govern
      de: Steuern
      fr: Gouverner
    title:
      en: Legal duties are known
      de: Rechtliche Pflichten sind bekannt
      fr: Les obligations légales sont connues
    facts: [/regulation regime jurisdiction risk_class applies_from basis]
    beyond:
      en: the duties that follow, and how they are managed
      de: die daraus folgenden Pflichten und den Umgang mit ihnen
      fr: les obligations qui en découlent, et leur gestion
  - id: nist-govern-1-2
    ref: GOVERN 1.2
    title:
      en: Trustworthiness is part of policy
      de: Vertrauenswürdigkeit ist in Richtlinien verankert
      fr: La fiabilité est inscrite dans les politiques
    facts: [/alignments]
    beyond:
      en: the organisation’s own policies and practice
      de: die eigenen Richtlinien und die Praxis der Organisation
      fr: les politiques et pratiques propres à l’organisation
  - id: nist-govern-1-6
    ref: GOVERN 1.6
    title:
      en: AI systems are inventoried
      de: KI-Systeme sind inventarisiert
      fr: Les systèmes d’IA sont inventoriés
    facts: [/id, /ownership/inventory]
    beyond:
      en: how the inventory is kept and resourced
      de: die Pflege und Ausstattung des Inventars
      fr: la tenue de l’inventaire et ses moyens
  - id: nist-govern-1-7
    ref: GOVERN 1.7
    title:
      en: Systems are retired safely
      de: Systeme werden sicher stillgelegt
      fr: Les systèmes sont retirés sans danger
    facts: [/compatibility/notice_period, /operation/maintenance]
    beyond:
      en: the procedure for retiring the system
      de: das Verfahren zur Stilllegung
      fr: la procédure de retrait du système
  - id: nist-govern-2-1
    ref: GOVERN 2.1
    title:
      en: Roles are clear
      de: Rollen sind geklärt
      fr: Les rôles sont clairs
    facts: [/ownership/owner, /ownership/deployer, approvals]
    beyond:
      en: who manages which risk, and who reports to whom
      de: die Zuständigkeit für einzelne Risiken und die Meldewege
      fr: qui gère quel risque, et qui rend compte à qui
  - id: nist-govern-3-2
    ref: GOVERN 3.2
    title:
      en: People’s and the system’s roles are set apart
      de: Rollen von Mensch und System sind abgegrenzt
      fr: Les rôles des personnes et du système sont distingués
    facts: [/oversight summary competence, /oversight/gates action tools reviewer can_deny sees_whole_inputs]
    beyond:
      en: the policy behind these roles
      de: die Richtlinie hinter diesen Rollen
      fr: la politique dont ces rôles découlent
  - id: nist-govern-4-2
    ref: GOVERN 4.2
    title:
      en: Risks are written down and shared
      de: Risiken werden festgehalten und mitgeteilt
      fr: Les risques sont consignés et communiqués
    facts: [/notice, /safety_notices, /limitations]
    beyond:
      en: how teams record impacts and make them known
      de: die Erfassung und Mitteilung von Auswirkungen durch die Teams
      fr: la manière dont les équipes consignent et font connaître les impacts
  - id: nist-govern-6-1
    ref: GOVERN 6.1
    title:
      en: Policy covers suppliers’ risks
      de: Richtlinien erfassen Risiken durch Dritte
      fr: Une politique couvre les risques des tiers
    facts: [/model id provider, /dependencies name type version supplier]
    beyond:
      en: the policy on suppliers and on others’ rights
      de: die Richtlinie zu Lieferanten und Rechten Dritter
      fr: la politique relative aux fournisseurs et aux droits des tiers
  - id: nist-map-1-1
    ref: MAP 1.1
    group:
      en: Map
      de: Erfassen
      fr: Cartographier
    title:
      en: Purpose and setting
      de: Zweck und Einsatzumfeld
      fr: Finalité et contexte
    facts: [/purpose, /users, /regulation regime jurisdiction risk_class applies_from basis]
    beyond:
      en: the benefits, harms and assumptions of its setting
      de: Nutzen, Schäden und Annahmen im Einsatzumfeld
      fr: les bénéfices, préjudices et hypothèses propres à son contexte
  - id: nist-map-2-1
    ref: MAP 2.1
    title:
      en: Tasks and methods
      de: Aufgaben und Methoden
      fr: Tâches et méthodes
    facts: [/purpose, /tool_access, /model id provider, /tools name description risk confirmation server limit]
    needs: [/purpose, /model/id]
  - id: nist-map-2-2
    ref: MAP 2.2
    title:
      en: What it does not know, and how output is used
      de: Wissensgrenzen und Nutzung der Ausgaben
      fr: Ce qu’il ignore, et l’usage de ses résultats
    facts: [/limitations, /output description, /oversight summary]
    needs: [/limitations, /output/description, /oversight/summary]
  - id: nist-map-3-3
    ref: MAP 3.3
    title:
      en: Scope of use
      de: Anwendungsbereich
      fr: Périmètre d’utilisation
    facts: [/purpose, /users, /prohibited_uses, /refusal]
    needs: [/purpose, /users, /prohibited_uses]
  - id: nist-map-3-5
    ref: MAP 3.5
    title:
      en: Human oversight is defined and assessed
      de: Menschliche Aufsicht ist festgelegt und bewertet
      fr: Le contrôle humain est défini et évalué
    facts: [/oversight/gates action tools reviewer can_deny sees_whole_inputs]
    beyond:
      en: an assessment of whether oversight works
      de: eine Bewertung, ob die Aufsicht wirkt
      fr: une évaluation de l’efficacité du contrôle
  - id: nist-map-4-1
    ref: MAP 4.1
    title:
      en: Risks of its components
      de: Risiken der Komponenten
      fr: Risques de ses composants
    facts: [/dependencies name type version supplier, /skills name digest, /servers name transport url scopes]
    beyond:
      en: the technical and legal risks of each component
      de: die technischen und rechtlichen Risiken jeder Komponente
      fr: les risques techniques et juridiques de chaque composant
  - id: nist-map-4-2
    ref: MAP 4.2
    title:
      en: Controls on its components
      de: Kontrollen für die Komponenten
      fr: Contrôles de ses composants
    facts: [/tool_catalogue, /denied_tools, /constraints statement enforced_by control residual_risk]
    beyond:
      en: whether every component has a control
      de: die Frage, ob jede Komponente kontrolliert wird
      fr: l’existence d’un contrôle pour chaque composant
  - id: nist-map-5-1
    ref: MAP 5.1
    title:
      en: Likelihood and size of impacts
      de: Wahrscheinlichkeit und Ausmaß der Auswirkungen
      fr: Probabilité et ampleur des impacts
    facts: [/tools name description risk confirmation server limit]
    beyond:
      en: how likely and how large each impact is
      de: Wahrscheinlichkeit und Ausmaß jeder Auswirkung
      fr: la probabilité et l’ampleur de chaque impact
  - id: nist-measure-1-1
    ref: MEASURE 1.1
    group:
      en: Measure
      de: Messen
      fr: Mesurer
    title:
      en: What is measured, and what is not
      de: Was gemessen wird und was nicht
      fr: Ce qui est mesuré, et ce qui ne l’est pas
    facts: [/suites name description kind thresholds]
    beyond:
      en: why these measures were chosen, and which risks go unmeasured
      de: die Wahl der Messgrößen und die nicht gemessenen Risiken
      fr: le choix de ces mesures, et les risques non mesurés
  - id: nist-measure-2-1
    ref: MEASURE 2.1
    title:
      en: Test sets, metrics and tools
      de: Testdaten, Kennzahlen und Werkzeuge
      fr: Jeux d’essai, indicateurs et outils
    facts: [tests]
    beyond:
      en: what the test sets hold
      de: den Inhalt der Testdaten
      fr: le contenu des jeux d’essai
  - id: nist-measure-2-3
    ref: MEASURE 2.3
    title:
      en: Performance under realistic conditions
      de: Leistung unter realistischen Bedingungen
      fr: Performance en conditions réalistes
    facts: [tests]
    beyond:
      en: how closely the tests resemble real use
      de: die Nähe der Tests zum echten Einsatz
      fr: la proximité des essais avec l’usage réel
  - id: nist-measure-2-4
    ref: MEASURE 2.4
    title:
      en: Monitoring in production
      de: Überwachung im Betrieb
      fr: Surveillance en production
    facts: [/logging description retention]
    beyond:
      en: what is watched in production, and by whom
      de: Gegenstand und Zuständigkeit der Überwachung
      fr: ce qui est surveillé en production, et par qui
  - id: nist-measure-2-5
    ref: MEASURE 2.5
    title:
      en: Validity and reliability
      de: Gültigkeit und Zuverlässigkeit
      fr: Validité et fiabilité
    facts: [/limitations, tests]
    beyond:
      en: how far the results hold beyond the tests
      de: die Übertragbarkeit der Ergebnisse über die Tests hinaus
      fr: la portée des résultats au-delà des essais
  - id: nist-measure-2-6
    ref: MEASURE 2.6
    title:
      en: Safety
      de: Betriebssicherheit
      fr: Sûreté
    facts: [/safety_notices, /budgets]
    beyond:
      en: regular evaluation of safety, and the risk that is tolerated
      de: die regelmäßige Sicherheitsbewertung und das hingenommene Risiko
      fr: l’évaluation régulière de la sûreté, et le risque toléré
  - id: nist-measure-2-7
    ref: MEASURE 2.7
    title:
      en: Security and resilience
      de: Informationssicherheit und Widerstandsfähigkeit
      fr: Sécurité et résilience
    facts: [/trust, /leakage, findings]
    beyond:
      en: an evaluation of the whole system’s security
      de: eine Bewertung der Sicherheit des Gesamtsystems
      fr: une évaluation de la sécurité du système entier
  - id: nist-measure-2-8
    ref: MEASURE 2.8
    title:
      en: Transparency and accountability
      de: Transparenz und Rechenschaft
      fr: Transparence et responsabilité
    facts: [/notice, instructions]
    beyond:
      en: an examination of the risks that remain
      de: eine Prüfung der verbleibenden Risiken
      fr: un examen des risques qui subsistent
  - id: nist-measure-2-9
    ref: MEASURE 2.9
    title:
      en: Explaining its output
      de: Erklärung der Ausgaben
      fr: Explication des résultats
    facts: [/output description]
    beyond:
      en: how the model is explained and validated
      de: die Erklärung und Validierung des Modells
      fr: l’explication et la validation du modèle
  - id: nist-measure-2-10
    ref: MEASURE 2.10
    title:
      en: Privacy
      de: Datenschutz
      fr: Vie privée
    facts: [/logging redaction retention, /context/memory]
    beyond:
      en: an examination of the risks to privacy
      de: eine Prüfung der Datenschutzrisiken
      fr: un examen des risques pour la vie privée
  - id: nist-manage-1-1
    ref: MANAGE 1.1
    group:
      en: Manage
      de: Behandeln
      fr: Gérer
    title:
      en: The decision to go ahead
      de: Die Entscheidung zum Einsatz
      fr: La décision de poursuivre
    facts: [/operation/promotion, approvals]
    beyond:
      en: the finding that the system meets its aims
      de: die Feststellung, dass das System seine Ziele erreicht
      fr: le constat que le système atteint ses objectifs
  - id: nist-manage-1-4
    ref: MANAGE 1.4
    title:
      en: Risks that remain
      de: Verbleibende Risiken
      fr: Risques résiduels
    facts: [/constraints statement enforced_by control residual_risk, findings]
    beyond:
      en: the sum of the risks left to deployers and end users
      de: die Gesamtheit der Risiken für Betreiber und Endnutzer
      fr: l’ensemble des risques laissés aux déployeurs et aux utilisateurs
  - id: nist-manage-2-4
    ref: MANAGE 2.4
    title:
      en: Replacing or stopping it
      de: Ablösen oder Anhalten
      fr: Le remplacer ou l’arrêter
    facts: [/operation/stop, /operation/stop_takes, /ownership/owner, rollouts]
    needs: [/operation/stop, /ownership/owner]
  - id: nist-manage-3-1
    ref: MANAGE 3.1
    title:
      en: Watching suppliers
      de: Beobachtung von Lieferanten
      fr: Suivi des fournisseurs
    facts: [/tool_catalogue, /servers name on_drift]
    beyond:
      en: the regular review of suppliers
      de: die regelmäßige Überprüfung der Lieferanten
      fr: le réexamen régulier des fournisseurs
  - id: nist-manage-3-2
    ref: MANAGE 3.2
    title:
      en: Watching the pre-trained model
      de: Beobachtung des vortrainierten Modells
      fr: Suivi du modèle préentraîné
    facts: [/model id provider revalidate_on]
    beyond:
      en: how the model is watched between releases
      de: die Beobachtung des Modells zwischen Freigaben
      fr: le suivi du modèle entre deux versions
  - id: nist-manage-4-1
    ref: MANAGE 4.1
    title:
      en: Monitoring after deployment
      de: Beobachtung nach der Einführung
      fr: Suivi après le déploiement
    facts: [releases, rollouts]
    beyond:
      en: the plans for feedback, appeal and recovery
      de: die Pläne für Rückmeldungen, Einsprüche und Wiederherstellung
      fr: les plans de retour d’expérience, de recours et de reprise
  - id: nist-manage-4-3
    ref: MANAGE 4.3
    title:
      en: Handling and reporting incidents
      de: Umgang mit Vorfällen und ihre Meldung
      fr: Traitement et signalement des incidents
    facts: [/operation/incident_contact]
    beyond:
      en: how incidents are tracked, and how those affected are told
      de: die Verfolgung von Vorfällen und die Information der Betroffenen
      fr: le suivi des incidents, et l’information des personnes touchées
