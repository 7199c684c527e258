name: Proofleaf
description: Check a Proofleaf workspace, say what each audience would newly see, and build its sites.

inputs:
  workspace:
    description: The workspace's folder.
    default: .
  strict:
    description: With true, warnings are errors.
    default: "false"
  compare-with:
    description: A commit, such as HEAD^1. What differs from it goes to the job's summary.
    default: ""
  audiences:
    description: The audiences to build, with commas between them. Without any, nothing is built.
    default: ""
  out:
    description: The folder that gets one root for each audience.
    default: site
  base-url:
    description: The URL at which the public site is served.
    default: ""
  key:
    description: The text of the private key that signs manifests and cards. Pass a secret.
    default: ""

outputs:
  sarif:
    description: The path of the findings as SARIF. It is set even if the check fails.
    value: ${{ steps.check.outputs.sarif }}
  comment:
    description: The path of the comparison as Markdown.
    value: ${{ steps.compare.outputs.comment }}

# Inputs reach the scripts only as variables, so none can become a command.
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version: stable
        cache: false

    - id: install
      name: Install Proofleaf
      shell: bash
      env:
        CGO_ENABLED: "0"
      run: |
        if [ ! -d "$RUNNER_TEMP/proofleaf-bin" ]; then
          go build -C "$GITHUB_ACTION_PATH" -trimpath -buildvcs=false -o "$RUNNER_TEMP/proofleaf-bin/" ./cmd/proofleaf
          echo "$RUNNER_TEMP/proofleaf-bin" >>"$GITHUB_PATH"
        fi

    - id: check
      name: Check
      shell: bash
      env:
        WORKSPACE: ${{ inputs.workspace }}
        STRICT: ${{ inputs.strict }}
      run: |
        sarif=$(mktemp -d "$RUNNER_TEMP/proofleaf.XXXXXX")/findings.sarif
        proofleaf check --strict="$STRICT" --format sarif -- "$WORKSPACE" >"$sarif" || true # the next check fails the step
        if [ -s "$sarif" ]; then echo "sarif=$sarif" >>"$GITHUB_OUTPUT"; fi
        proofleaf check --strict="$STRICT" --format github -- "$WORKSPACE"

    - id: compare
      name: Compare
      if: inputs.compare-with != ''
      shell: bash
      env:
        WORKSPACE: ${{ inputs.workspace }}
        COMMIT: ${{ inputs.compare-with }}
      run: |
        work=$(mktemp -d "$RUNNER_TEMP/proofleaf.XXXXXX")
        git -C "$WORKSPACE" worktree add --quiet --detach -- "$work/base" "$COMMIT"
        trap 'git -C "$WORKSPACE" worktree remove --force "$work/base"' EXIT
        base=$work/base/$(git -C "$WORKSPACE" rev-parse --show-prefix)
        if [ ! -d "$base" ]; then base=$(mktemp -d "$work/empty.XXXXXX"); fi # the workspace is new
        proofleaf diff --format markdown --base "$base" -- "$WORKSPACE" >"$work/comment.md"
        cat "$work/comment.md" >>"$GITHUB_STEP_SUMMARY"
        echo "comment=$work/comment.md" >>"$GITHUB_OUTPUT"

    - id: build
      name: Build and verify
      if: inputs.audiences != ''
      shell: bash
      env:
        WORKSPACE: ${{ inputs.workspace }}
        AUDIENCES: ${{ inputs.audiences }}
        OUT: ${{ inputs.out }}
        BASE_URL: ${{ inputs.base-url }}
        KEY: ${{ inputs.key }}
      run: |
        PROOFLEAF_KEY=${KEY:-${PROOFLEAF_KEY:-}} proofleaf build --audience="${AUDIENCES// /}" --out="$OUT" --base-url="$BASE_URL" \
          --purpose="GitHub Actions run $GITHUB_RUN_ID" -- "$WORKSPACE"
        proofleaf verify -- "$OUT"
