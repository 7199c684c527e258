# The titles of fields, by their English title in the schemas. One that is not here shows in English.
title:
  A base: Une base
  A change: Une modification
  A classification: Une classification
  A constraint: Une contrainte
  A dependency: Une dépendance
  A feature: Une fonction
  A file: Un fichier
  A finding: Un constat
  A gate: Un point de validation
  A handoff: Un relais
  A metric: Une mesure
  A name: Un nom
  A package: Un paquet
  A principal: Un acteur
  A resource: Une ressource
  A passage: Un passage
  A scope: Une portée
  A server: Un serveur
  A skill: Une compétence
  A standard: Une norme
  A store: Un stockage
  A suite: Une suite
  A threshold: Un seuil
  A tool: Un outil
  A variant: Une variante
  Accepted by: Accepté par
  Accountable deployer: Déployeur responsable
  Activity: Activité
  Address: Adresse
  Adversarial test: Test adverse
  Advertised skills: Compétences annoncées
  Advisory parameters: Paramètres indicatifs
  Agent configuration: Configuration d’agent
  Also shown: Également affiché
  An advertised skill: Une compétence annoncée
  An argument: Un argument
  An author: Un auteur
  An endpoint: Un point d’accès
  An instruction block: Un bloc d’instructions
  An overlay: Une surcouche
  Answers: Répond à
  Approval: Approbation
  Approvals: Approbations
  Approvals needed: Approbations requises
  At least: Au moins
  At most: Au plus
  Attack classes covered: Types d’attaque couverts
  Attack classes excluded: Types d’attaque exclus
  Audience policy: Politique des publics
  Authored: Achèvement
  Authorised representative: Mandataire
  Authority: Autorité
  Authors: Auteurs
  Automatic inclusion: Inclusion automatique
  Awaits: En attente de
  Basis: Fondement
  Basis of retention: Fondement de la conservation
  Basis of trust: Fondement de la confiance
  Binding: Affectation
  Block: Bloc
  Builder: Système de build
  Bundled files: Fichiers joints
  Can deny: Peut refuser
  Capability: Capacité
  Card version: Version de la carte
  Cases: Cas
  Changes: Modifications
  Channel: Canal
  Class: Classe
  Class of change: Classe de modification
  Closes: Clôt
  Command: Commande
  Compatibility: Compatibilité
  Competence: Compétence requise
  Confidentiality: Confidentialité
  Conflicts of equal authority: Conflits à autorité égale
  Constraint: Contrainte
  Constraints: Contraintes
  Content: Contenu
  Context and memory: Contexte et mémoire
  Control: Mesure de contrôle
  Cost: Coût
  Credential handles: Références d’identifiants
  Currency: Devise
  Decided by: Décidé par
  Decision: Décision
  Default: Valeur par défaut
  Denied tools: Outils interdits
  Dependencies: Dépendances
  Deprecated features in use: Fonctions obsolètes utilisées
  Derived from: Dérivé de
  Destructive: Destructif
  Digest: Empreinte
  Digest attribute: Attribut d’empreinte
  Discovery card: Carte de découverte
  Disposed of: Éliminé
  Disposition: Sort réservé
  Duties apply from: Obligations applicables dès le
  Duty: Fonction
  Edition: Édition
  Endpoints: Points d’accès
  Enforced by: Appliquée par
  Engine: Moteur
  Envelope: Enveloppe
  Environment: Environnement
  Environments: Environnements
  Errors: Erreurs
  Escaping: Échappement
  Evaluation: Évaluation
  Evidence: Preuves
  Evidence accepted: Preuves acceptées
  Examples: Exemples
  Existing card: Carte existante
  Extended card: Carte étendue
  Failed: Échoués
  Failed condition: Condition non remplie
  Feature: Fonction
  Field: Champ
  File: Fichier
  Finding: Constat
  From: De
  Frozen packages: Copies des paquets utilisés
  Gates: Points de validation
  Generation: Génération
  Hand-over: Remise
  Handoffs: Relais
  Harness: Banc d’essai
  Heads: Derniers enregistrements
  Hold: Gel
  How to stop it: Comment l’arrêter
  Human oversight: Contrôle humain
  Icon: Icône
  Id: Identifiant
  Identifier: Identifiant
  In force from: En vigueur à partir du
  Incident contact: Contact en cas d’incident
  Inherited fields: Champs hérités
  Input: Entrée
  Input media types: Types de média en entrée
  Input schema: Schéma d’entrée
  Input schema digest: Empreinte du schéma d’entrée
  Instruction capture: Capture des instructions
  Instructions and files: Instructions et fichiers
  Intended users: Utilisateurs prévus
  Interface revisions: Révisions d’interface
  Inventory entry: Entrée d’inventaire
  Jurisdiction: Juridiction
  Keys: Clés
  Kind: Nature
  Known conflicts: Conflits connus
  Label: Libellé
  Language: Langue
  Ledger record: Enregistrement du registre
  Lifetime and maintenance: Durée de vie et maintenance
  Limit: Limite
  Limitations: Limites
  Locale: Langue et région
  Logging: Journalisation
  MCP configuration files: Fichiers de configuration MCP
  Machine-generated parts: Parties générées par machine
  Marking: Marquage
  Media types: Types de média
  Memory: Mémoire
  Met: Atteint
  Metadata: Métadonnées
  Metric: Mesure
  Metrics: Mesures
  Model: Modèle
  Model build: Build du modèle
  Model provider: Fournisseur du modèle
  Most output tokens: Jetons de sortie au plus
  Mutability: Mutabilité
  Name: Nom
  Name of the package: Nom du paquet
  Namespaced name: Nom qualifié
  Needs confirmation: Confirmation requise
  Notice for end users: Avis aux utilisateurs finaux
  Notice of deprecation: Préavis d’obsolescence
  Notice to deployers: Avis aux déployeurs
  On behalf of: Pour le compte de
  On injection: En cas d’injection
  Only asserted: Seulement déclaré
  Open findings: Constats ouverts
  Open-world: Atteint des systèmes externes
  Operation: Exploitation
  Other frontmatter: Autres clés d’en-tête
  Other keys: Autres clés
  Other names: Autres noms
  Out-of-scope requests: Demandes hors périmètre
  Output: Sortie
  Output inspection: Contrôle des sorties
  Output media types: Types de média en sortie
  Output schema: Schéma de sortie
  Output schema digest: Empreinte du schéma de sortie
  Outside the digest: Hors empreinte
  Overlays: Réglages propres à un périmètre
  Owner: Propriétaire
  Ownership: Responsabilité
  Package: Paquet
  Packet: Dossier
  Passed: Réussis
  Path: Chemin
  Person: Personne
  Policy: Politique
  Policy record: Enregistrement de politique
  Pre-approved tools: Outils préapprouvés
  Predicate type: Type de prédicat
  Preferred models: Modèles préférés
  Prefix: Préfixe
  Principal: Acteur
  Principals: Acteurs
  Priorities: Priorités
  Production environments: Environnements de production
  Prohibited uses: Usages interdits
  Promotion criteria: Critères d’élargissement
  Prompt leakage: Fuite du prompt
  Proposal: Proposition
  Protocol binding: Liaison de protocole
  Protocol version: Version du protocole
  Provider: Fournisseur
  Provider claims conformance: Conformité déclarée par le fournisseur
  Published: Publié
  Purpose: Destination
  Push notifications: Notifications push
  Rationale: Justification
  Read-only: Lecture seule
  Reason: Motif
  Recorded: Enregistré
  Recorded in: Consigné dans
  Redaction: Occultation
  Reference: Référence
  Regime: Cadre
  Regulatory classification: Classification réglementaire
  Release: Publication
  Released: Publiée
  Removal: Retrait
  Required: Obligatoire
  Residual risk: Risque résiduel
  Resolved build: Build résolu
  Resource: Ressource
  Resources: Ressources
  Resources needed: Ressources nécessaires
  Retained until: Conservé jusqu’au
  Retention period: Durée de conservation
  Review by: À revoir avant le
  Reviewer: Valideur
  Revision: Révision
  Rights: Droits
  Risk: Risque
  Risk class: Classe de risque
  Role: Rôle
  Rollback target: Version de repli
  Rules checked: Règles vérifiées
  Run: Exécution
  Run records kept for: Conservation des journaux
  Runtime: Environnement d’exécution
  Safety notices: Avis de sécurité
  Schema: Schéma
  Schema dialect: Dialecte de schéma
  Scope: Portée
  Scopes: Portées
  Seconds: Secondes
  Security requirements: Exigences de sécurité
  Security schemes: Schémas de sécurité
  Seed: Graine
  Sees whole inputs: Voit toutes les entrées
  Server: Serveur
  Servers: Serveurs
  Settings: Paramètres
  Severity: Gravité
  Since: Depuis
  Skill: Compétence
  Skills: Compétences
  Skipped: Ignorés
  Source file: Fichier source
  Speed: Vitesse
  Standard: Norme
  Standards mapped to: Normes mises en correspondance
  Started: Début
  State: État
  Status: Statut
  Steps: Étapes
  Stop: Arrêt
  Stop sequences: Séquences d’arrêt
  Stopping takes: Délai d’arrêt
  Store: Stockage
  Strategy: Stratégie
  Streaming: Diffusion en continu
  Suite version: Version de la suite
  Summary: Résumé
  Supersedes: Remplace
  Supplier: Éditeur
  Supplier's claims: Déclarations de l’éditeur
  Tags: Mots-clés
  Temperature: Température
  Template: Gabarit
  Tenant: Locataire
  Test again when: Tester à nouveau si
  Test suites: Suites de tests
  Text: Texte
  Thresholds: Seuils
  Time: Date
  Title: Titre
  To: À
  Tokens: Jetons
  Tool: Outil
  Tool access: Accès aux outils
  Tool catalogue: Catalogue d’outils
  Tools: Outils
  Traffic share (%): Part du trafic (%)
  Unknown key: Clé d’un signataire non répertorié
  Untrusted channels: Canaux non fiables
  Untrusted content: Contenu non fiable
  User may override: L’utilisateur peut passer outre
  Valid for (days): Validité (jours)
  Valid until: Valable jusqu’au
  Value: Valeur
  Variants: Variantes
  Visibility: Visibilité
  Way forward: Ce qui lèverait le refus
  Website: Site web
  What changed: Ce qui a changé
  What is published: Ce qui est publié
  When: Quand
  When a budget runs out: Si un budget est épuisé
  When its tools change: Si ses outils changent
  When output is invalid: Si la sortie est invalide
  Why: Motif
  Why it is granted: Motif de l’autorisation
  Work began: Travail commencé
  Bases: Configurations qu’il étend
