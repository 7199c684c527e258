format: proofleaf/regime/v1
id: eu-article-13
version: "2024.1"
title: {en: Instructions for use, de: Betriebsanleitung, fr: Notice d’utilisation}
source: Regulation (EU) 2024/1689, Article 13(3)
classification: eu-ai-act
items:
  - id: art-13-3-a
    ref: (a)
    group: {en: In detail, de: Im Einzelnen, fr: En détail}
    title: {en: Who provides it, de: Wer es anbietet, fr: Qui le fournit}
    facts: [/provider name address contact url representative]
    needs: [/provider/name, /provider/contact]
  - id: art-13-3-b-i
    ref: (b)(i)
    title: {en: What it is for, de: Wozu es dient, fr: À quoi il sert}
    facts: [/purpose, /users, /refusal, /model id provider]
    needs: [/purpose]
  - id: art-13-3-b-ii
    ref: (b)(ii)
    title: {en: "How accurate, robust and secure it is", de: "Wie genau, robust und sicher es ist", fr: "Son exactitude, sa robustesse et sa sécurité"}
    facts: [tests, findings, /limitations]
    beyond:
      en: the levels of accuracy, robustness and security to expect, and what can lower them
      de: das zu erwartende Maß an Genauigkeit, Robustheit und Sicherheit und was es mindern kann
      fr: les niveaux d’exactitude, de robustesse et de sécurité attendus, et ce qui peut les réduire
  - id: art-13-3-b-iii
    ref: (b)(iii)
    title: {en: When it can do harm, de: Wann es schaden kann, fr: Quand il peut nuire}
    facts: [/safety_notices, /prohibited_uses]
    needs: [/safety_notices]
  - id: art-13-3-b-iv
    ref: (b)(iv)
    title: {en: How it explains its output, de: Wie es seine Ausgaben erklärt, fr: Comment il explique ses résultats}
  - id: art-13-3-b-v
    ref: (b)(v)
    title: {en: How well it works for particular groups, de: Wie gut es für bestimmte Gruppen arbeitet, fr: Sa performance pour certains groupes}
  - id: art-13-3-b-vi
    ref: (b)(vi)
    title: {en: What input it needs, de: Welche Eingaben es braucht, fr: Les données qu’il attend}
    facts: [/input description modes, /template/arguments name description required]
    needs: [/input/description]
  - id: art-13-3-b-vii
    ref: (b)(vii)
    title: {en: How to read its output, de: Wie seine Ausgaben zu lesen sind, fr: Comment lire ses résultats}
    facts: [/output description modes on_invalid]
    needs: [/output/description]
  - id: art-13-3-c
    ref: (c)
    title: {en: Changes planned in advance, de: Vorab festgelegte Änderungen, fr: Modifications prévues à l’avance}
    facts: [/mutability, /model/revalidate_on]
    beyond:
      en: the changes that were settled when the system was first assessed
      de: die Änderungen, die bei der ersten Bewertung festgelegt wurden
      fr: les modifications arrêtées lors de la première évaluation
  - id: art-13-3-d
    ref: (d)
    title: {en: How people oversee it, de: Wie Menschen es beaufsichtigen, fr: Comment des personnes le contrôlent}
    facts: [/oversight summary competence, /oversight/gates action reviewer can_deny sees_whole_inputs shown, /operation/stop, /budgets]
    needs: [/oversight/summary, /operation/stop]
  - id: art-13-3-e
    ref: (e)
    title: {en: "Resources, lifetime and maintenance", de: "Ressourcen, Lebensdauer und Wartung", fr: "Ressources, durée de vie et maintenance"}
    facts: [/operation/requirements, /operation/maintenance, /compatibility/notice_period, /compatibility/deprecated_features]
    needs: [/operation/requirements, /operation/maintenance]
  - id: art-13-3-f
    ref: (f)
    title: {en: How to collect and read its logs, de: Wie man Protokolle sammelt und liest, fr: Comment recueillir et lire ses journaux}
    facts: [/logging description retention capture attribute]
    needs: [/logging/description]
