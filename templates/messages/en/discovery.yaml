install:
  title: Install
  archive: Or download it as a zip
  address: Put this site’s web address in place of SITE.
card:
  title: Agent Card
  extended: Extended Agent Card
  lede: "What {0} tells the programs that call it by the A2A protocol."
  private: This card is not public. It is for the agent’s server to hand to callers who have signed in and may read this copy.
  address: Address of the card
  json: Open the card as JSON
  name: Name
  description: Description
  version: Version
  provider: Provider
  documentation: Documentation
  offers: What it offers
  examples: Ask, for example
  tags: Tags
  accepts: Accepts
  answers: Answers in
  calling: How to call it
  preferred: The first endpoint is the preferred one.
  tenant: "tenant {0}"
  streaming: Offers streaming
  push: Offers push notifications
  more: Offers an extended card
  unstated: Not on the card
  authentication: Authentication
  open: The card states no requirement to authenticate.
  needs: "A caller needs:"
  any: "A caller needs one of these:"
  scopes: "scopes:"
  anonymous: No authentication
  key: {header: API key in the header, query: API key in the query parameter, cookie: API key in the cookie}
  certificate: Client certificate (mutual TLS)
  authorize: Authorisation at
  token: Tokens from
not-found:
  title: Page not found
  lede: This site has no page at this address. It may be mistyped, or the page may no longer be published.
  catalogue: Go to the catalogue
  back: Check the address, or go back to the page that you came from.
