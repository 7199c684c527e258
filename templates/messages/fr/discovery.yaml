install:
  title: Installer
  archive: Ou télécharger l’archive zip
  address: Remplacez SITE par l’adresse de ce site.
card:
  title: Carte d’agent
  extended: Carte d’agent étendue
  lede: "Ce que {0} annonce aux programmes qui l’appellent par le protocole A2A."
  private: Cette carte n’est pas publique. Le serveur de l’agent ne doit la remettre qu’aux appelants authentifiés qui peuvent lire cet exemplaire.
  address: Adresse de la carte
  json: Ouvrir la carte au format JSON
  name: Nom
  description: Description
  version: Version
  provider: Fournisseur
  documentation: Documentation
  offers: Ce qu’il propose
  examples: Exemples de demandes
  tags: Mots-clés
  accepts: Accepte
  answers: Répond en
  calling: Comment l’appeler
  preferred: Le premier point d’accès est à privilégier.
  tenant: "locataire {0}"
  streaming: Propose la réponse en flux
  push: Propose des notifications push
  more: Propose une carte étendue
  unstated: Absent de la carte
  authentication: Authentification
  open: La carte n’indique aucune exigence d’authentification.
  needs: "Il faut à l’appelant :"
  any: "Il faut à l’appelant l’un de ces moyens :"
  scopes: "portées :"
  anonymous: Aucune authentification
  key: {header: Clé d’API dans l’en-tête, query: Clé d’API dans le paramètre de requête, cookie: Clé d’API dans le cookie}
  certificate: Certificat client (TLS mutuel)
  authorize: Autorisation auprès de
  token: Jetons délivrés par
not-found:
  title: Page introuvable
  lede: Ce site n’a pas de page à cette adresse. Elle est peut-être mal saisie, ou la page n’est plus publiée.
  catalogue: Aller au catalogue
  back: Vérifiez l’adresse, ou revenez à la page précédente.
