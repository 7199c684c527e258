history:
  title: Historique
  record: "Enregistrement {0}"
  stranger: une clé inconnue
  only-for: "pour {0}"
  signer: "par {0}"
  retracted: "Retirée le {0}"
  pending: Proposé, pas encore publié
  approved-by: Approuvé par
  disposed: Supprimé
  tombstone: "Le contenu de cette version a été supprimé le {0}. Ses enregistrements demeurent."
  rollouts: Déploiements
  environment: Environnement
  how: Comment
  from: Du
  until: Au
  by: Par
  in-force: En vigueur
  no-end: Pas de fin dans cet exemplaire
  share: "{0}, {1} % du trafic"
  action:
    bind: Déploiement complet
    rollback: Rétabli par retour arrière
    disable: Désactivé
    place: Gel juridique imposé
    lift: Gel juridique levé
today:
  title: "Situation au {0}"
  unreleased: Cet exemplaire ne contient aucune version publiée.
  unsure: Un enregistrement non communiqué a pu changer ce qui s’exécute et où.
  where: Quelle version s’exécute où
  nothing: D’après les enregistrements, aucune version n’est en vigueur dans aucun environnement.
  newest: Dernière version publiée
  runs: "En vigueur dans {0}"
  tenant: Il n’est pas communiqué si un déploiement vaut pour un seul locataire (un client ou un service) ou pour tous.
  harm: Outils pouvant nuire
  harmless: Le fournisseur juge faible le risque de chaque outil.
  changed: Ce qui a changé
  first: C’est la première version publiée.
  all-changes: "Toutes les modifications depuis {0}"
  findings:
    one: "{0} constat ouvert"
    other: "{0} constats ouverts"
  no-evaluation: Cet exemplaire ne montre aucun test fonctionnel.
  no-adversarial-test: Cet exemplaire ne montre aucun test contradictoire.
  excluded: "Exclu de {0} : {1}."
  limitations: Les limites indiquées par le fournisseur peuvent citer d’autres points non testés.
  excluded-withheld: "Ce que {0} omet, le cas échéant, n’est pas communiqué."
timeline:
  title: Chronologie
  label: Chronologie des versions et des déploiements. Les tableaux ci-dessous disent la même chose.
  caption: Du plus récent au plus ancien, sans échelle. Les tableaux ci-dessous disent la même chose.
  partial: Les déploiements non communiqués ne sont pas dessinés.
  earlier:
    one: "Ils contiennent aussi {0} étape antérieure."
    other: "Ils contiennent aussi {0} étapes antérieures."
  releases: Versions
  now: À ce jour
  share: "{0} %"
  restored: rétabli
  legend: Un cadre en pointillé est un déploiement canari ou par étapes, qui n’a reçu que la part de trafic indiquée.
stop:
  title: Demandes refusées
  lede: Le registre a refusé ces demandes faute d’autorité, de preuve ou d’environnement, et nomme chacune un arrêt. Aucune n’a arrêté un agent en service. Un refus montre qu’un contrôle a fonctionné. Un enregistrement ultérieur y répond, sans jamais le réécrire.
  correct: Refusé comme prévu
  asked: Demande
  answer: Réponse
  unanswered: Aucun enregistrement de cet exemplaire n’y répond.
  reason:
    MISSING_AUTHORITY: L’autorité manquait
    STALE_PACKET: Une approbation ou un résultat était périmé
    SCOPE_CONFLICT: La demande dépassait son approbation
    UNVERIFIED_ASSUMPTION: Un point était supposé, non démontré
    CONTEXT_MISMATCH: Le contexte ne correspondait pas
    WRONG_TOOL_OR_MODE: L’outil ou le mode ne convenait pas
    ENVIRONMENT_BLOCKED: L’environnement ne le permettait pas
    RELIABILITY_LIMIT_REACHED: Une limite de fiabilité était atteinte
    HUMAN_DECISION_REQUIRED: Une personne devait décider
records:
  title: Enregistrements
  lede: Tous les enregistrements du registre, du plus ancien au plus récent. Ceux qui ne sont pas communiqués gardent leur place.
  sealed: Les enregistrements scellés (JSON)
  count:
    one: "Cette page repose sur {0} enregistrement."
    other: "Cette page repose sur {0} enregistrements."
  withheld:
    one: "{0} n’est pas communiqué dans cet exemplaire."
    other: "{0} ne sont pas communiqués dans cet exemplaire."
  all: Voir tous les enregistrements
  fields: Champs
  reference: "{0} (enregistrement {1})"
  blanks: Les champs non communiqués qui peuvent être vides sont omis ci-dessous
  blanks-why: Un enregistrement les scelle, renseignés ou non. Cet exemplaire ne peut donc pas dire lesquels en contiennent.
record:
  adversarial-test: Test contradictoire
  annotation: Note
  approval: Décision
  attestation: Attestation
  binding: Déploiement
  disposition: Supprimé
  documentation: Documentation
  edition: Nouvelle édition
  evaluation: Test fonctionnel
  hand-over: Passation
  hold: Gel juridique
  proposal: Proposition
  release: Publication
  stop: Demande refusée
  transition: Changement d’état
changes:
  title: Modifications
  heading: "Modifications depuis {0}"
  since: "Depuis {0}"
  earlier: Comparé à
  why: Pourquoi
  partly: Seul ce que cet exemplaire montre des deux versions est comparé. Des parties non communiquées ont pu changer aussi.
  none: Aucun champ ne diffère.
  perhaps-more: Des parties non communiquées ont pu changer aussi.
  of: "Ce qui a changé dans {0}"
  reordered: Les éléments sont dans un autre ordre.
  no-earlier: Cet exemplaire ne peut pas montrer ce qui figurait ici auparavant.
  within: Une partie n’est pas communiquée ; cet exemplaire ne peut donc pas montrer la modification.
  no-lines: Il n’y a pas de lignes de texte à comparer.
  before: Avant
  after: Après
  lines: "Afficher {0} lignes"
  withdrawn: "La version {0} a été retirée ; vous venez peut-être d’une version antérieure."
  leapt: "Dans {0}, {2} a remplacé {1} ; les modifications intermédiaires comptent donc aussi."
  between: "Modifications de {0} à {1}"
  earlier-releases: Versions antérieures
evidence:
  title: Preuves de test
  unknown: Non indiqué dans cet exemplaire
  asserted: Déclaré
  expired: "Exécuté le {0}. Le résultat a expiré le {1} et ne compte plus."
  cases: "{0} cas réussis sur {1}."
  accepted: "Accepté par {0} le {1}."
  unbounded: (sans seuil)
  missed: Non atteint
map:
  label: "Carte de ce que {0} peut atteindre. La liste ci-dessous dit la même chose."
  as-text: La carte sous forme de liste
  agent: Agent
  server: Serveur
  servers: Serveurs
  tool: Un outil
  tools: Outils
  skills: Compétences
  handoffs: Transferts
  grants: "Peut utiliser {0}"
  several: "{0} outils"
  unrated: Risque non indiqué
  risk:
    low: Risque faible
    medium: Risque moyen
    high: Risque élevé
    critical: Risque critique
    withheld: Risque non communiqué
  gate: Une personne confirme
  gate-of: "Confirmé par : {0}"
  ungated: Aucune confirmation indiquée
setback:
  title: Retraits, retours arrière, gels et notes
  ended: "Mis hors service : {0}."
  in: "{0} dans {1}"
  perhaps-more: Des enregistrements non communiqués peuvent en contenir d’autres.
  all: {one: "Voir dans l’historique", other: "Voir les {0} dans l’historique"}
