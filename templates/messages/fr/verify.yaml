verify:
  menu: Vérifier
  title: Vérifier ce site
  lede: Vérifiez qu’aucun fichier n’a été modifié, et que ce qui est montré et ce qui ne l’est pas donnent ensemble chaque empreinte.
  convenience: Un vérificateur livré avec un site est une commodité, pas une preuve. Qui peut modifier le site peut aussi modifier cette page.
  independent: Vérifier de façon indépendante
  command: "Procurez-vous Proofleaf auprès d’une source de confiance, et lancez-le sur le dossier qui contient le manifest.json de ce site :"
  trust: "Pour savoir aussi qui a publié le site, indiquez la clé publique de son éditeur, obtenue par une autre voie :"
  here: Vérifier dans ce navigateur
  checks: Le haché de chaque fichier, l’empreinte de chaque document scellé et la liste des éléments non communiqués sont recalculés. Les signatures, l’historique et les approbations ne sont pas vérifiés.
  no-script: La vérification dans le navigateur demande JavaScript. La commande ci-dessous s’en passe.
  served: Vérifier ce site
  pick: Vérifier un dossier…
  local: Pour une copie sur votre ordinateur, choisissez le dossier qui contient manifest.json. Le navigateur peut parler d’importation, mais rien ne quitte votre ordinateur.
  progress: Progression
script:
  verify:
    working: Vérification…
    passed: Cohérent, non authentifié
    passed-detail: "Fichiers : {0}. Documents scellés : {1}. Éléments non communiqués : {2}. Tout concorde avec le manifeste. Cela ne montre pas qui l’a publié."
    failed: Échec de la vérification
    failed-detail: "Ne vous fiez pas à cet exemplaire. Problèmes relevés : {0}."
    unable: Vérification impossible
    insecure: Ce navigateur n’offre ses fonctions de hachage qu’en HTTPS, sur localhost et pour les fichiers locaux.
    unlisted-unknown: Un navigateur ne peut pas lister les fichiers d’un serveur. Seule la vérification d’un dossier trouve donc les fichiers ajoutés.
    more: "… et {0} de plus"
    documents: Noms et empreintes, d’après les documents scellés
    no-manifest: manifest.json est illisible ici. Choisissez le dossier qui le contient.
    malformed: "{0} est mal formé : {1}"
    missing: "{0} est absent"
    changed: "{0} a été modifié : son haché n’est pas celui du manifeste"
    unlisted: "{0} ne figure pas dans le manifeste"
    audience: "{0} est destiné à un autre public"
    digest: "{0} : le contenu ne donne pas l’empreinte {1}"
    blob-name: "{0} n’a pas le haché de son nom"
    blob-missing: "{0} : le contenu de {1} est absent"
    blob-unused: "{0} n’appartient à aucun document"
    undeclared: "{0} : {1} n’est pas communiqué, mais redactions.json ne le dit pas"
    phantom: "redactions.json cite {0} de {1}, qui est pourtant communiqué"
