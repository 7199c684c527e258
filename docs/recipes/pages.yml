# Publishes the public site on GitHub Pages. Save it as .github/workflows/pages.yml.
name: Pages
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v5
      - uses: your-org/proofleaf@COMMIT
        with:
          audiences: public
          base-url: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/public
          include-hidden-files: true # or .well-known/ is lost
      - id: deploy
        uses: actions/deploy-pages@v4
