start:
  title: Commencer ici
  lede: "Un envoi de {0}. Il fonctionne hors ligne, une fois tout le zip décompressé."
  for: Pour
  purpose: Objet
  holds: Contenu
  partial: C’est un choix fait pour cet envoi, qui ne dit pas s’il en existe d’autres.
  revealed: Ouvert pour cet envoi
  revealed-why: Ces parties ne sont pas communiquées dans les autres exemplaires destinés à ce public. Les empreintes sont les mêmes ; c’est donc bien ce qui avait été scellé.
  ask:
    harm: Quels outils peuvent causer un dommage ?
    approved: Qui a approuvé ce qui est en production ?
    changed: Qu’est-ce qui a changé ?
    untested: Qu’est-ce qui n’est pas testé ?
    withheld: Qu’est-ce qui n’est pas communiqué, et pourquoi ?
  see:
    harm: Seuls sont omis les outils dont le fournisseur juge le risque faible.
    skills: Le tableau des compétences dit ce que chacune peut utiliser sans demander.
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
  glossary: Termes
  agents: Les agents et leurs documents
glossary:
  above: {term: "« … et niveaux supérieurs »", means: "Chaque public voit tout ce que voient les niveaux inférieurs. Du plus bas au plus haut : le grand public, les déployeurs, les auditeurs, les autorités, le propriétaire."}
  owner: {term: "Propriétaire", means: "Le fournisseur lui-même, qui détient les fichiers sources."}
  deployer: {term: "Déployeur", means: "Une organisation qui met un agent en service."}
  tenant: {term: "Locataire", means: "L’un des clients ou services qui partagent un environnement. Un déploiement vaut pour l’un d’eux ou pour tous."}
  canary: {term: "Canari", means: "Un déploiement d’essai, où une version ne reçoit qu’une part du trafic."}
  hold: {term: "Gel juridique", means: "Tant qu’il dure, rien de ce qu’il couvre n’est supprimé."}
  digest: {term: "Empreinte", means: "Un condensé d’un document, parties non communiquées comprises. Elle est la même dans chaque exemplaire."}
