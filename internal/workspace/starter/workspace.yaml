title: Our agents

# The audiences, each seeing more than the last: public, deployer, auditor, regulator, owner.
defaults:
  visibility: auditor           # the lowest audience that learns of a package
  confidentiality: confidential # who reads its instructions: public, internal (auditors and up) or confidential (the owner)

# Audiences other than the owner get released revisions only. To publish the files as they stand:
# publish: working-tree

# Who may sign what. A key is the line that proofleaf keygen prints, or an OpenSSH Ed25519 public key.
# principals:
#   - {id: ada, keys: ssh-ed25519 AAAA..., rights: [propose, publish, operate, administer]}
#   - {id: ben, keys: ssh-ed25519 AAAA..., rights: [approve]}

# Settings by path:
# rules:
#   - path: skills/shared
#     visibility: public
#     confidentiality: public
