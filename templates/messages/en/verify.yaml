verify:
  menu: Verify
  title: Verify this site
  lede: Check that no file was changed, and that what you are shown and what is withheld add up to each digest.
  convenience: A verifier that ships with a site is a convenience, not proof. Whoever could change the site could change this page too.
  independent: Check independently
  command: "Get Proofleaf from a source that you trust, and run it on the folder that holds this site’s manifest.json:"
  trust: "To learn who published the site as well, give it the publisher’s public key, obtained by another route:"
  here: Check in this browser
  checks: This recomputes the hash of every file, the digest of every sealed document, and the list of what is withheld. It does not check signatures, history or approvals.
  no-script: The check in the browser needs JavaScript. The command below does not.
  served: Check this site
  pick: Check a folder…
  local: For a copy on your computer, pick the folder that holds manifest.json. Your browser may speak of an upload, but nothing leaves your computer.
  progress: Progress
script:
  verify:
    working: Checking…
    passed: Consistent, not authenticated
    passed-detail: "Files: {0}. Sealed documents: {1}. Withheld parts: {2}. All agree with the manifest. This does not show who published it."
    failed: Verification failed
    failed-detail: "Do not rely on this copy. Problems found: {0}."
    unable: Could not check
    insecure: This browser offers its hash functions only over HTTPS, on localhost and for local files.
    unlisted-unknown: A browser cannot list a server’s files, so added files are found only when you check a folder.
    more: "…and {0} more"
    documents: Names and digests, from the sealed documents
    no-manifest: manifest.json cannot be read here. Pick the folder that holds it.
    malformed: "{0} is malformed: {1}"
    missing: "{0} is missing"
    changed: "{0} was changed: its hash is not the one in the manifest"
    unlisted: "{0} is not in the manifest"
    audience: "{0} is for another audience"
    digest: "{0}: the content does not add up to the digest {1}"
    blob-name: "{0} does not have the hash in its name"
    blob-missing: "{0}: the content of {1} is missing"
    blob-unused: "{0} belongs to no document"
    undeclared: "{0}: {1} is withheld, but redactions.json does not say so"
    phantom: "redactions.json lists {0} of {1}, which is not withheld"
