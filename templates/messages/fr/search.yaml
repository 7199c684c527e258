search:
  open: Rechercher
script:
  search:
    label: Rechercher sur ce site
    hint: Trouvez noms, descriptions, champs et textes. Les parties non communiquées sont exclues de la recherche.
    results: Résultats
    one: "{0} résultat"
    other: "{0} résultats"
    none: "Aucun résultat pour « {0} ». Essayez avec moins de mots, ou des mots plus courts."
    failed: L’index de recherche n’a pas pu être chargé. Rechargez la page ou vérifiez que cette copie du site est complète.
    more: Afficher plus
    close: Fermer
    select: choisir
    open: ouvrir
    leave: fermer
    kind: {agent: Agent, skill: Compétence, file: Fichier, document: Document}
