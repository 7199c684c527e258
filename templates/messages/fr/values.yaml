value:
  public: Public
  deployer: Déployeur
  auditor: Auditeur
  regulator: Autorité
  owner: Propriétaire
  internal: Interne
  confidential: Confidentiel
  agent: Agent
  instructions: Instructions
  template: Gabarit
  tool-grants: Autorisations d’outils
  stored-prompt: Prompt enregistré
  fixed: Fixe
  operator-editable: Modifiable par l’opérateur
  composed: Composée à chaque requête
  system: Système
  developer: Développeur
  user: Utilisateur
  assistant: Assistant
  reference: Référence
  platform: Plateforme
  guideline: Ligne directrice
  none: Aucun
  ignore: Ignorer
  flag: Signaler
  refuse: Refuser
  escalate: Faire remonter
  stop: Arrêter
  listed: Seulement les outils listés
  all: Tous les outils de son environnement d’exécution
  pinned: Figé
  live: Dynamique
  low: Faible
  medium: Moyen
  high: Élevé
  critical: Critique
  this-server: Ce serveur
  all-servers: Tous les serveurs
  run: Exécution
  conversation: Conversation
  project: Projet
  tenant: Locataire
  global: Global
  prompt: Prompt
  application: Application
  policy-engine: Moteur de règles
  output-inspection: Contrôle des sorties
  functional: Fonctionnel
  adversarial: Adverse
  person: Personne
  software: Logiciel
  dataset: Jeu de données
  model: Modèle
  library: Bibliothèque
  service: Service
  "off": Désactivé
  hashed: Haché
  full: Complet
  pass: Réussi
  fail: Échoué
  approved: Approuvé
  rejected: Rejeté
  bind: Déployer
  rollback: Revenir en arrière
  disable: Désactiver
  canary: Canari
  staged: Par étapes
  place: Poser
  lift: Lever
  proposed: Proposé
  enacted: En vigueur
  propose: Proposer
  approve: Approuver
  publish: Publier
  operate: Exploiter
  dispose: Éliminer
  administer: Administrer
  released: Publiée
  working-tree: Copie de travail
  initial: Initial
  major: Majeur
  minor: Mineur
  patch: Correctif
  terminal: Définitif
  retryable: Peut être retenté
  human_decision: Une personne doit décider
  deprecated: Obsolète
  withdrawn: Retirée
