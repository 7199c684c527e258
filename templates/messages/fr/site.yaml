site:
  title: Agents et compétences
  skip: Aller au contenu
  menu: Site
  contents: Sur cette page
  pages: Pages
  page: "Page {0}"
  copy: "Exemplaire « {0} »"
  private: Ne pas publier.
  preview: Aperçu
  drafts: Tout ici est un brouillon.
  as-of: "État au {0}"
  manifest: Manifeste
  made: Créé avec Proofleaf
kind: {agent: Agents, skill: Compétences}
state: {draft: Brouillon, unreleased: Sans version publiée, released: Publiée, deprecated: Obsolète, withdrawn: Retirée}
catalogue:
  title: Catalogue
  agents: {one: "{0} agent", other: "{0} agents"}
  skills: {one: "{0} compétence", other: "{0} compétences"}
  filters: Filtres
  filter: Filtrer
  filter-page: Filtrer cette page
  hint: Nom ou description
  kind: Nature
  collection: Collection
  state: État
  any: Tout
  empty: Rien n’est encore publié ici
  empty-reader: Aucun agent ni aucune compétence n’est publié pour ce public. Si vous en attendiez, adressez-vous à qui vous a remis ce site.
  empty-owner: Ajoutez un dossier contenant un SKILL.md ou un configuration.yaml, puis reconstruisez le site.
revision:
  version: "Version {0}"
  working: Copie de travail
  released: "Publiée le {0}"
  all: Toutes les versions
  digest: Empreinte
  package-digest: Empreinte du paquet
  disclosure: JSON scellé
  overview: Vue d’ensemble
  leads: Cette empreinte désigne
notice:
  draft: Ceci est un brouillon. Il peut changer avant sa publication.
  released: Ce n’est pas la version publiée la plus récente.
  deprecated: Cette version est obsolète. Prévoyez de la remplacer.
  withdrawn: Cette version est retirée. Ne l’utilisez pas.
  current: "Aller à la version {0}"
field: {withheld: Non communiqué, missing: Non renseigné, none: Aucun, unlisted: Aucune entrée, "true": Oui, "false": Non}
reason:
  instruction-text: Texte des instructions
  trade-secret: Secret d’affaires
  security: Sécurité
  personal-data: Données personnelles
  third-party: Informations de tiers
  outside-scope: Hors du périmètre de ce public
reserved:
  deployer: réservé aux déployeurs et aux niveaux supérieurs
  auditor: réservé aux auditeurs et aux niveaux supérieurs
  regulator: réservé aux autorités et aux niveaux supérieurs
  owner: réservé au propriétaire
  others: non montré à ce public
duration:
  Y: {one: "{0} an", other: "{0} ans"}
  M: {one: "{0} mois", other: "{0} mois"}
  W: {one: "{0} semaine", other: "{0} semaines"}
  D: {one: "{0} jour", other: "{0} jours"}
skill: {files: Fichiers, details: Détails}
file:
  frontmatter: En-tête
  source: Source
  txt: s’ouvre en texte brut
  bin: télécharger
  untitled: Fichier sans nom
  back: "Tous les fichiers de {0}"
agent:
  meeting: Si vous avez affaire à cet agent
  is-ai: "{0} est un système d’IA, pas une personne. Il peut se tromper."
  contact: "Pour joindre son fournisseur : {0}"
  use: Usage et fournisseur
  reach: Ce à quoi il a accès
  all-tools: Cet agent peut utiliser tous les outils de son environnement d’exécution, listés ici ou non, sauf ceux qui sont interdits.
  tool: Outil
  risk: Risque
  confirmation: Une personne confirme
  more: Plus
  oversight: Supervision et contrôle
  limitations: Limites
  instructions: Ce qui est dit au modèle
  details: Autres détails
  stop: L’arrêter et signaler un incident
  model: Modèle, entrée et sortie
  governance: Responsabilité et traces
  composition: Ses bases et ses variations
redactions:
  menu: Non communiqué
  title: Ce qui n’est pas communiqué
  total: {one: "{0} élément n’est pas communiqué dans cet exemplaire.", other: "{0} éléments ne sont pas communiqués dans cet exemplaire."}
  lede: Un haché tient la place de chacun, si bien que chaque empreinte reste vérifiable.
  nothing: Tout le contenu des agents et compétences de cet exemplaire est communiqué.
  scope: Cette page porte sur les agents et compétences de cet exemplaire. Ceux qui sont entièrement cachés à son public n’y figurent pas.
  machine: "La liste pour les machines, avec pointeurs et hachés :"
  documentation: "{0} : documentation"
  history: "{0} : historique"
  alike: {one: "{0} document", other: "Identique dans {0} documents"}
  which: Quels documents
  what: Quoi
  why: Pourquoi
  who: Pour qui
  times: {one: une fois, other: "{0} fois"}
  key: Comment lire les pages
  means-withheld: Le champ est scellé sous l’empreinte, mais n’est pas montré à ce public.
  means-none: Le champ est montré, et il est vide.
  means-missing: L’auteur n’a pas rempli le champ.
  policy: Enregistrements de la politique d’approbation (JSON)
  blank: Peut-être vide
  perhaps-empty: "{0} (peut-être vide)"
  means-blank: Le champ est scellé, et donc non communiqué, qu’il soit renseigné ou non. Sa présence dans la liste ne prouve pas qu’il contient quelque chose.
findings:
  title: Constats
  lede: Ce que les contrôles ont relevé dans les fichiers sources. Seul l’exemplaire du propriétaire contient cette page.
  nothing: Les contrôles n’ont rien relevé à corriger.
  errors: {one: "{0} erreur", other: "{0} erreurs"}
  warnings: {one: "{0} avertissement", other: "{0} avertissements"}
  here: {one: "{0} constat dans ce paquet", other: "{0} constats dans ce paquet"}
  fix: "Correction :"
script:
  copy: Copier
  copied: Copié
  copy-failed: Copiez à la main
  dark: Couleurs sombres
  matches: "Affichés : {0} sur {1}"
  no-match: Rien ne correspond à ces filtres.
  section-link: Lien vers cette section
  alert: {note: Remarque, tip: Conseil, important: Important, warning: Avertissement, caution: Attention}
  task: {done: Fait, open: À faire}
