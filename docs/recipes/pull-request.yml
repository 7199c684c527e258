# Annotates a pull request, and comments on what each audience would newly see.
# Save it as .github/workflows/pull-request.yml.
name: Review
on: pull_request
permissions:
  contents: read
  pull-requests: write

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 2 # the merge, and the branch that it goes into
          persist-credentials: false
      - id: proofleaf
        uses: your-org/proofleaf@COMMIT
        with:
          compare-with: HEAD^1
      - name: Comment
        if: github.event.pull_request.head.repo.full_name == github.repository # a fork's token cannot write
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.number }}
          COMMENT: ${{ steps.proofleaf.outputs.comment }}
        run: gh pr comment "$NUMBER" --body-file "$COMMENT" --edit-last --create-if-none
