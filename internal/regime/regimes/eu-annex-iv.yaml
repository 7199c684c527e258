format: proofleaf/regime/v1
id: eu-annex-iv
version: "2024.1"
title: {en: "Dossier extract: EU AI Act, Annex IV", de: "Dossierauszug: KI-Verordnung, Anhang IV", fr: "Extrait de dossier : règlement sur l’IA, annexe IV"}
short: {en: EU Annex IV, de: EU-Anhang IV, fr: Annexe IV (UE)}
source: Regulation (EU) 2024/1689, Annex IV
classification: eu-ai-act
items:
  - id: annex-iv-1-a
    ref: 1(a)
    group:
      en: The system in outline
      de: Das System im Überblick
      fr: Le système en bref
    title:
      en: Purpose, provider and version
      de: Zweck, Anbieter und Version
      fr: Finalité, fournisseur et version
    facts: [/purpose, /users, /provider/name, version]
    needs: [/purpose, /provider/name, version]
  - id: annex-iv-1-b
    ref: 1(b)
    title:
      en: Other systems that it works with
      de: Andere Systeme, mit denen es arbeitet
      fr: Les autres systèmes avec lesquels il interagit
    facts: [/tool_access, /model id provider, /tools name description risk confirmation server limit, /servers name transport url scopes, /handoffs agent description]
    needs: [/model/id, /tools]
  - id: annex-iv-1-c
    ref: 1(c)
    title:
      en: Software versions and updates
      de: Softwareversionen und Aktualisierungen
      fr: Versions logicielles et mises à jour
    facts: [/model/id, /operation/maintenance, /compatibility/interfaces, /dependencies name type version supplier, /skills name digest]
    needs: [/model/id, /dependencies, /operation/maintenance]
  - id: annex-iv-1-d
    ref: 1(d)
    title:
      en: The forms in which it is supplied
      de: In welchen Formen es bereitgestellt wird
      fr: Les formes sous lesquelles il est fourni
    facts: [/card/interfaces url binding version]
    beyond:
      en: every form in which the system is sold or put into service
      de: alle Formen, in denen das System angeboten oder in Betrieb genommen wird
      fr: toutes les formes sous lesquelles le système est vendu ou mis en service
  - id: annex-iv-1-e
    ref: 1(e)
    title:
      en: The hardware that it runs on
      de: Die Hardware, auf der es läuft
      fr: Le matériel sur lequel il fonctionne
    facts: [/operation/requirements]
    beyond:
      en: the hardware on which the system itself runs
      de: die Hardware, auf der das System selbst läuft
      fr: le matériel sur lequel le système lui-même fonctionne
  - id: annex-iv-1-f
    ref: 1(f)
    title:
      en: Pictures of a product that contains it
      de: Abbildungen eines Produkts, das es enthält
      fr: Images d’un produit qui l’intègre
  - id: annex-iv-1-g
    ref: 1(g)
    title:
      en: The deployer’s interface
      de: Die Oberfläche für Betreiber
      fr: L’interface du déployeur
  - id: annex-iv-1-h
    ref: 1(h)
    title:
      en: Instructions for use
      de: Betriebsanleitung
      fr: Notice d’utilisation
    needs: [instructions]
  - id: annex-iv-2-a
    ref: 2(a)
    group:
      en: Its parts and its development
      de: Bestandteile und Entwicklung
      fr: Ses composants et son développement
    title:
      en: How it was developed, and from whose parts
      de: Wie und aus wessen Teilen es entwickelt wurde
      fr: Comment il a été développé, et avec quels composants
    facts: [/model id provider, /dependencies name type version supplier, /provenance activity derived_from machine_generated]
    beyond:
      en: the steps of development, and how others’ parts were used or changed
      de: die Entwicklungsschritte und den Einsatz oder die Anpassung fremder Teile
      fr: les étapes du développement, et l’usage ou l’adaptation des composants tiers
  - id: annex-iv-2-b
    ref: 2(b)
    title:
      en: Design choices and their reasons
      de: Entwurfsentscheidungen und ihre Gründe
      fr: Les choix de conception et leurs raisons
    facts: [/conflict_rule, /instructions id role authority overridable, /output description]
    beyond:
      en: the reasons, assumptions and trade-offs behind the design
      de: die Gründe, Annahmen und Abwägungen hinter dem Entwurf
      fr: les raisons, hypothèses et compromis de la conception
  - id: annex-iv-2-c
    ref: 2(c)
    title:
      en: Architecture and computing resources
      de: Architektur und Rechenressourcen
      fr: Architecture et ressources de calcul
    facts: [/skills name digest, /context/resources, /context/memory]
    beyond:
      en: how the parts feed each other, and the computing used to build and test them
      de: das Zusammenspiel der Teile und den Rechenaufwand für Entwicklung und Tests
      fr: l’articulation des composants, et le calcul utilisé pour les construire et les tester
  - id: annex-iv-2-d
    ref: 2(d)
    title:
      en: Training data
      de: Trainingsdaten
      fr: Données d’entraînement
  - id: annex-iv-2-e
    ref: 2(e)
    title:
      en: Assessment of human oversight
      de: Bewertung der menschlichen Aufsicht
      fr: Évaluation du contrôle humain
    facts: [/oversight summary competence, /oversight/gates action tools reviewer can_deny sees_whole_inputs]
    beyond:
      en: an assessment of whether these measures are enough
      de: eine Bewertung, ob diese Maßnahmen genügen
      fr: une évaluation du caractère suffisant de ces mesures
  - id: annex-iv-2-f
    ref: 2(f)
    title:
      en: Changes planned in advance
      de: Vorab festgelegte Änderungen
      fr: Modifications prévues à l’avance
    facts: [/mutability, /model/revalidate_on]
    beyond:
      en: the planned changes, and how the requirements stay met through them
      de: die geplanten Änderungen und die dauerhafte Einhaltung der Anforderungen
      fr: les modifications prévues, et le respect continu des exigences
  - id: annex-iv-2-g
    ref: 2(g)
    title:
      en: Validation and testing
      de: Validierung und Tests
      fr: Validation et essais
    facts: [tests, findings]
    beyond:
      en: the test data, the procedures, tests for discrimination, and the signed reports
      de: die Testdaten, die Verfahren, Tests auf Diskriminierung und die unterzeichneten Berichte
      fr: les données d’essai, les procédures, les tests de discrimination et les rapports signés
  - id: annex-iv-2-h
    ref: 2(h)
    title:
      en: Cybersecurity
      de: Cybersicherheit
      fr: Cybersécurité
    facts: [/denied_tools, /trust, /leakage, /constraints statement enforced_by control residual_risk]
    beyond:
      en: the security of hosting, data and supply chain
      de: die Sicherheit von Betrieb, Daten und Lieferkette
      fr: la sécurité de l’hébergement, des données et de la chaîne d’approvisionnement
  - id: annex-iv-3
    ref: "3"
    group:
      en: Performance, risk and life in service
      de: Leistung, Risiko und Betrieb
      fr: Performance, risques et vie en service
    title:
      en: Performance, limits and control
      de: Leistung, Grenzen und Kontrolle
      fr: Performance, limites et contrôle
    facts: [/limitations, /safety_notices, /prohibited_uses, /operation/stop, /budgets]
    beyond:
      en: the expected accuracy, overall and by group, and the requirements on input
      de: die erwartete Genauigkeit, insgesamt und je Gruppe, und die Anforderungen an Eingaben
      fr: l’exactitude attendue, globale et par groupe, et les exigences sur les entrées
  - id: annex-iv-4
    ref: "4"
    title:
      en: Why these metrics
      de: Warum diese Kennzahlen
      fr: Pourquoi ces indicateurs
    facts: [/suites name description kind thresholds]
    beyond:
      en: why the metrics suit this system
      de: die Eignung der Kennzahlen für dieses System
      fr: la pertinence des indicateurs pour ce système
  - id: annex-iv-5
    ref: "5"
    title:
      en: Risk management
      de: Risikomanagement
      fr: Gestion des risques
    facts: [/constraints statement enforced_by control residual_risk, findings]
    beyond:
      en: the process by which risks are found, weighed and reviewed
      de: das Verfahren, mit dem Risiken erkannt, bewertet und überprüft werden
      fr: le processus de détection, d’évaluation et de réexamen des risques
  - id: annex-iv-6
    ref: "6"
    title:
      en: Changes over its life
      de: Änderungen im Lebenszyklus
      fr: Modifications au cours de sa vie
    facts: [releases, changes, approvals, rollouts]
    needs: [releases]
  - id: annex-iv-7
    ref: "7"
    title:
      en: Standards applied
      de: Angewandte Normen
      fr: Normes appliquées
    facts: [/alignments]
    beyond:
      en: which harmonised standards were applied, or what was done instead
      de: die angewandten harmonisierten Normen oder die Lösungen an ihrer Stelle
      fr: les normes harmonisées appliquées, ou les solutions retenues à leur place
  - id: annex-iv-8
    ref: "8"
    title:
      en: EU declaration of conformity
      de: EU-Konformitätserklärung
      fr: Déclaration UE de conformité
  - id: annex-iv-9
    ref: "9"
    title:
      en: Monitoring once in service
      de: Beobachtung im Betrieb
      fr: Surveillance en service
    facts: [/operation/incident_contact, /operation/promotion, /logging description retention]
    beyond:
      en: the plan for watching performance in service
      de: den Plan zur Beobachtung der Leistung im Betrieb
      fr: le plan de suivi de la performance en service
