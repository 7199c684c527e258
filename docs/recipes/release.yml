# Releases what has its approvals, commits the records, and publishes the public site.
# Save it as .github/workflows/release.yml, in place of pages.yml.
name: Release
on:
  push:
    branches: [main]
permissions:
  contents: read
concurrency: release

jobs:
  release:
    runs-on: ubuntu-latest
    environment: release # holds PROOFLEAF_KEY, and admits only main
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main # with the records of any run before this one
      - uses: your-org/proofleaf@COMMIT
      - name: Release
        env:
          PROOFLEAF_KEY: ${{ secrets.PROOFLEAF_KEY }}
        run: proofleaf release --changed
      - name: Commit the records, of a stop too
        if: ${{ !cancelled() }}
        run: |
          git add ledger
          if ! git diff --cached --quiet; then
            git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
              commit --quiet --message 'Record the release run'
            git push --quiet origin HEAD:main
          fi

  build:
    needs: release
    if: ${{ !cancelled() }} # a release that stops must not hold back a withdrawal
    runs-on: ubuntu-latest
    environment: release
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main # only records that were pushed
          persist-credentials: false
      - uses: your-org/proofleaf@COMMIT
        with:
          audiences: public
          key: ${{ secrets.PROOFLEAF_KEY }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site/public
          include-hidden-files: true

  publish:
    needs: build
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v4
