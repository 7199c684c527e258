# Checks every push, and publishes the public site on GitLab Pages. Save it as .gitlab-ci.yml.
variables:
  PROOFLEAF_SOURCE: https://gitlab.example.com/your-org/proofleaf.git

default:
  image: golang:1.26
  before_script:
    - source=$(mktemp -d)
    - git clone --quiet --depth 1 "$PROOFLEAF_SOURCE" "$source"
    - CGO_ENABLED=0 go install -C "$source" -trimpath ./cmd/proofleaf

check:
  script:
    - proofleaf check

pages:
  stage: deploy
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - proofleaf build --audience public --base-url "$CI_PAGES_URL"
    - proofleaf verify site/public
  publish: site/public
  artifacts:
    paths: [site/public]
