dossier:
  version: Version
  unversioned: "Non publiée : seule son empreinte l’identifie"
  released: "{0}, publiée le {1}."
  supersedes: "Elle remplace la {0}."
  as-of: À la date du
  check: Vérifier son statut
  check-copy: "{0}, dans la copie la plus récente de ce site"
  class: Classe de risque déclarée
  since: "Depuis le {0}."
  current: "La version actuelle est la {0}."
  languages: Langues
  language:
    en: English
    de: Deutsch
    fr: Français
  essentials: Avant de l’utiliser
  does: Ce qu’il fait
  granted: Outils que ses compétences peuvent utiliser sans demander
  skill: Compétence
  state: État
  edition: "Édition {0} de ses documents, du {1}."
  "on":
    deprecated: "Déclarée obsolète le {0}."
    withdrawn: "Retirée le {0}."
  tools:
    one: Un outil, décrit ci-dessous.
    many: "{0} outils, listés ci-dessous."
    risky: "À risque élevé ou critique : {0}."
    unrated: "Sans risque indiqué : {0}."
    closed: "Non communiqués dans cette copie : {0}."
  varies: Ses outils peuvent varier selon le périmètre, la langue, le client ou le canal. Demandez au fournisseur ce qui vaut pour vous.
  news: Ce qui a changé, et ce que vous devez faire
  must:
    unreleased: "Cette révision n’est pas publiée : aucun enregistrement ne dit ce qui a changé. Lisez toute la notice avant de l’utiliser."
    initial: C’est la première version. Avant de l’utiliser, lisez toute la notice, désignez les personnes qui la contrôleront et essayez la procédure d’arrêt.
    major: "C’est un changement majeur par rapport à la {0} : il peut toucher ce que l’agent peut faire, ou ce sur quoi vous comptez. Avant de basculer, examinez chaque changement majeur, testez vos intégrations et informez les personnes qui le contrôlent."
    minor: "C’est un changement mineur par rapport à la {0} : l’agent peut se comporter autrement. Lisez les changements, prévenez les personnes qui le contrôlent et surveillez ses premiers résultats."
    patch: "C’est un correctif de la {0}. Lisez les changements, et notez la nouvelle version et son empreinte dans vos registres."
    deprecated: Cette version est obsolète. Ne lancez rien de nouveau avec elle, et prévoyez de passer à une version actuelle.
    withdrawn: Cette version est retirée. Cessez de l’utiliser, prévenez les personnes qui la contrôlent et vérifiez ce qu’elle a fait chez vous.
    skipped: "La version {0} a été retirée. Si vous venez d’une version antérieure, lisez aussi ce qui a changé dans la {0}."
  change:
    from: "De « {0} » à « {1} »"
    what: Quoi
    how: Comment
    class: Classe
    added: Ajout
    removed: Suppression
    changed: Modification
    now: "Désormais : {0}"
  coverage: Ce que couvre ce document
  item: Point
  topic: Objet
  answer: Réponse
  status:
    configured: Tiré de la configuration
    stated: Déclaré par le fournisseur
    not-applicable: Sans objet
    withheld: Non communiqué
    missing: Manquant
  unanswered: Le fournisseur n’a pas répondu à ce point.
  touched: Le fournisseur n’a pas répondu à ce point. Les faits ci-dessous s’y rapportent sans y répondre.
  beyond: "Le fournisseur n’a pas répondu à ce point. Les faits ci-dessous ne couvrent pas {0}."
  lacks: "La réponse à ce point est incomplète. Il manque : {0}."
  lack:
    version: une version publiée
    changes: un relevé des changements
    releases: une publication de cette révision
    approvals: une approbation
    rollouts: un enregistrement de déploiement
    tests: un résultat valide pour chaque suite de tests
    findings: un relevé des constats
    instructions: une notice d’utilisation complète
  all-withheld: Ce qui répondrait à ce point n’est pas communiqué dans cette copie. Demandez-le au fournisseur.
  restricted: "Tout ou partie de ce texte est {0}."
  some-withheld: Une partie n’est pas communiquée dans cette copie.
  to-fill: "Pour le compléter :"
  fix:
    fields: "Renseignez {0} dans le manifeste de `{1}`."
    prose: "Dans `{0}`, répondez sous le titre `{1}`."
    or-prose: "Ou, dans `{0}`, répondez sous le titre `{1}`."
    manifest: "Ajoutez un `configuration.yaml` dont `source` désigne ce fichier d’agent."
    version: Publiez cette révision.
    changes: Publiez une révision qui en remplace une autre.
    releases: Publiez cette révision.
    approvals: Faites approuver cette révision, puis publiez-la.
    rollouts: "Enregistrez le déploiement avec `proofleaf bind`."
    tests: "Déclarez des `suites`, et exécutez chacune avec `proofleaf evaluate`."
    findings: "Enregistrez les constats avec `proofleaf evaluate`."
    instructions: Comblez les lacunes de la notice d’utilisation.
  provider: Déclaration du fournisseur
  provider-on: "Déclaration du fournisseur : {0}"
  more: Autres informations du fournisseur
  see: "Voir {0}, {1}"
  pair: "{0} : {1}"
  elsewhere: Voir la vue d’ensemble
  instructions: "Un document distinct ; {0} de ses {1} points sont traités ou non communiqués"
  budget:
    label: Limites par exécution
    steps: "{0} étapes"
    tokens: "{0} jetons"
    cost: "un coût de {0} {1}"
    seconds: "{0} secondes"
  history:
    changes: Changements de cette version
    releases: Versions publiées
    approvals: Qui a approuvé cette version
    rollouts: Déploiements de toutes les versions
    tests: Résultats des tests
    findings: Constats ouverts
    more: "Et {0} de plus dans l’historique."
  test:
    findings: Il reste des constats ouverts.
    suite: Suite
    verdict: Verdict
    metrics: Mesures
    none: Aucun test enregistré
    untested: Non testé
    stale: Périmé
    other: "Dernière exécution le {0}, sur une autre révision. Elle ne vaut pas pour celle-ci."
    expired: "Réussi le {0}, mais ce résultat a expiré le {1}."
    valid: "Exécuté le {0}, valide jusqu’au {1}."
    run: "Exécuté le {0}."
    asserted: "Importé : seul son signataire garantit ce qui a été testé."
    bound: "(seuil {0} {1})"
  caveat: "Ce document met, dans nos propres termes, ce que le fournisseur a consigné en regard de : {0} (liste {1}, version {2}). Ce n’est pas un avis juridique : qu’un point soit traité ne signifie pas que la réponse suffit. Chaque libellé renvoie à sa source dans les documents scellés."
  untranslated: Les valeurs du manifeste et des enregistrements ne sont pas traduites. Elles figurent telles que le fournisseur les a écrites.
  perhaps-empty: peut-être vide
