pdf:
  link: Ce document en PDF
  contents: Sommaire
  page: "Page {0} sur {1}"
  escapes: "Certains caractères du texte manquent à la police de ce PDF. Chacun figure par son point de code Unicode, après « U+ » entre crochets. La page web de ce document les montre tels qu’ils sont écrits."
