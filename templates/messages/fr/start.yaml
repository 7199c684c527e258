start:
  title: Commencer ici
  lede: "Un envoi de {0}. Il fonctionne hors ligne, une fois tout le zip décompressé."
  for: Pour
  purpose: Objet
  holds: Contenu
  partial: C’est un choix fait pour cet envoi, qui ne dit pas s’il en existe d’autres.
  revealed: Ouvert pour cet envoi
  revealed-why: Ces parties ne sont pas communiquées dans les autres exemplaires destinés à ce public. Les empreintes sont les mêmes ; c’est donc bien ce qui avait été scellé.
  where: Cinq questions, et où trouver les réponses
  ask:
    harm: Quels outils peuvent causer un dommage ?
    approved: Qui a approuvé ce qui est en production ?
    changed: Qu’est-ce qui a changé ?
    untested: Qu’est-ce qui n’est pas testé ?
    withheld: Qu’est-ce qui n’est pas communiqué, et pourquoi ?
  see:
    harm: Chaque agent ci-dessous liste ses outils au risque élevé, critique ou non évalué, et qui les confirme.
    skills: Le tableau des compétences dit ce que chacune peut utiliser sans demander.
    approved: Chaque agent a une fiche par version en vigueur, avec son environnement et ses approbateurs. Son historique contient toutes les versions et tous les déploiements.
    changed: Chaque fiche cite les changements les plus graves depuis la version précédente, et mène à tous.
    untested: "Chaque fiche donne l’état de chaque suite de tests, et ce que les tests omettent. Tous les résultats :"
    withheld: "Les pages signalent chaque partie non communiquée à sa place. Les motifs sont résumés sous :"
  unrecorded: Aucune approbation, version ni modification n’est consignée
  document: Document
  gaps: Points manquants
  of: "{0} sur {1}"
  print: Imprimer
  skill: Compétence
  grants: Peut utiliser sans demander
  parts: Parties
  more: "et {0} autres"
  each: Toutes les parties non communiquées, et qui peut les voir
  follow-up: Pour en demander une au fournisseur, citez son document et son pointeur, pris dans redactions.csv.
  tables: Tableaux pour un tableur
  table:
    coverage: Chaque point de la notice d’utilisation et des dossiers, et la réponse qui lui est donnée.
    evidence: Chaque résultat de test, avec ses mesures, ses seuils et ses constats ouverts.
    redactions: Chaque partie non communiquée, avec son motif, son pointeur et son hachage.
  check: Vérifier cet envoi
  check-how: Obtenez l’empreinte de l’envoi ou la clé publique du fournisseur par une autre voie que l’envoi, puis lancez l’une de ces commandes.
  check-here: Ou vérifiez-le dans ce navigateur.
